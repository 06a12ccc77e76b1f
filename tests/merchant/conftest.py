from tests.advisor.conftest import chat  # noqa: F401
from tests.planner.conftest import orders, robin  # noqa: F401
