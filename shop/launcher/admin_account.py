"""The store's first administrator."""

import secrets

from django.contrib.auth.models import User

from shop.launcher.places import ADMIN_NAME, DataFolder, write_private


def ensure(folder: DataFolder) -> str | None:
    """Create the account if the store has no administrator. Return its password while that is ours."""
    file = folder.admin_password
    if not (User.objects.filter(is_superuser=True) | User.objects.filter(username=ADMIN_NAME)).exists():
        password = secrets.token_hex(10)
        write_private(file, password)  # First, so that a crash can't leave an account that nobody can enter.
        User.objects.create_superuser(ADMIN_NAME, password=password)
        return password
    account = User.objects.filter(username=ADMIN_NAME).first()
    if account and file.exists() and account.check_password(password := file.read_text()):
        return password
    return None
