import pytest

from advisor.evaluation import reading
from tests.advisor.conftest import chat  # noqa: F401
from tests.insight.conftest import staff  # noqa: F401
from tests.planner.conftest import orders, robin  # noqa: F401


@pytest.fixture
def written(tmp_path):
    """`written(TEXT)` gives the cases of a file that holds it."""

    def read(text):
        (tmp_path / "own.yaml").write_bytes(text.encode() if isinstance(text, str) else text)
        return reading.read([tmp_path])

    return read
