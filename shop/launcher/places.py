"""Where a store keeps its things. The settings read this module, so it must not need them."""

import hashlib
import os
import secrets
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import platformdirs

from shop.launcher.console import LaunchError
from shop.locks import locked

CODE_ROOT = Path(__file__).resolve().parents[2]
IN_CHECKOUT = (CODE_ROOT / "manage.py").exists()
DATABASE_NAME = "floorwalker"
ADMIN_NAME = "admin"


def cache_dir() -> Path:
    """Downloads that all of this user's stores share."""
    chosen = os.environ.get("FLOORWALKER_CACHE_DIR")
    return Path(chosen).expanduser().resolve() if chosen else platformdirs.user_cache_path("floorwalker")


def write_private(path: Path, text: str) -> None:
    """Write a file that only its owner can read, and that nobody sees half written."""
    draft = path.with_name(f"{path.name}.new")
    draft.touch(mode=0o600)
    draft.write_text(text)
    draft.replace(path)


@dataclass(frozen=True)
class DataFolder:
    """One store's files. `path` is absolute."""

    path: Path

    @classmethod
    def from_environment(cls) -> "DataFolder":
        if chosen := os.environ.get("FLOORWALKER_DATA_DIR"):
            return cls(Path(chosen).expanduser().resolve())
        return cls(CODE_ROOT / ".data" if IN_CHECKOUT else platformdirs.user_data_path("floorwalker"))

    @property
    def postgres(self) -> Path:
        return self.path / "postgres"

    @property
    def logs(self) -> Path:
        return self.path / "logs"

    @property
    def run(self) -> Path:
        """Locks and process ids."""
        return self.path / "run"

    @property
    def admin_password(self) -> Path:
        return self.path / "admin_password"

    @property
    def password_works(self) -> Path:
        """Exists if the generated password was still the administrator's at the last start."""
        return self.run / "password_works"

    @property
    def gate(self) -> Path:
        """Locked by `up` until the database is ready for the worker and the web server."""
        return self.run / "gate.lock"

    @property
    def sockets(self) -> Path:
        """Outside the data folder, because a socket's path may be only about 100 characters long.

        Not under TMPDIR, which can differ between two shells that must find the same servers.
        """
        digest = hashlib.sha256(os.fsencode(self.path)).hexdigest()[:16]
        return Path("/tmp") / f"floorwalker-{os.geteuid()}-{digest}"  # noqa: S108

    @property
    def database_url(self) -> str:
        return f"postgresql://{DATABASE_NAME}@{quote(str(self.sockets), safe='')}/{DATABASE_NAME}"

    @property
    def valkey_socket(self) -> Path:
        return self.sockets / "valkey.sock"

    @property
    def redis_url(self) -> str:
        return f"unix://{self.valkey_socket}"

    def create(self) -> None:
        try:
            # Under root the servers run as another user, who has to pass through.
            self.path.mkdir(mode=0o711 if os.geteuid() == 0 else 0o700, parents=True, exist_ok=True)
            for folder in (self.run, self.logs):
                folder.mkdir(mode=0o700, exist_ok=True)
        except OSError as error:
            raise LaunchError(
                f"Cannot use {self.path} as the data folder ({error.strerror}): "
                "choose another with --data-dir."
            ) from error
        if self.run.stat().st_uid != os.geteuid():
            raise LaunchError(
                f"The store in {self.path} belongs to another user: "
                "run as that user, or choose another folder with --data-dir."
            )

    def secret_key(self) -> str:
        self.create()
        file = self.path / "secret_key"
        with locked(self.run / "secret_key.lock"):
            if not file.exists():
                write_private(file, secrets.token_urlsafe(50))
            return file.read_text().strip()
