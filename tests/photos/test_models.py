"""Choosing the photo model. The tests that run one need the `photos` extra."""

import json
import subprocess
import sys
from importlib.util import find_spec

import numpy as np
import pytest
from PIL import Image

from catalog.embeddings import ModelUnavailable
from catalog.photos import encoding, source
from shop.launcher.places import CODE_ROOT

with_extra = pytest.mark.skipif(not find_spec("transformers"), reason="the photos extra is not installed")


@pytest.fixture
def folder(settings, tmp_path):
    settings.FLOORWALKER_PHOTO_MODEL = str(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        (None, "no readable config.json"),
        ("{", "no readable config.json"),
        ("[]", "model_type is None"),
        ('{"model_type": "bert"}', "'bert', and photo search needs a CLIP or SigLIP"),
        ('{"model_type": "clip"}', "neither model.safetensors"),
    ],
)
def test_an_unfit_folder_is_refused(folder, monkeypatch, config, cause):
    monkeypatch.setattr(source, "find_spec", bool)
    if config:
        (folder / "config.json").write_text(config)
    with pytest.raises(ModelUnavailable, match=f"FLOORWALKER_PHOTO_MODEL=.*{cause}"):
        source.folder()


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(source, "find_spec", lambda name: None)
    with pytest.raises(ModelUnavailable, match="not installed"):
        source.folder()


def test_a_folder_is_known_by_its_weights(settings, tmp_path):
    names = []
    for place, weights in {"first": b"same", "moved": b"same", "tuned": b"other"}.items():
        (tmp_path / place).mkdir()
        (tmp_path / place / "model.safetensors").write_bytes(weights)
        settings.FLOORWALKER_PHOTO_MODEL = str(tmp_path / place)
        names.append(source.name())
    assert names[0] == names[1] != names[2]


@with_extra
def test_the_store_starts_without_importing_torch():
    code = "import shop.site.asgi, shop.site.urls, sys; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=CODE_ROOT, check=False).returncode == 0


@with_extra
def test_the_default_model_tells_colours_apart():
    words = np.array([encoding.of_words(f"a {colour} square") for colour in ("yellow", "green")])
    photos = np.array([encoding.of_photo(Image.new("RGB", (90, 60), one)) for one in ("yellow", "green")])
    assert all(encoding.of_photo(Image.new("RGB", size)).any() for size in [(1, 1), (700, 3)])
    assert list((words @ photos.T).argmax(axis=1)) == [0, 1]


@with_extra
def test_a_clip_model_in_a_folder_gives_vectors_of_its_own_length(folder):
    library = pytest.importorskip("transformers")
    tower = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    config = library.CLIPConfig(text_config=tower, vision_config=tower, projection_dim=6)
    library.CLIPModel(config).save_pretrained(folder)
    library.CLIPTokenizer().save_pretrained(folder)
    (folder / "preprocessor_config.json").write_text(
        json.dumps({"image_processor_type": "CLIPImageProcessor"})
    )
    for vector in (encoding.of_words("word " * 300), encoding.of_photo(Image.new("RGB", (90, 60)))):
        assert (vector.shape, np.linalg.norm(vector)) == ((6,), pytest.approx(1, abs=1e-5))
