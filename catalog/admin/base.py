"""Unfold's admin classes, with the types of Django's. Every admin page derives from these."""

from typing import TypeVar

from django.contrib import admin
from django.db.models import Model
from unfold import admin as unfold

M = TypeVar("M", bound=Model)
Parent = TypeVar("Parent", bound=Model)


class ModelAdmin(unfold.ModelAdmin, admin.ModelAdmin[M]):  # type: ignore[misc]
    pass


class TabularInline(unfold.TabularInline, admin.TabularInline[M, Parent]):  # type: ignore[misc]
    hide_title = True  # a row's own columns already say what it is


class StackedInline(unfold.StackedInline, admin.StackedInline[M, Parent]):  # type: ignore[misc]
    pass
