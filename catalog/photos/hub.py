"""Fetches a model's files by name, since a mirror of the hub may be unable to list them."""

import json
from pathlib import Path

from huggingface_hub import hf_hub_download
from huggingface_hub.errors import HfHubHTTPError

# A model has only some of these.
_SMALL_FILES = (
    "preprocessor_config.json",
    "processor_config.json",
    "tokenizer_config.json",
    "tokenizer.json",
    "special_tokens_map.json",
    "added_tokens.json",
    "vocab.json",
    "merges.txt",
    "spiece.model",
    "tokenizer.model",
)


def fetch_config(model: str, place: Path) -> None:
    hf_hub_download(model, "config.json", local_dir=place)


def fetch_rest(model: str, place: Path) -> None:
    for name in _SMALL_FILES:
        _fetched(model, name, place)
    for weights in ("model.safetensors", "pytorch_model.bin"):
        if _fetched(model, weights, place):
            return
        if _fetched(model, index := f"{weights}.index.json", place):
            for shard in set(json.loads((place / index).read_bytes())["weight_map"].values()):
                hf_hub_download(model, Path(shard).name, local_dir=place)
            return


def _fetched(model: str, name: str, place: Path) -> bool:
    """False only if the model has no such file. Any other failure would leave half a model."""
    try:
        hf_hub_download(model, name, local_dir=place)
    except OSError as error:
        # The client wraps a mirror's plain 404 as it wraps a lost connection.
        refusal = error if isinstance(error, HfHubHTTPError) else error.__cause__
        if isinstance(refusal, HfHubHTTPError) and refusal.response.status_code == 404:
            return False
        raise
    return True
