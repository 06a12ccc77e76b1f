"""An agent's or a tool's own piece of HTML under the reply."""

from functools import lru_cache

from django.template import engines
from django.template.loader import render_to_string

_compiled = lru_cache(maxsize=256)(engines["django"].from_string)


def fragment(template: str, /, **context: object) -> str:
    """`template` is a Django template's text, or the name of a file that ends in '.html'.

    It is rendered here and stored with the answer, so a mistake in it is its agent's failure, and an old
    conversation needs neither the template nor its app.
    """
    if template.endswith(".html"):
        return render_to_string(template, context)
    return _compiled(template).render(context)
