import os
import subprocess
import sys

from django.conf import settings
from huggingface_hub import constants

from catalog import embeddings
from shop.launcher.places import CODE_ROOT


def test_the_models_runtime_keeps_no_device_id_and_no_events_to_send(tmp_path):
    embeddings.download()
    script = "from catalog import embeddings; print(len(embeddings.embed('lamp')))"
    env = {name: os.environ[name] for name in ("DJANGO_SETTINGS_MODULE", "FLOORWALKER_DATA_DIR")}
    env |= {"HOME": str(tmp_path), "FLOORWALKER_CACHE_DIR": str(settings.CACHE_DIR)}
    assert subprocess.check_output([sys.executable, "-c", script], env=env, cwd=CODE_ROOT) == b"384\n"
    assert list(tmp_path.rglob("*onnxruntime*")) == []


def test_the_hubs_client_is_silenced_before_it_is_imported():
    assert constants.HF_HUB_DISABLE_TELEMETRY
