"""Fits `advisor.goods.matching` to the nouns of the small shops in training/shops."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import nn

from advisor.goods.kinds import in_plural, nouns
from advisor.goods.matching import WEIGHTS, Noun
from advisor.goods.reader import traits
from advisor.language.knowledge import lemmas, lines
from catalog.arrays import Scores
from catalog.embeddings import Vector, embed
from catalog.models import Trait
from catalog.ranking.remedies import remedy
from catalog.records import Record

SHOPS = Path(__file__).with_name("shops")
NEAREST, NAMESAKES, WIDTH, STEPS, BATCH, HELD_OUT = 20, 8, 64, 1500, 1024, 4
UNSOLD, PLAINER, CHATTY = 0.3, 0.6, 0.3
"""How often a noun is asked again with its goods gone; how often only those that it names are kept, since
real shops name a thing in fewer ways than these; and how often a description names other goods."""


class Product(NamedTuple):
    sort: str
    record: Record
    vector: Vector

    @property
    def heads(self) -> set[str]:
        return {noun[-1] for kind in self.record.traits.get(Trait.Key.KIND, ()) for noun in nouns(kind)}


class Question(NamedTuple):
    name: str
    right: list[str]
    fair: list[str]


class Asked(NamedTuple):
    """One noun, with a row for each product that it may mean."""

    signs: Scores
    right: Scores


def _record(line: str) -> Record:
    name, category, description = (cell.strip() for cell in line.split("|"))
    read = defaultdict(list)
    for found in traits(name, description):
        read[found.key].append(found.value)
    return Record(line, name, "", description, "", tuple(filter(None, [category])), {}, (), dict(read))


def _shop(path: Path) -> tuple[list[Product], list[Question]]:
    products, questions, sort = list[Product](), list[Question](), ""
    for line in lines(path):
        if line.startswith("?"):
            name, right, fair, *_ = [*line[1:].split("|"), ""]
            questions.append(Question(in_plural(name.strip().lower()), right.split(), fair.split()))
        elif line.startswith("="):
            sort = line[1:].strip()
        else:
            one = _record(line)
            products.append(
                Product(sort, one, embed(". ".join([one.name, *one.categories, one.description])))
            )
    return products, questions


def _asked(question: Question, products: list[Product], chance: random.Random) -> Asked:
    """A product that is only a fair answer teaches nothing."""
    vectors, head = np.array([one.vector for one in products]), lemmas(question.name)[-1]
    near = {at for to in (embed, remedy) for at in np.argsort(-vectors @ to(question.name))[:NEAREST]}
    chosen = [one for at, one in enumerate(products) if at in near or head in one.heads]
    records = [one.record for one in chosen]
    for at, one in enumerate(records):
        if chance.random() < CHATTY:
            records[at] = replace(one, description=f"{one.description} {chance.choice(chosen).record.name}")
    vectors = np.array([one.vector for one in chosen])
    signs = Noun(question.name, records, vectors).signs(records, vectors)
    kept = [one.sort not in question.fair for one in chosen]
    return Asked(signs[kept], np.array([one.sort in question.right for one in chosen], np.float32)[kept])


def _varied(own: list[Product], questions: list[Question], others: list[Product]) -> Iterator[Asked]:
    """Among namesakes from the `others`, as in a larger shop."""
    chance, by_head = random.Random(0), defaultdict(list)
    for one in others:
        for head in one.heads:
            by_head[head].append(one._replace(sort=""))
    for question in questions:
        *leading, head = lemmas(question.name)
        strangers = [
            one for one in by_head[head] if leading and set(leading).isdisjoint(lemmas(one.record.ref))
        ]
        products = [*own, *chance.sample(strangers, min(len(strangers), chance.randrange(NAMESAKES)))]
        right = [one for one in own if one.sort in question.right]
        named = {one.record.ref for one in right if head in one.heads}
        if named and chance.random() < PLAINER:
            products = [one for one in products if one.sort not in question.right or one.record.ref in named]
        yield _asked(question, products, chance)
        if right and chance.random() < UNSOLD:
            yield _asked(
                question, [one for one in products if one.sort not in question.right + question.fair], chance
            )


def _fitted(asked: list[Asked]) -> nn.Sequential:
    torch.manual_seed(0)
    signs, right = (torch.tensor(np.concatenate(own)) for own in zip(*asked, strict=True))
    mean, spread = signs.mean(0), signs.std(0) + 0.05
    network = nn.Sequential(nn.Linear(signs.shape[1], WIDTH), nn.ReLU(), nn.Dropout(0.3), nn.Linear(WIDTH, 1))
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.01, total_steps=STEPS)
    for _ in range(STEPS):
        rows = torch.randint(len(right), (BATCH,))
        scores = network((signs[rows] - mean) / spread)[:, 0]
        nn.functional.binary_cross_entropy_with_logits(scores, right[rows]).backward()
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    network[0].weight.data /= spread
    network[0].bias.data -= network[0].weight.data @ mean
    return network.eval().requires_grad_(False)


def _scored(network: nn.Sequential, asked: list[Asked]) -> str:
    found = [(network(torch.tensor(one.signs))[:, 0].numpy() > 0, one.right > 0) for one in asked]
    sold = [(taken, right) for taken, right in found if right.any()]
    precision = np.mean([right[taken].mean() for taken, right in sold if taken.any()])
    recall = np.mean([taken[right].mean() for taken, right in sold])
    refused = np.mean([not taken.any() for taken, right in found if not right.any()])
    return f"precision {precision:.1%}  recall {recall:.1%}  nothing found for the unsold {refused:.1%}"


def train() -> str:
    """Writes the weights, and tells how a fit without every fourth shop does on those."""
    read = [_shop(path) for path in sorted(SHOPS.glob("*.txt"))]
    shops = [
        list(_varied(own, questions, [one for other, _ in read if other is not own for one in other]))
        for own, questions in read
    ]
    seen = [one for place, own in enumerate(shops) if place % HELD_OUT for one in own]
    held = [one for own in shops[::HELD_OUT] for one in own]
    score = _scored(_fitted(seen), held)
    hidden, *_, out = _fitted([*seen, *held])
    np.savez(WEIGHTS, hidden=hidden.weight.T, bias=hidden.bias, out=out.weight[0], shift=out.bias)
    return f"kinds {len(held):,} nouns in shops that were left out  {score}"
