from tests.advisor.conftest import chat  # noqa: F401
from tests.storefront.conftest import shelves, tab  # noqa: F401
