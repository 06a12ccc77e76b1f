"""Trains, scores and exports the tagger. See docs/tagger.md."""
