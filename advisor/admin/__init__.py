"""The advisor's pages in admin. Importing a module registers its pages."""

from advisor.admin import conversations, demand, settings, turns

__all__ = ["conversations", "demand", "settings", "turns"]
