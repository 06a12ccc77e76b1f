"""Finding the paragraph of the merchant's articles that answers a question."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from django.db import transaction
from django.db.models import QuerySet
from pgvector.django import CosineDistance

from catalog import embeddings
from catalog.text import sentences
from catalog.version import per_version
from shop.demo import terms
from shop.models import Article, Passage

WEIGHED = 6


@dataclass(frozen=True)
class Block:
    text: str
    heading: bool


@dataclass(frozen=True)
class Quote:
    paragraph: str
    heading: str
    title: str
    url: str
    similarity: float


def shown() -> QuerySet[Article]:
    """The published ones. The demo's speak of the whole store, so they stop at its first real product."""
    return Article.objects.filter(published=True).exclude(pk__in=_withheld())


@per_version
def _withheld() -> list[int]:
    return [] if terms.is_demo_store() else terms.unedited(Article)


def blocks(body: str) -> Iterator[Block]:
    for part in re.split(r"\n\s*\n|^(# .*)$", body.replace("\r\n", "\n"), flags=re.MULTILINE):
        if text := " ".join((part or "").split()):
            yield Block(text.removeprefix("# "), text.startswith("# "))


def _headed(article: Article) -> Iterator[tuple[str, str]]:
    """Each paragraph, after the heading that it stands under."""
    heading = article.title
    for block in blocks(article.body):
        if block.heading:
            heading = block.text
        else:
            yield heading, block.text


def index(article: Article) -> None:
    pairs = [
        (text, f"{heading}: {part}")
        for heading, text in _headed(article)
        for part in dict.fromkeys([text, *sentences(text)])
    ]
    vectors = embeddings.embed_all([text for _, text in pairs])
    with transaction.atomic():
        article.passages.all().delete()
        Passage.objects.bulk_create(
            Passage(article=article, paragraph=paragraph, vector=vector)
            for (paragraph, _), vector in zip(pairs, vectors, strict=True)
        )


def nearest(question: str) -> list[Quote]:
    """A few paragraphs, the nearest first."""
    found = (
        Passage.objects.filter(article__in=shown())
        .annotate(distance=CosineDistance("vector", embeddings.embed(question)))
        .select_related("article")
        .defer("vector")
        .order_by("distance")[:WEIGHED]
    )
    quotes: dict[str, Quote] = {}
    for one in found:
        article = one.article
        heading = next((head for head, text in _headed(article) if text == one.paragraph), "")
        quote = Quote(one.paragraph, heading, article.title, article.get_absolute_url(), 1 - one.distance)
        quotes.setdefault(one.paragraph, quote)
    return list(quotes.values())
