"""Markup to plant, and a reader of pages that notices where it has become more than text."""

import re
from html.parser import HTMLParser

from django.db import models

# It would end either kind of attribute, a tag, and each element whose content is not parsed.
MARKUP = "\" xq ' xq ></script></textarea></title><xq>"
SHORT = '" xq ><xq>'
SCRIPTED = "javascript:xq"

_ADDRESSES = {"href", "action", "formaction", "hx-get", "hx-post"}
_CODE = re.compile(r"x-|[:@]|style$|hx-(on|vals|vars|trigger|headers)")
_DATA = ("application/json", "application/ld+json")


def marked(label, most=1000):
    """`label` tells afterwards which field was shown."""
    text = f"q{label}q{MARKUP}"
    return text if len(text) <= most else f"q{label}q{SHORT}"


def filled(model, **given):
    """Values for every field of free text, so that a new field is tested unasked."""
    texts = {
        field.name: marked(f"{model._meta.model_name}{field.name}".replace("_", ""), field.max_length or 1000)
        for field in model._meta.fields
        if type(field) in (models.CharField, models.TextField)
        and field.editable
        and not field.choices
        and (field.max_length or 1000) >= 40
    }
    return texts | given


def labels_in(text):
    return set(re.findall(r"q([a-z0-9]+)q\" xq [^<]*(?:</\w+>)*<xq>", text.lower()))


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.faults, self.texts, self.links = [], [], []
        self.feed(html)
        self.close()
        self.labels = labels_in("\n".join(self.texts))

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if "xq" in tag or (tag == "script" and "src" not in given and given.get("type") not in _DATA):
            self.faults.append(self.get_starttag_text())
        for name, value in ((name, value or "") for name, value in attrs):
            live_address = name in _ADDRESSES and value.strip().lower().startswith("javascript:")
            in_code = _CODE.match(name) and re.search(r"\bxq\b", value)
            if "xq" in name or name.startswith("on") or live_address or in_code:
                self.faults.append(self.get_starttag_text())
            if name in ("value", "alt", "placeholder"):
                self.texts.append(value)
        if tag == "a" and (given.get("href") or "").startswith("/"):
            self.links.append(given["href"])

    def handle_data(self, data):
        self.texts.append(data)
