import html
import re
from urllib.robotparser import RobotFileParser

from django.contrib.sessions.models import Session

from advisor.models import Turn
from shop.models import Article, FrontendEvent, Visit
from tests.catalogs import product, stock
from tests.limits.routes import addresses

FILTERED = "?q=lamp&is.brand=Cedar&not.color=red&max.price=90&sort=price&page=2&option.Size=M"


def test_a_crawler_that_keeps_cookies_and_follows_every_link_leaves_nothing(tab, valkey):
    Article.objects.create(title="Returns", slug="returns", body="Within 30 days.")
    stock(*(product(f"vase-{number}", category="Vases") for number in range(30)))
    waiting, seen = [address + FILTERED for address in addresses()] + ["/"], set()
    while waiting:
        if (address := waiting.pop()) in seen:
            continue
        seen.add(address)
        response = tab.get(address, follow=True)
        assert response.status_code < 500 or address.startswith("/healthz"), address
        if "html" in response["Content-Type"]:
            waiting += map(
                html.unescape, re.findall(r'<a [^>]*href="(/(?!products/vase)[^"#]*)', response.text)
            )
    assert {"/?is.category=Vases&page=2", "/products/lamp/", "/help/returns/"} <= seen
    assert [model.objects.count() for model in (Visit, FrontendEvent, Turn, Session)] == [0, 0, 0, 0]
    assert ("sessionid" in tab.cookies, valkey.llen("celery")) == (False, 0)


def test_robots_may_read_the_catalog_and_nothing_personal(tab):
    rules = RobotFileParser()
    rules.parse(tab.get("/robots.txt").text.splitlines())
    closed = ["/chat/starters/", "/orders/1/link/x/", "/account/sign-in/?next=/", "/suggest/?q=a", "/cart/"]
    assert not any(rules.can_fetch("any", address) for address in closed)
    assert all(
        rules.can_fetch("any", address) for address in ("/?is.category=Lamps&page=2", "/products/lamp/")
    )
