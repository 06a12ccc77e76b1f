"""Install PostgreSQL, pgvector and Valkey from conda-forge, once for all of a user's stores."""

import asyncio
import os
import pwd
import shutil
import stat
import sys
import tempfile
from functools import partial
from pathlib import Path

import platformdirs
import rattler

from shop.launcher.console import LaunchError, say
from shop.launcher.places import cache_dir
from shop.locks import locked

POSTGRES_MAJOR = "18"


def server_account() -> pwd.struct_passwd | None:
    """Who runs the servers, if not the current user. PostgreSQL refuses to run as root."""
    if os.geteuid() != 0:
        return None
    try:
        return pwd.getpwnam("nobody")
    except KeyError:
        raise LaunchError("There is no user `nobody` to run PostgreSQL: start as an ordinary user.") from None


def open_to_others(path: Path) -> bool:
    """Whether any user can pass through the folders of `path` that exist so far."""
    return all(folder.stat().st_mode & stat.S_IXOTH for folder in (path, *path.parents) if folder.exists())


def _home() -> Path:
    if server_account() and not open_to_others(cache_dir()):
        return platformdirs.site_cache_path("floorwalker")
    return cache_dir()


def _marker(major: str) -> Path:
    """The programs hold their own path, so they can't be built aside and moved in: this says "whole"."""
    return _home() / f"servers-{major}" / "installed-at"


def is_installed(major: str) -> bool:
    marker = _marker(major)
    return marker.exists() and marker.read_text() == str(marker.parent)


def installed(major: str = POSTGRES_MAJOR) -> Path:
    """Return the folder of the servers' programs, downloading them the first time."""
    marker = _marker(major)
    home, prefix = marker.parent.parent, marker.parent
    if not is_installed(major):
        umask = os.umask(0o022)  # The server account must be able to read them.
        try:
            home.mkdir(parents=True, exist_ok=True)
            waiting = "Waiting for another download of PostgreSQL and Valkey ..."
            with locked(home / "servers.lock", partial(say, waiting)):
                if not is_installed(major):
                    _install(prefix, major)
                    marker.write_text(str(prefix))
        except OSError as error:
            raise LaunchError(
                f"Cannot write to {home} ({error.strerror}): set FLOORWALKER_CACHE_DIR to another folder."
            ) from error
        finally:
            os.umask(umask)
    return prefix / "bin"


def _install(prefix: Path, major: str) -> None:
    say(f"Downloading PostgreSQL {major}, pgvector and Valkey (about 55 MB, once) into {prefix} ...")
    shutil.rmtree(prefix, ignore_errors=True)
    channel = os.environ.get("FLOORWALKER_CONDA_CHANNEL") or "conda-forge"
    with tempfile.TemporaryDirectory(dir=prefix.parent, ignore_cleanup_errors=True) as downloads:
        try:
            asyncio.run(_download(channel, major, prefix, Path(downloads)))
        except Exception as error:  # rattler's errors share no base class.
            cause = str(error).strip().partition("\n")[0]
            raise LaunchError(
                f"Could not download PostgreSQL and Valkey from {channel} ({cause}): check the network "
                "and try again, or set DATABASE_URL and REDIS_URL to servers of your own."
            ) from error


async def _download(channel: str, major: str, prefix: Path, downloads: Path) -> None:
    records = await rattler.solve(
        [channel],
        # Ranges, because the builds on offer differ by platform.
        (f"postgresql {major}.*", "pgvector >=0.8", "valkey-server >=8"),
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(
        records, prefix, cache_dir=downloads / "packages", show_progress=sys.stderr.isatty()
    )
