"""How this catalog tells women's, men's and children's things apart: by a key, by category or in words."""

from collections.abc import Sequence
from functools import lru_cache

from advisor.language.filtering import category_filter, marked, text_filter, value_filter
from advisor.language.knowledge import knowledge, lemmas, load, squash
from advisor.language.lexicon import Lexicon
from advisor.language.reading import Option
from catalog.filters import Filter
from catalog.records import Record

OTHER = {"women": "men", "men": "women"}
# From this share of labelled products on, one without a label is not taken to be for anyone.
MOSTLY = 0.7
# Below this share the store doesn't sort its goods by gender at all.
HARDLY = 0.03


@lru_cache(maxsize=16)
def audience(lexicon: Lexicon, group: str, *, named: bool) -> tuple[Option, ...]:
    """Best first; an empty option means that it can't be told. `named`: asked for, and not just implied."""
    own = _labelled(lexicon, group)
    if group not in OTHER:
        return _marked([*own, None])
    shared = {value for one in own for value in one.values}  # what is unisex belongs to both
    others = [
        Filter.of(one.key, theirs, exclude=True, label=one.label)
        for one in _labelled(lexicon, OTHER[group])[:1]
        if (theirs := [value for value in one.values if value not in shared])
    ]
    share = _labelled_share(lexicon)
    if share < HARDLY and not named:
        return ((),)
    mostly = share > MOSTLY
    if gender := lexicon.keys.gender:
        if mostly or named:
            return _marked(own[:1] or [Filter.of(gender.key, [group])])
        return _marked([*others, None])  # a gift for mom may be a book, which has no gender
    if mostly:
        return _marked([*own, *others, None] if own or not others else [_nothing(group)])
    # Where merchants label only some, it is the women's things, and the rest are for men or for anyone.
    return _marked([*others, *own, None] if group == "men" else [*own, *others, None])


def for_age(lexicon: Lexicon, age: int) -> tuple[Option, ...]:
    """By the catalog's least and greatest ages, if it has any."""
    article = "an" if age in (8, 11, 18) or 80 <= age < 90 else "a"
    keys, label = lexicon.keys, f"for {article} {age}-year-old" if age else "for a baby"
    ages = [key for key in keys.with_role("age") if key.kind == "number" and key.span]
    bounds = [
        Filter(key=key.key, operator="<=", value=age, label=label)
        for key in ages
        if not keys.has_role(key, "most")
    ]
    for key in ages:
        if keys.has_role(key, "most") and key.span and key.span[0] < age:
            # An exclusion, since a product with no upper age suits any.
            outgrown = map(float, range(max(int(key.span[0]), 0), age))
            bounds.append(Filter.of(key.key, outgrown, exclude=True, label=f"for under {age}s"))
    return (marked(tuple(bounds), "age"),) if bounds else ()


def _nothing(group: str) -> Filter:
    return text_filter([group], f"{group}'s", "who")


def _marked(filters: Sequence[Filter | None]) -> tuple[Option, ...]:
    return tuple(marked((one,), "who") if one else () for one in filters)


def _labelled(lexicon: Lexicon, group: str) -> list[Filter]:
    """The ways in which the catalog labels a group, the one that covers most first."""
    forms, word, sizes = knowledge().labels[group], f"{group}'s", lexicon.kinds.sizes
    keys, unisex = set(map(squash, forms)), set(load("people")["unisex"])
    gender = lexicon.keys.gender
    if gender and group in OTHER:
        values = [v for v in gender.values.values() if squash(v.label) in keys | unisex]
        return [value_filter(gender.key, values, word)] if values else []
    found = []
    if texts := [form for form in forms if lexicon.vocabulary.with_words([squash(form)])]:
        count = len(set().union(*(lexicon.vocabulary.with_words([key]) for key in keys)))
        found.append((count, text_filter(texts, word, "who")))
    # Filing is deliberate where tags and descriptions are loose, so it counts double.
    if filed := [label for label in sizes if keys & set(lemmas(label))]:
        shared = [label for label in sizes if unisex & set(lemmas(label))]
        for labels in [filed, filed + shared] if shared else [filed]:
            one = category_filter(labels, word).model_copy(update={"label": word})
            found.append((2 * sum(sizes[label] for label in filed), one))
    if valued := [
        value for key in keys for value in lexicon.values.exact.get(key, ()) if value.key != "brand"
    ]:
        values = [value for value in valued if value.key == valued[0].key]
        found.append((2 * sum(value.products for value in values), value_filter(values[0].key, values, word)))
    return [one for _, one in sorted(found, key=lambda pair: -pair[0])]


def _labelled_share(lexicon: Lexicon) -> float:
    words, labels = lexicon.vocabulary, knowledge().labels
    if gender := lexicon.keys.gender:
        return sum(value.products for value in gender.values.values()) / max(len(words.entries), 1)
    keys = [squash(form) for group in OTHER for form in labels[group]]
    labelled = set().union(*(words.with_words([key]) | words.filed.get(key, set()) for key in keys))
    return len(labelled) / max(len(words.entries), 1)


def wearer(known: Lexicon, product: Record) -> str:
    """'women' or 'men', where its record says that it is for just one of them."""
    key = known.keys.gender
    detail = product.details.get(key.key) if key else None
    said = lemmas(" ".join([detail.text] if detail else [product.name, *product.categories]))
    people = (knowledge().people.get(squash(word)) for word in said)
    found = {person.gender for person in people if person and person.group and person.gender in OTHER}
    return found.pop() if len(found) == 1 else ""
