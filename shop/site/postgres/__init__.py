"""A database backend, which Django finds as the module `base`."""
