"""The rules of the classroom: formats, budgets, standings, deadlines. Values in, values out."""
