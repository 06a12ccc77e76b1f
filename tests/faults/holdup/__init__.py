"""An app whose agent makes a turn as slow as a test wants."""
