"""Playing with friends: duels, tables and frozen copies."""
