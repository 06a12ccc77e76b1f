"""How many SQL queries a click makes, by the number of cards that it shows. Runs inside a store."""

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks import catalogs
from benchmarks.browser import refs_in


def _click(address: str, value: str) -> tuple[int, int]:
    client = Client(headers={"Host": "127.0.0.1", "HX-Request": "true", "HX-Current-URL": address})
    client.post("/chat/start/")
    with CaptureQueriesContext(connection) as queries:
        response = client.post("/refine/", {"add": value})
    assert response.status_code == 200, response
    # A process asks now and then whether the catalog has changed, whatever it is serving.
    own = [one for one in queries.captured_queries if "catalog_indexversion" not in one["sql"]]
    return len(refs_in(response.content.decode())), len(own)


def measure() -> list[tuple[int, int]]:
    """Cards and queries, for a few products and for a full page. Neither search has been made before."""
    first = next(catalogs.rows([0]))
    department, _, category = str(first["Category"]).split(" > ")
    _click("/?all", f"is.material={first['Material']}")  # loads what a process keeps
    few = f"/?is.category={category}&is.brand={first['Brand']}&is.material={first['Material']}"
    return [
        _click(address, f"is.color={first['Color']}") for address in (few, f"/?not.category={department}")
    ]
