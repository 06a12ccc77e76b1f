"""Entries of Django's STORAGES, read from the environment. No message quotes one: it may hold a key."""

import importlib.util
import json
import os
from pathlib import Path
from typing import Any

from django.core.exceptions import ImproperlyConfigured

Entry = dict[str, Any]

FOLDER = "django.core.files.storage.FileSystemStorage"
# Left to themselves, these let one product's "1.jpg" replace another's, and hold any file whole in memory.
_BUCKETS = ("storages.backends.s3", "storages.backends.gcloud")
_BUCKET_OPTIONS = {"file_overwrite": False, "max_memory_size": 5_000_000}


def read(name: str, *, folder: dict[str, Any]) -> Entry:
    """`folder` has the options of the folder that is used where the variable names no other place."""
    try:
        entry = json.loads(os.environ.get(name, "").strip() or json.dumps({"BACKEND": FOLDER}))
    except ValueError:
        entry = None
    match entry:
        case {"BACKEND": str(backend), "OPTIONS": dict(options), **rest} if not rest:
            pass
        case {"BACKEND": str(backend), **rest} if not rest:
            options = {}
        case _:
            raise ImproperlyConfigured(
                f'{name} must be JSON like {{"BACKEND": "storages.backends.s3.S3Storage", '
                '"OPTIONS": {"bucket_name": "shop", "location": "FOLDER"}}.'
            )
    package = backend.partition(".")[0]
    if not (package.isidentifier() and importlib.util.find_spec(package)):
        advice = "install django-storages[s3]" if package == "storages" else "install it"
        raise ImproperlyConfigured(
            f'{name} needs the package "{package}", which Python cannot find: {advice}.'
        )
    if backend == FOLDER and not Path(str(options.get("location") or "/")).is_absolute():
        raise ImproperlyConfigured(f'The "location" in {name} must be an absolute path.')
    usual = folder if backend == FOLDER else _BUCKET_OPTIONS if backend.startswith(_BUCKETS) else {}
    return {"BACKEND": backend, "OPTIONS": usual | options}


def check_apart(media: Entry, uploads: Entry, media_root: Path) -> None:
    """Whatever lies among the pictures is served to anyone."""
    if any(
        here == there and (private.is_relative_to(public) or public.is_relative_to(private))
        for here, public in _places(media, media_root)
        for there, private in _places(uploads, media_root)
    ):
        raise ImproperlyConfigured(
            "FLOORWALKER_MEDIA_STORAGE and FLOORWALKER_UPLOADS_STORAGE overlap, which would publish private "
            'files: give each a "location" of its own, neither inside the other.'
        )


def _places(entry: Entry, media_root: Path) -> list[tuple[list[object], Path]]:
    """The server or bucket, and the folder on it. A class that names no server may be of either kind."""
    options = entry["OPTIONS"]
    folder = str(options.get("location") or options.get("root_path") or "")
    server = [options.get(key) for key in ("bucket_name", "azure_container", "host")]
    remote = [] if entry["BACKEND"] == FOLDER else [(server, Path("/", folder))]
    return remote if any(server) else [*remote, ([], Path(folder or media_root).resolve())]
