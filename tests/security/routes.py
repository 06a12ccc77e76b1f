"""Every route of the store, so that a new one is tested unasked."""

import re
import uuid

from django.urls import URLResolver, get_resolver


def addresses(patterns=None, prefix="/"):
    """An address for each route, with made-up arguments, and the route's view."""
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        address = prefix + _filled(str(entry.pattern))
        if isinstance(entry, URLResolver):
            yield from addresses(entry.url_patterns, address)
        else:
            yield address, entry.callback


def _filled(pattern):
    pattern = re.sub(r"\(\?P<\w+>(\w*)[^)]*\)", lambda group: group[1] or "1", pattern).strip("^$")
    return re.sub(r"<[^>]+>", "1", re.sub(r"<uuid:\w+>", str(uuid.UUID(int=1)), pattern))
