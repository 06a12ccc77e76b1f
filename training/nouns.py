"""Fits `advisor.goods.matching` to the nouns of the small shops in training/shops."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import nn

from advisor.goods.kinds import in_plural, nouns
from advisor.goods.matching import Noun
from advisor.goods.reader import traits
from advisor.language.knowledge import lemmas, lines
from catalog.arrays import Scores
from catalog.embeddings import embed, embed_all
from catalog.models import Trait
from catalog.ranking.remedies import remedy
from catalog.records import Record

SHOPS = Path(__file__).with_name("shops")
NEAREST, WIDTH, STEPS, BATCH, HELD_OUT = 20, 48, 800, 1024, 4
UNWORDED = 0.12


class Asked(NamedTuple):
    """One noun, with a row for each product that it may mean."""

    signs: Scores
    right: Scores
    weights: Scores


def _record(line: str) -> Record:
    name, category, description = (cell.strip() for cell in line.split("|"))
    read = defaultdict(list)
    for found in traits(name, description):
        read[found.key].append(found.value)
    return Record(line, name, "", description, "", tuple(filter(None, [category])), {}, (), dict(read))


def _shop(path: Path) -> Iterator[Asked]:
    """A product that is only a fair answer teaches nothing."""
    sorts, questions, sort = dict[str, str](), list[list[str]](), ""
    for line in lines(path):
        if line.startswith("?"):
            questions.append([*line[1:].split("|"), ""])
        elif line.startswith("="):
            sort = line[1:].strip()
        else:
            sorts[line] = sort
    products = list(map(_record, sorts))
    vectors = embed_all([". ".join([one.name, *one.categories, one.description]) for one in products])
    heads = [{noun[-1] for k in one.traits.get(Trait.Key.KIND, ()) for noun in nouns(k)} for one in products]
    for said, right, fair, *_ in questions:
        name = in_plural(said.strip().lower())
        near = {at for one in (embed(name), remedy(name)) for at in np.argsort(-vectors @ one)[:NEAREST]}
        places = sorted(near | {at for at, own in enumerate(heads) if lemmas(name)[-1] in own})
        noun = Noun(name, [products[at] for at in places], vectors[places])
        places = [at for at in places if sorts[products[at].ref] not in fair.split()]
        rights = np.array([sorts[products[at].ref] in right.split() for at in places], np.float32)
        worded = np.array([noun.is_worded(products[at]) for at in places])
        # These shops name a thing in more ways than real ones do.
        weights = np.where(rights * ~worded * (rights * worded).any(), UNWORDED, 1) if places else rights
        if places:
            yield Asked(noun.signs([products[at] for at in places], vectors[places]), rights, weights)


def _fitted(asked: list[Asked]) -> nn.Sequential:
    torch.manual_seed(0)
    signs, right, weights = (torch.tensor(np.concatenate(own)).float() for own in zip(*asked, strict=True))
    mean, spread = signs.mean(0), signs.std(0) + 0.05
    network = nn.Sequential(nn.Linear(signs.shape[1], WIDTH), nn.ReLU(), nn.Dropout(0.3), nn.Linear(WIDTH, 1))
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.01, total_steps=STEPS)
    for _ in range(STEPS):
        rows = torch.randint(len(right), (BATCH,))
        scores = network((signs[rows] - mean) / spread)[:, 0]
        nn.functional.binary_cross_entropy_with_logits(scores, right[rows], weights[rows]).backward()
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


def train(target: Path) -> str:
    """Writes the weights, and tells how a fit without every fourth shop does on those."""
    shops = [list(_shop(path)) for path in sorted(SHOPS.glob("*.txt"))]
    seen = [one for place, own in enumerate(shops) if place % HELD_OUT for one in own]
    held = [one for own in shops[::HELD_OUT] for one in own]
    score = _scored(_fitted(seen), held)
    hidden, *_, out = _fitted([*seen, *held])
    np.savez(target, hidden=hidden.weight.T, bias=hidden.bias, out=out.weight[0], shift=out.bias)
    return f"kinds {len(held):,} nouns in shops that were left out  {score}"
