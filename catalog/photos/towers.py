"""A CLIP or SigLIP model, run by transformers on the CPU."""

from typing import Any

import numpy as np
import torch
import transformers
from PIL.Image import Image

from catalog.embeddings import Vector
from catalog.photos import source

LONGEST_TEXT = 500


class Towers:
    """The weights stay mapped from their file, so processes share them and an unused tower is never read.

    They are not quantised: with int8, a photo's vector strays to a cosine of 0.84 from the true one.
    """

    def __init__(self) -> None:
        folder = source.folder()
        library: Any = transformers  # only partly typed
        library.logging.set_verbosity_error()
        library.logging.disable_progress_bar()
        options = {"local_files_only": True, "trust_remote_code": False}
        try:
            self._model, report = library.AutoModel.from_pretrained(
                folder, dtype=torch.float32, output_loading_info=True, **options
            )
            self._tokenizer = library.AutoTokenizer.from_pretrained(folder, **options)
            self._processor = library.AutoImageProcessor.from_pretrained(folder, **options)
        except Exception as error:  # each format's reader raises its own kinds
            raise source.unusable(f"transformers could not load it ({error!s:.300})") from error
        if report["missing_keys"]:  # they would be filled with noise
            raise source.unusable(f"its weights lack {min(report['missing_keys'])}")
        self.scale: float = self._model.logit_scale.exp().item()

    def words(self, text: str) -> Vector:
        config = self._model.config
        tokens = self._tokenizer(
            [text[:LONGEST_TEXT]],
            padding=False if config.model_type == "clip" else "max_length",  # SigLIP pools the last padding
            max_length=config.text_config.max_position_embeddings,
            truncation=True,
            return_tensors="pt",
        )
        with torch.inference_mode():
            return _unit(self._model.get_text_features(input_ids=tokens["input_ids"]))

    def photo(self, picture: Image) -> Vector:
        pixels = self._processor(images=[picture], return_tensors="pt")
        with torch.inference_mode():
            return _unit(self._model.get_image_features(**pixels))


def _unit(features: Any) -> Vector:
    vector: Vector = features.pooler_output[0].numpy()
    return vector / np.float32(np.linalg.norm(vector))
