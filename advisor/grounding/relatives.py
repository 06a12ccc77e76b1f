"""What titles tell of how products belong together, in a catalog with no variants or fit rules."""

from itertools import chain, pairwise

from advisor.goods.kinds import goods
from advisor.grounding.pointing import Refs
from advisor.language.knowledge import PACKAGING
from advisor.language.phrase import Phrase
from catalog.records import Record
from catalog.schema import KIND
from catalog.text import singular, words

ALIKE, AHEAD = 0.35, 0.05
"""The share of their words that two versions' titles have in common, and the best one's lead."""


def version_of(ref: str, wanted: Phrase) -> str:
    """The one product of its kind that is most like it and has these words in its title: 'in oak'."""
    known = goods().vocabulary
    own, typed = known.by_ref.get(ref), tuple(map(singular, words(wanted.typed)))
    said = [word for word in typed if word not in ("the", "a", "an", "one", "in", "of")]
    if not (own and said) or set(said) <= set(own.title):
        return ""
    counted = {pair for pair in pairwise(said) if any(map(str.isdigit, pair))}
    others = (known.entries[place] for place in known.with_words(said, tags=False))
    shares = sorted(
        (len({*own.title} & {*one.title}) / len({*own.title, *one.title}), one.ref)
        for one in others
        if set(own.kinds or own.categories).intersection(one.kinds or one.categories)
        and counted <= set(pairwise(one.title))
    )
    *_, second, best = (0, ""), (0, ""), *shares
    return best[1] if best[0] >= max(ALIKE, second[0] + AHEAD) else ""


def names_a_sibling(product: Record, phrase: Phrase) -> bool:
    """Whether the phrase has a word from the title of another of its kind, which its own record lacks."""
    known = goods()
    kinds = product.traits.get(KIND, ())
    kin = known.holding(label for kind in kinds for label in known.ending_in(kind.split()[-1]))
    values = (*chain(*product.options.values()), *(one.text for one in product.details.values()))
    told = " ".join([product.name, product.brand, product.description, *product.categories, *values])
    said = {singular(word) for at, word in enumerate(phrase.words) if phrase.is_telling(at)} - PACKAGING
    strange = said.difference(map(singular, words(told)))
    return any(not kin.isdisjoint(known.vocabulary.titled.get(word, ())) for word in strange)


def made_for(refs: Refs, mains: Refs) -> Refs:
    """Those whose titles say that they are for one of these products."""
    known = goods().vocabulary.by_ref
    titles = [set(known[ref].title) for ref in mains if ref in known]
    purposes = ((ref, known[ref].purpose[:2]) for ref in refs if ref in known)
    return tuple(
        ref for ref, main in purposes if len(main) == 2 and any(own.issuperset(main) for own in titles)
    )
