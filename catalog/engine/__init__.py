"""The search index as arrays in each process. docs/search.md gives the reasons."""
