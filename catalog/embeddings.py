"""Sentence embeddings on the CPU."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from django.conf import settings
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

MODEL = "Xenova/all-MiniLM-L6-v2"
FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
MAX_TOKENS = 128

Vector = NDArray[np.float32]


class ModelUnavailable(Exception):
    pass


def download() -> Path:
    """The model's folder. Nothing is contacted once the files are there."""
    folder = Path(settings.CACHE_DIR) / "models" / MODEL
    for name in FILES:
        if not (folder / name).exists():
            try:
                hf_hub_download(MODEL, name, local_dir=folder)
            except Exception as error:  # the hub client raises several unrelated kinds
                raise ModelUnavailable(
                    f"Could not download {MODEL} from huggingface.co; check the connection and try again, "
                    f"or put its file {name} in {folder}."
                ) from error
    return folder


class _Encoder:
    def __init__(self) -> None:
        folder = download()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # turns run side by side; more threads only contend
        self.session = onnxruntime.InferenceSession(str(folder / FILES[0]), options)
        tokenizer = Tokenizer.from_file(str(folder / FILES[1]))
        # From 1.0 it has to be compiled, but transformers, for photo search, holds tokenizers below that.
        self.tokenizer: Any = getattr(tokenizer, "compile", lambda: tokenizer)()

    def encode(self, text: str) -> Vector:
        # One text a run: the quantised model scales by the batch, so batching would change the vectors.
        found = self.tokenizer.encode(text[: MAX_TOKENS * 10]).ids
        tokens = [token for token in found if token != 0]
        ids = np.array([tokens[:-1][: MAX_TOKENS - 1] + tokens[-1:]], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        pooled: Vector = self.session.run(None, feed)[0][0].mean(axis=0)
        return pooled / np.float32(np.linalg.norm(pooled))


_loading = threading.Lock()
_load = lru_cache(maxsize=1)(_Encoder)


def _encoder() -> _Encoder:
    with _loading:
        return _load()


def embed_all(texts: Sequence[str]) -> Vector:
    """One unit vector a row."""
    encoder = _encoder()
    return np.array([encoder.encode(text) for text in texts], dtype=np.float32)


@lru_cache(maxsize=4096)
def embed(text: str) -> Vector:
    return _encoder().encode(text)


def as_sql(vector: Vector) -> str:
    return "[" + ",".join(f"{x:.5f}" for x in vector.tolist()) + "]"
