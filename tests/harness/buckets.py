"""A storage that is as unlike a folder as S3 is. InMemoryStorage will not do: it answers `path`."""

from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote, unquote

from django.core.files.base import ContentFile
from django.core.files.storage import Storage


class BucketError(Exception):
    """Like boto's errors, it is no OSError."""


def entry(folder):
    """For STORAGES."""
    return {"BACKEND": f"{__name__}.Bucket", "OPTIONS": {"location": str(folder)}}


class Bucket(Storage):
    """Flat keys and no paths. The objects are on disk, so that several processes can share them."""

    def __init__(self, location):
        self._objects = Path(location)
        self._objects.mkdir(parents=True, exist_ok=True)
        self.calls = 0
        self.down = False

    def _object(self, name):
        self.calls += 1
        if self.down:
            raise BucketError("Could not connect to the bucket.")
        return self._objects / f"key-{quote(name, safe='')}"

    def _open(self, name, mode="rb"):
        return ContentFile(self._object(name).read_bytes(), name)

    def _save(self, name, content):
        self._object(name).write_bytes(b"".join(content.chunks()))
        return name

    def delete(self, name):
        self._object(name).unlink(missing_ok=True)

    def exists(self, name):
        return self._object(name).exists()

    def listdir(self, path):
        prefix = path and f"{path}/"
        keys = [unquote(one.name.removeprefix("key-")) for one in self._object(path).parent.iterdir()]
        below = [key.removeprefix(prefix).partition("/") for key in keys if key.startswith(prefix)]
        return list({head for head, slash, _ in below if slash}), [
            head for head, slash, _ in below if not slash
        ]

    def size(self, name):
        return self._stat(name).st_size

    def get_modified_time(self, name):
        return datetime.fromtimestamp(self._stat(name).st_mtime, UTC)

    def _stat(self, name):
        if not self.exists(name):
            raise BucketError("404")
        return self._object(name).stat()

    def url(self, name):
        self.calls += 1
        return f"https://bucket.example/{quote(name)}?expires=soon"
