"""Cases, blame and replay. docs/evaluating.md is the manual."""
