"""Every route, found from the URL configuration so that a new one is tested too."""

import re

from django.urls import URLResolver, get_resolver

ANY = {"ref": "lamp", "slug": "returns", "section": "pages", "size": 400, "number": 1, "turn": 1}


def addresses(**given):
    """All but those inside admin, each with `given` or some other value for its parameters."""
    values = ANY | given
    found = [route for route in _routes(get_resolver(), "/") if not route.startswith("/admin/")]
    filled = [re.sub(r"<(?:\w+:)?(\w+)>", lambda name: str(values.get(name[1], "x")), one) for one in found]
    return [*filled, "/admin/", "/admin/login/"]


def _routes(resolver, prefix):
    for entry in resolver.url_patterns:
        if isinstance(entry, URLResolver):
            yield from _routes(entry, f"{prefix}{entry.pattern}")
        else:
            yield f"{prefix}{entry.pattern}"
