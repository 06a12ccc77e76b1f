"""`./run new_agent`: the files that an agent starts from."""
