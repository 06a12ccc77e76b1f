"""The wheel, installed where it borrows this environment's libraries, and run outside the checkout."""

import re
import signal
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

from shop.launcher.places import CODE_ROOT, DataFolder
from tests.harness.stores import PATIENCE, Store, eventually
from tests.launcher.processes import family, listening, part, survivors

pytestmark = pytest.mark.usefixtures("live_store")  # One runs beside it, and all share its process.


def run(*command, cwd, check=True):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert not (check and done.returncode), done.stdout + done.stderr
    return done


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}", cwd=CODE_ROOT)
    [built] = folder.glob("*.whl")
    return built


@pytest.fixture(scope="module")
def installed(wheel):
    """The environment's folder."""
    home = wheel.parent / "environment"
    venv.create(home, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", home / "bin/python"]
    run(*pip, "install", "--no-deps", "--no-index", "--no-compile", wheel, cwd=home)
    [packages] = home.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return home


@pytest.fixture
def store(installed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    store = Store(tmp_path)
    store.env.pop("PYTHONPATH", None)
    yield store
    store.stop()


def test_it_holds_every_file_of_the_three_packages(wheel):
    files = [file for room in ("advisor", "catalog", "shop") for file in (CODE_ROOT / room).rglob("[!.]*")]
    wanted = {str(file.relative_to(CODE_ROOT)) for file in files if file.is_file() and file.suffix != ".pyc"}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == wanted


def test_up_serves_the_demo_beside_another_store_and_ctrl_c_leaves_nothing(installed, store, live_store):
    store.url = f"http://127.0.0.2:{store.port}"
    store.launch(["sh", "-c", 'exec "$0" "$@" --host 127.0.0.2', installed / "bin/floorwalker"])
    eventually(store.announced, f"the store (see {store.log})")
    assert f"Store  {store.url}/" in store.output()
    assert store.admin_password not in store.output()
    assert store.admin_password != live_store.admin_password
    assert listening(store) == {("127.0.0.2", store.port)}
    for name in ("worker", "web-server"):  # Each runs in the folder that its launcher's code is in.
        assert Path(part(store, name).cwd()).is_relative_to(installed.resolve())

    html = store.request("/").read().decode()
    paths = set(re.findall(r'(?:href|src)="(/(?:static|media|thumbnails)/[^"#]+)', html))
    answers = [store.request(path) for path in paths]
    assert {answer.status for answer in answers} == {200}
    assert {"text/css", "text/javascript", "image/svg+xml"} <= {a.headers.get_content_type() for a in answers}
    pictures = re.findall(r'<img [^>]*src="([^"]+)', html)
    assert len(paths.intersection(pictures)) >= 12

    processes = family(store)
    store.stop(signal.SIGINT)
    assert store.process.returncode == 0
    assert survivors(processes) == []
    assert not DataFolder(store.data_dir).sockets.exists()
    assert "Traceback" not in store.output()
    assert live_store.health() == (200, {"pending": 0})


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [(["test"], "run `./run test` in a checkout."), (["new_agent", "gift_wrap"], "name your own --app.")],
)
def test_a_command_that_works_on_the_source_says_what_to_do(installed, arguments, advice):
    done = run(installed / "bin/floorwalker", *arguments, cwd=installed, check=False)
    assert done.returncode == 1
    assert done.stderr.strip().endswith(advice)
