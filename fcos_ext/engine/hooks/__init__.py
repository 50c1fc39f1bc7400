"""The hooks, one job in each file."""
