"""Where the photo model's files are, and whether they will do. Needs no PyTorch."""

import hashlib
import json
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from django.conf import settings

from catalog.embeddings import ModelUnavailable
from catalog.photos import hub

KINDS = ("clip", "siglip", "siglip2")
_WEIGHTS = ("model*.safetensors", "pytorch_model*.bin")
_SAMPLE_BYTES = 1 << 20


def name() -> str:
    """Tells one model's vectors from another's. A folder goes by what it holds, wherever it lies."""
    own = _own_folder()
    return _fingerprint(own) if own else str(settings.FLOORWALKER_PHOTO_MODEL)


def folder() -> Path:
    """Downloads the model the first time. Nothing is contacted after that."""
    if not (find_spec("torch") and find_spec("transformers")):
        raise ModelUnavailable(
            "FLOORWALKER_PHOTO_SEARCH is on, but PyTorch and transformers are not installed: "
            'start the store with ./run, or run pip install ".[photos]".'
        )
    if own := _own_folder():
        _check(own)
        return own
    place = Path(settings.CACHE_DIR) / "models" / str(settings.FLOORWALKER_PHOTO_MODEL)
    if not (place / ".complete").exists():
        _download(hub.fetch_config, place)
        _check_kind(place)  # before the weights, which run to gigabytes
        _download(hub.fetch_rest, place)
        _check(place)
        (place / ".complete").touch()
    return place


def unusable(reason: str) -> ModelUnavailable:
    return ModelUnavailable(
        f"Cannot use FLOORWALKER_PHOTO_MODEL={settings.FLOORWALKER_PHOTO_MODEL}: {reason}."
    )


def _own_folder() -> Path | None:
    path = Path(settings.FLOORWALKER_PHOTO_MODEL).expanduser()
    return path if path.is_absolute() else None


def _download(fetch: Callable[[str, Path], None], place: Path) -> None:
    try:
        fetch(settings.FLOORWALKER_PHOTO_MODEL, place)
    except Exception as error:  # the hub client raises several unrelated kinds
        raise unusable(
            "it could not be downloaded from huggingface.co; check the name and the connection, "
            "or give a folder's full path"
        ) from error


def _weights_in(place: Path) -> list[Path]:
    return [path for pattern in _WEIGHTS for path in sorted(place.glob(pattern))]


def _check(place: Path) -> None:
    _check_kind(place)
    if not _weights_in(place):
        raise unusable("it has neither model.safetensors nor pytorch_model.bin")


def _check_kind(place: Path) -> None:
    try:
        config = json.loads((place / "config.json").read_text(encoding="utf-8"))
    except (OSError, ValueError, RecursionError) as error:
        raise unusable(f"there is no readable config.json in {place} ({error!s:.200})") from error
    kind = config.get("model_type") if isinstance(config, dict) else None
    if kind not in KINDS:
        raise unusable(f"its model_type is {kind!r:.50}, and photo search needs a CLIP or SigLIP model")


@cache
def _fingerprint(place: Path) -> str:
    """From pieces spread over the weights, since reading them whole would slow every start."""
    digest = hashlib.sha256()
    for path in _weights_in(place):
        size = path.stat().st_size
        with path.open("rb") as file:
            for start in range(0, size, _SAMPLE_BYTES):
                file.seek(start)
                digest.update(file.read(4096))
    return f"folder {digest.hexdigest()[:24]}"
