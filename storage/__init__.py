"""The only SQL. Each subject's functions take an open transaction from `Database`."""
