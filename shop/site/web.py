"""`python -m shop.site.web` is the store's web server. It takes daphne's arguments."""

from daphne.cli import CommandLineInterface

if __name__ == "__main__":
    CommandLineInterface.entrypoint()
