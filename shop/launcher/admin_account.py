"""The store's first administrator."""

import secrets

from django.contrib.auth.models import User

from shop.launcher.places import DataFolder, write_private

NAME = "admin"


def ensure(folder: DataFolder) -> str | None:
    """Create the account if the store has no administrator, and then return its password."""
    if not (User.objects.filter(is_superuser=True) | User.objects.filter(username=NAME)).exists():
        password = secrets.token_hex(10)
        # First, so that a crash can't leave an account that nobody can enter.
        write_private(folder.admin_password, password)
        User.objects.create_superuser(NAME, password=password)
        return password
    return None


def generated_password(folder: DataFolder) -> str | None:
    """None once it has been changed. Slow, as checking any password is."""
    file, account = folder.admin_password, User.objects.filter(username=NAME).first()
    if account and file.exists() and account.check_password(password := file.read_text()):
        return password
    return None
