from tests.advisor.conftest import chat  # noqa: F401
from tests.extending.outside import outside  # noqa: F401
from tests.llm.conftest import _only_loopback, server, use  # noqa: F401
from tests.planner.conftest import orders, robin  # noqa: F401
