"""Front ends: events in, screens out. No rules, SQL or wording."""
