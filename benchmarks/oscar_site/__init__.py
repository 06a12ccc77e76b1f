"""A django-oscar shop for benchmarks/oscar.py. It runs in a virtual environment of its own."""
