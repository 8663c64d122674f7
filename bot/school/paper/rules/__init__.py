"""Rules, as pure values."""
