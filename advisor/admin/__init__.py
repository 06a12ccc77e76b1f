"""The advisor's pages in admin. Importing a module registers its pages."""

from advisor.admin import settings, turns

__all__ = ["settings", "turns"]
