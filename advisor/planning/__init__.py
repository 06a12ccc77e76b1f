"""The planner: from a wanted fact to a plan of tool calls, and from its results to a reply."""
