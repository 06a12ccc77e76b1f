"""Downloading the photo model from a hub that serves files and lists none."""

import hashlib
import json
import threading
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import hf_hub_download

from catalog.embeddings import ModelUnavailable
from catalog.photos import hub, source

SMALL = {"config.json": b'{"model_type": "clip"}', "vocab.json": b"{}", "merges.txt": b"a b"}
SHARDS = {"model-1.safetensors": b"one", "model-2.safetensors": b"two"}
INDEX = json.dumps({"weight_map": dict(zip("ab", SHARDS, strict=True))}).encode()


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        found = self.server.files.get(self.path.removeprefix("/maker/eyes/resolve/main/"), 404)
        status, body = (found, b"") if isinstance(found, int) else (200, found)
        self.send_response(status)
        if status == 404 and self.server.explains:
            self.send_header("X-Error-Code", "EntryNotFound")
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("ETag", hashlib.sha256(body).hexdigest())
        self.send_header("Content-Length", len(body))
        self.end_headers()
        return body

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def log_message(self, *args):
        pass


@pytest.fixture(params=["hub", "mirror"])
def served(request, settings, monkeypatch, tmp_path):
    """The files on offer, by name. A number is a status to answer with."""
    settings.FLOORWALKER_PHOTO_MODEL, settings.CACHE_DIR = "maker/eyes", tmp_path
    monkeypatch.setattr(source, "find_spec", bool)
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.files, server.explains = dict(SMALL), request.param == "hub"
        there = {"endpoint": f"http://127.0.0.1:{server.server_port}", "cache_dir": tmp_path / "hub"}
        monkeypatch.setattr(hub, "hf_hub_download", partial(hf_hub_download, token=False, **there))
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server.files
        server.shutdown()


def held(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if not path.name.startswith(".")}


@pytest.mark.parametrize(
    "weights",
    [
        {"model.safetensors": b"safe"},
        {"model.safetensors.index.json": INDEX, **SHARDS},
        {"pytorch_model.bin": b"old"},
    ],
    ids=["whole", "shards", "pickle"],
)
def test_one_set_of_weights_is_fetched_with_the_small_files(served, weights):
    served.update({"pytorch_model.bin": b"old", **weights})
    assert held(source.folder()) == SMALL | weights


def test_a_download_that_fails_midway_is_finished_next_time(served):
    served.update({"model.safetensors": b"safe", "merges.txt": 403})
    with pytest.raises(ModelUnavailable, match="could not be downloaded"):
        source.folder()
    served.update(SMALL)
    assert held(source.folder()) == served


def test_a_model_without_weights_is_refused(served):
    with pytest.raises(ModelUnavailable, match=r"neither model\.safetensors"):
        source.folder()


def test_an_unknown_model_is_refused(served):
    served.clear()
    with pytest.raises(ModelUnavailable, match="check the name"):
        source.folder()
