"""How fast a visit and a network may use the store. docs/limits.md has the table."""
