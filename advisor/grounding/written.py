"""Wishes that no value of the catalog's stands for, and that are sought in the listings as they are said."""

import re

from advisor.grounding.names import name_in
from advisor.grounding.part import Part
from advisor.language.filtering import mention_filter, text_filter
from advisor.language.frame import Span
from advisor.language.knowledge import knowledge, squash
from advisor.language.lexicon import lexicon
from advisor.language.reading import Option
from advisor.language.sense import HEADS, Sense
from catalog.filters import MOST_VALUES
from catalog.search import count_each
from catalog.text import singular


def as_written(part: Part, span: Span, named: Option) -> Sense | None:
    """Words that the listings of this kind have side by side are one wish: 'oat milk'.

    `named` finds the kind that the clause names. With none, the kind is the one being searched.
    """
    if origin := _origin(part, span):
        return origin
    phrase = part.phrase(span.text)
    kind = named or tuple(one for one in part.scene.state.search.filters if one.names_kind)
    if (share := _share(part, span)) and count_each([(*kind, *share.options[0])])[0]:
        return share
    if kind and _picks_out(part, span, kind, named=bool(named)):
        text = phrase.text
        options: tuple[Option, ...] = ((text_filter([text], "", "name"),), (mention_filter(text),))
    elif _is_one_wish(part, span) and (kind or span.role != "want" or not name_in(phrase)):
        text = span.text.lower()
        options = ((mention_filter(text),),)
    else:
        return None
    found = lexicon().mentions(text) and count_each([(*kind, *options[-1])])[0]
    return Sense("name", text, options, weak=True) if found else None


def _origin(part: Part, span: Span) -> Sense | None:
    """Where no column has the country, a description may say 'made in' it."""
    found = re.fullmatch(r"made in (?:the )?(.+)|(.+)[ -]made", span.text.lower())
    place = (found[1] or found[2]) if found else span.text if part.whole.says("made") else ""
    forms = knowledge().places.get(squash(place), ())
    if not forms or any(map(lexicon().values.options, forms)):
        return None
    written = [f"made in {article}{form}" for form in forms for article in ("", "the ")]
    return Sense("word", span.text, ((text_filter(written, span.text, "origin"),),))


def share_in(text: str) -> tuple[int, tuple[str, ...]] | None:
    """The percentage and the names of the material, if it is just '80% wool' or 'pure wool'."""
    found = re.fullmatch(r"(?:(\d{1,3}) ?(?:%|per ?cent)|pure|all)(?: pure)? (.+)", text.lower())
    names = knowledge().materials.get(squash(found[2])) if found else None
    return (int(found[1] or 100), names) if found and names else None


def _share(part: Part, span: Span) -> Sense | None:
    if span.role != "want" or not (found := share_in(span.text)):
        return None
    (least, names), more = found, part.before(span).says("(?:at least|over|more than|minimum)$")
    forms = [f"{share}% {name}" for name in names for share in range(least, 101 if more else least + 1)]
    forms += [f"pure {name}" for name in names if more or least == 100]
    label = f"{'at least ' * more}{least}% {names[0]}"
    return Sense("word", label, ((text_filter(forms[:MOST_VALUES], label, "material"),),))


def _is_one_wish(part: Part, span: Span) -> bool:
    """Whether it has several words, and the catalog's values explain none of them."""
    phrase = part.phrase(span.text)
    valued = [term for term in phrase.terms if term.sense.options and term.role not in (*HEADS, "size")]
    if tuple(map(singular, phrase.words)) in lexicon().vocabulary.pairs:  # titles have it as it is said
        valued = [term for term in valued if term.sense.options[0][-1].key != "text"]
    told = span.role == "need" and " " in span.text
    return len(phrase.words) > 1 and bool(phrase.loose) and not (valued or told)


def _picks_out(part: Part, span: Span, kind: Option, *, named: bool) -> bool:
    """Whether it only says which of this kind: what they have, or are to be for."""
    phrase, lead = part.phrase(span.text), part.before(span)
    others, personal = (
        phrase.having(*HEADS, "style"),
        any(t.sense.use or t.sense.person for t in phrase.terms),
    )
    if span.role == "not" or phrase.graded or personal:
        return False
    if named:
        leads = any(kind.start == span.end + 1 for kind in part.clause.having("kind"))
        served = not leads and lead.says(r"(?:for|fits?)(?: my| our| an?| the| his| her)?$")
        return served and (bool(others) or (span.role == "want" and not phrase.terms))
    if span.role == "need" and not part.clause.having("kind") and len(phrase.words) == len(phrase.loose) <= 2:
        return True  # it is all that the message adds
    picked = part.after(span).says("^ones?") or lead.says("ones? (?:for|with)$")
    had = span.role == "want" and lead.says("(?<!i )(?<!you )(?:have|has|with|needs)(?: an?)?$")
    shelves = [(*kind, *one) for term in others for one in term.sense.options if one[-1].key == "category"]
    return (picked or had) and len(others) == len(phrase.terms) > 0 and not any(count_each(shelves))
