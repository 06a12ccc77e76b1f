"""For a command that starts another."""

from shop.launcher.cli import main

main()
