import io
import logging

import pytest
from prometheus_client.parser import text_string_to_metric_families

from shop.monitoring import counting
from shop.monitoring.lines import Lines, WithIds
from tests.advisor.conftest import chat  # noqa: F401


def figures(text):
    """By name and label values: 'errors_total agent'."""
    samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
    return {" ".join([s.name.removeprefix("floorwalker_"), *s.labels.values()]): s.value for s in samples}


@pytest.fixture
def scrape(client, settings, monkeypatch, django_db_setup):
    monkeypatch.setattr(counting, "_unsent", counting._Unsent())  # an earlier test may have had no broker
    settings.FLOORWALKER_METRICS_TOKEN = "scrape-me"

    def scrape():
        response = client.get("/metrics", headers={"Authorization": "Bearer scrape-me"})
        assert response.status_code == 200
        return figures(response.text)

    return scrape


@pytest.fixture
def log():
    """The store's own handler, writing to memory. Calling it gives the text so far."""
    handler = logging.StreamHandler(io.StringIO())
    handler.addFilter(WithIds())
    handler.setFormatter(Lines())
    logging.root.addHandler(handler)

    def text():
        return handler.stream.getvalue()

    text.handler = handler
    yield text
    logging.root.removeHandler(handler)
