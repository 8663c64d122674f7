"""What a quiz asks, as pure values. The engine supplies every answer that can be computed."""
