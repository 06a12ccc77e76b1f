"""What the planner may call, one file a tool, and where their arguments come from. Found by scanning."""
