"""The advisor's pages in admin. Importing a module registers its pages."""

from advisor.admin import turns

__all__ = ["turns"]
