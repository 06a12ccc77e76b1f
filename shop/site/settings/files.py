"""Where static files and uploads are."""

import os
import warnings
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from shop.launcher.places import DataFolder
from shop.site import storage_choice

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # Straight from the apps, so there is no collectstatic step to go stale.

_files = Path(os.environ.get("FLOORWALKER_FILES_DIR") or DataFolder.from_environment().path)
_files = _files.expanduser()
if not _files.is_absolute():  # The store's processes do not all start in one folder.
    raise ImproperlyConfigured(f'FLOORWALKER_FILES_DIR must be an absolute path, not "{_files}".')
MEDIA_URL = "/media/"
MEDIA_ROOT = _files / "media"
_private = {
    "location": _files / "uploads",
    "directory_permissions_mode": 0o700,
    "file_permissions_mode": 0o600,
}
STORAGES = {
    "default": storage_choice.read("FLOORWALKER_MEDIA_STORAGE", folder={}),
    "uploads": storage_choice.read("FLOORWALKER_UPLOADS_STORAGE", folder=_private),
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}
storage_choice.check_apart(STORAGES["default"], STORAGES["uploads"], MEDIA_ROOT)
# Django says this of every file that it serves under ASGI; the files are small enough to read whole.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")
