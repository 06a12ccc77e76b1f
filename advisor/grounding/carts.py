"""Reads what a message asks of the cart: for each product its quantity and variant."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from advisor.grounding.cart_spans import Item, count_in, items_in, with_counts
from advisor.grounding.fits import FITS, misfitting
from advisor.grounding.part import Part
from advisor.grounding.pointing import SEVERAL, Pointer, Refs, at_place, implied, places_in, point
from advisor.grounding.relatives import made_for, names_a_sibling, version_of
from advisor.language.frame import Span
from advisor.language.keys import UNITS
from advisor.language.knowledge import PACKAGING
from advisor.language.options import choose
from advisor.language.phrase import Phrase
from advisor.language.reading import CartItem, CartRequest, Relative, Target
from advisor.language.words.classes import ORDINALS
from catalog.search import Query, ranked
from shop.visit.state import changed

MOST_FITTING = 4
_FOR_OWN = "(?:for|fits?) (?:my|our|this|that|it)"
REST = r"rest|others|other (?:ones|things|stuff|items|\d)|else|remainder|remaining"
_STEPS: dict[str, Relative] = {
    "double|twice|doubled": "double",
    "fewer|less|minus": "fewer",
    "more|another|extra|additional|second|spare": "more",
}
_TRAILING = ("more", "extra", "fewer", "less")
_BY: dict[str, Relative] = {
    "up|increase|raise|bump|boost": "more",
    "down|decrease|reduce|lower|cut|drop": "fewer",
}
_SIZE_STEPS = {r"up|bigger|larger": 1, r"down|smaller": -1}


def _once(items: list[CartItem]) -> tuple[CartItem, ...]:
    """A product that is pointed at twice is added once, unless each time with its own number or variant."""
    found: list[CartItem] = []
    for item in items:
        last = found[-1] if found and found[-1].target.refs == item.target.refs else None
        if last and not (last.quantity and item.quantity) and not (last.words and item.words):
            found[-1] = changed(last, quantity=last.quantity or item.quantity, words=last.words or item.words)
        else:
            found.append(item)
    return tuple(found)


class CartReader:
    def __init__(self, part: Part, earlier: Sequence[Pointer] = (), kept: Sequence[Part] = ()) -> None:
        """`earlier` is what the message has pointed at, and `kept` its clauses on what stays."""
        self.part, self.scene, self.earlier, self.kept = with_counts(part), part.scene, list(earlier), kept
        self.guessed = False
        """Whether the words left open which lines are meant, or which way a count moves."""
        self.pointers: list[Pointer] = []

    def read(self) -> CartRequest:
        act, items = self.part.clause.act, items_in(self.part)
        if act == "empty" and not self.kept:
            return CartRequest(action="empty")
        if act in ("remove", "empty"):
            found = [one for item in items for one in self._removals(item)]
            return CartRequest(action="remove", items=tuple(found))
        if swap := self._swap(items) or self._other_version():
            return CartRequest(action="add", items=(swap,))
        if act == "add":
            found = [one for item in items for one in self._additions(item)]
            return CartRequest(action="add", items=_once(found))
        found = [self._described(item, target) for item in items for target in self._lines(item.ref, item)]
        return CartRequest(action="change", items=tuple(found))

    def _words(self, spans: Sequence[Span]) -> tuple[str, ...]:
        return tuple(word for span in spans for word in self.part.phrase(span.text).words)

    def _described(self, item: Item, found: CartItem) -> CartItem:
        """With its number and its variant."""
        counts = [self.part.phrase(span.text) for span in item.having("qty", "part")][-1:]
        variants = [self.part.phrase(span.text) for span in item.having("variant", "want")]
        trailing = [self.part.after(span).words[:1] for span in item.having("qty")]  # "one fewer"
        trailing += [self.part.phrase(item.ref.text).words[-1:]] if item.ref and counts else []
        beside = [self.part.phrase(word) for words in trailing for word in words if word in _TRAILING]
        steps = (how for one in (*counts, *beside) for words, how in _STEPS.items() if one.says(words))
        leads = (self.part.phrase(self.part.clause.between(None, span)) for span in item.having("qty"))
        if any(lead.says("by$") for lead in leads):
            steps = (how for words, how in _BY.items() if self.part.whole.says(words))
            self.guessed |= sum(map(self.part.whole.says, _BY)) != 1
        sizes = [
            step
            for one in variants
            for words, step in _SIZE_STEPS.items()
            if one.says(words) and not any(token.is_figure for token in one.tokens)
        ]
        shares = any(
            s.role == "part" or self.part.after(s).says("^(?:of$|for|to)|^of .* (?:to|for|into)")
            for s in item.having("qty", "part")
        )
        return changed(
            found,
            quantity=next(filter(lambda count: count is not None, map(count_in, counts)), None),
            relative=next(steps, ""),
            part=shares and bool(variants),
            size_step=sizes[0] if sizes and self.part.clause.act == "change" else 0,
            words=(*self._words(item.having("variant", "want")), *found.words),
            old_words=(*self._words(item.having("old")), *found.old_words),
        )

    def _additions(self, item: Item) -> Iterator[CartItem]:
        phrase = self.part.phrase(item.ref.text) if item.ref else None
        pointers, question = point(phrase, self.scene) if phrase else [], self.scene.asked("option")
        words = _variant_words(phrase) if phrase else ()
        in_hand = question.refs if question else self.scene.in_hand if self.scene.holds_one else ()
        in_hand = self.pointers[-1].refs if self.pointers and not question else in_hand
        elsewhere = any(one.in_view and one.refs and one.refs != in_hand for one in pointers)
        if phrase and not elsewhere and all(one.by == "description" for one in pointers):
            said = words or tuple(phrase.words)
            if any(choose(one, said).values for one in self.scene.records(in_hand)):
                pointers, words = [Pointer(in_hand, "pronoun")], said  # "the kilo bag"
        if phrase and len(pointers) == 1 and len(pointers[0].refs) > 1 and item.having("variant"):
            fuller = self.part.phrase(" ".join([phrase.typed, *(one.text for one in item.having("variant"))]))
            pointers = [one for one in point(fuller, self.scene) if one.refs] or pointers
        if not pointers and question and not (phrase and phrase.says(SEVERAL)):
            pointers = [Pointer(self._waiting_for(item), "pronoun")]
        elif not pointers and question:
            pointers = [Pointer(one.refs, "pronoun") for one in (question, *question.others)]
        counted = " ".join(span.text for span in item.having("qty"))
        several = phrase or (self.part.phrase(counted) if counted else None)
        pointers = (
            pointers
            or self.earlier
            or implied(self.scene, several if several and several.says(SEVERAL) else None)
        )
        if len(pointers) == 1 and len(pointers[0].refs) > 1 and self.part.whole.says(_FOR_OWN):
            fitting = made_for(pointers[0].refs, (*self.scene.in_hand, *self.scene.in_cart))
            pointers = [replace(pointers[0], refs=fitting or pointers[0].refs)]
        named = (one.refs for one in pointers if one.by == "name" and len(one.refs) == 1)
        self.guessed |= phrase is not None and any(
            names_a_sibling(one, phrase) for refs in named for one in self.scene.records(refs)
        )
        self.pointers += pointers
        for pointer in pointers:
            words += self._unmarked_variant(pointer.refs) if len(self.pointers) == 1 else ()
            every = (
                phrase is not None
                and phrase.says("both|all")
                and pointer.by == "description"
                and pointer.in_view
            )
            for target in [Target(refs=(ref,)) for ref in pointer.refs] if every else [pointer.target]:
                yield self._described(
                    item, CartItem(target=target, words=words if pointer.by != "place" else ())
                )

    def _unmarked_variant(self, refs: Refs) -> tuple[str, ...]:
        """A merchant's own name for a colour is known only from the product: 'in tiki'."""
        rest = self.part.without(*self.part.clause.spans).words
        led = (word for before, word in pairwise(rest) if before == "in" and len(word) > 2)
        return tuple(
            word for word in led if any(choose(one, [word]).values for one in self.scene.records(refs))
        )

    def _waiting_for(self, item: Item) -> Refs:
        """Of the products whose variant was asked, the first that comes in this one and has had no answer."""
        question, words = self.scene.state.question, self._words(item.having("variant", "want"))
        assert question is not None
        waiting = [one.refs for one in (question, *question.others)]
        taken = [pointer.refs for pointer in (*self.earlier, *self.pointers)]
        fitting = [
            refs for refs in waiting if any(choose(one, words).values for one in self.scene.records(refs))
        ]
        return next((refs for refs in fitting if refs not in taken), (fitting or waiting)[0])

    def _lines(self, span: Span | None, item: Item) -> list[CartItem]:
        """What a reference means in the cart. Words for a size or a colour choose among its lines."""
        scene, cart = self.scene, self.scene.state.cart
        phrase = self.part.phrase(span.text if span else "other" * self.part.whole.says("the other"))
        if len(phrase.words) == 1 and phrase.figures and span and self.part.before(span).says("of the$"):
            phrase = self.part.phrase("")  # "one of the three"
        if phrase.says(FITS) or (phrase.says("wrong") and misfitting(scene)):
            wrong = [one.line for one in misfitting(scene)]
            target = Target(refs=tuple(dict.fromkeys(line.ref for line in wrong)), words=phrase.text)
            return [CartItem(target=target, variants=tuple(line.variant for line in wrong))]
        if (
            not phrase.says(r"^\d\d+$|^[5-9]$")
            and (places := places_in(phrase, len(cart)))
            and not any(p.by == "name" and p.refs for p in point(phrase, scene, among=scene.in_cart))
        ):
            return [self._at(place, phrase) for place in places]
        pointers, words = point(phrase, scene, among=scene.in_cart), _variant_words(phrase)
        if pointers and not pointers[0].refs and phrase.tokens[-1].lemma in PACKAGING:  # "the tea tins"
            contents = self.part.phrase(phrase.text_at(range(len(phrase.words) - 1)))
            pointers = [one for one in point(contents, scene, among=scene.in_cart) if one.refs] or pointers
        every = phrase.says(SEVERAL) or self.part.whole.says("both|neither|of each")
        if not pointers and phrase.says("other"):
            others = tuple(ref for ref in scene.in_cart if all(ref not in p.refs for p in self.earlier))
            others = others if self.earlier else tuple(ref for ref in others if ref not in scene.state.focus)
            pointers = [Pointer(others, "pronoun")]
        if not pointers and (every or words or item.having("old")):
            named = tuple(ref for one in self.pointers for ref in one.refs)  # "the socks, both sizes"
            pointers = [Pointer(named or scene.in_cart, "pronoun", phrase.text * bool(words))]
        pointers = (
            pointers or [one for one in self.earlier if scene.any_in_cart(one.refs)] or self._meant(item)
        )
        self.pointers += pointers
        if (phrase.says("both") or self.part.whole.says("neither")) and sum(
            line.ref in pointers[0].refs for line in cart
        ) > 2:
            every = False  # which two?
        return [CartItem(target=one.target, old_words=words, every=every) for one in pointers]

    def _at(self, place: int, phrase: Phrase) -> CartItem:
        """In the cart's order, or in the list's where that leads to a line too. If they differ, either."""
        scene, cart = self.scene, self.scene.state.cart
        lines = [cart[place]] if -len(cart) <= place < len(cart) else []
        if scene.has_seen_listing and not self.part.whole.says(
            "cart|basket|bag|added|put in|items?|lines?|thing"
        ):
            listed = [line for line in cart if (line.ref,) == at_place(scene.listing, place)]
            lines = listed if listed and (place >= 0 or not lines) else lines
        target = Target(refs=tuple(dict.fromkeys(line.ref for line in lines)), words=phrase.text)
        self.pointers.append(Pointer(target.refs, "place"))
        return CartItem(target=target, variants=tuple(line.variant for line in lines))

    def _meant(self, item: Item) -> list[Pointer]:
        """For 'it' or no word at all: the line in focus, else those that the command could apply to."""
        scene, refs = self.scene, self.scene.in_cart
        if words := self._words(item.having("variant", "want")):
            offering = [one.ref for one in scene.records(refs) if choose(one, words).values]
            refs = tuple(offering) or refs
        elif item.having("qty") and self.part.clause.act == "remove":
            refs = tuple(dict.fromkeys(line.ref for line in scene.state.cart if line.quantity > 1)) or refs
        focus = tuple(ref for ref in scene.focus_in_cart if ref in refs)
        if not focus and scene.studies_one and self.part.clause.act == "remove":
            self.guessed = True  # "it" may be the product in view, which isn't in the cart
        return [Pointer(focus or refs, "pronoun")]

    def _removals(self, item: Item) -> list[CartItem]:
        phrase = self.part.phrase(item.ref.text if item.ref else "rest" * self.part.whole.says(REST))
        staying = [(self.part, span) for span in self.part.clause.having("not")]
        staying += [(one, span) for one in self.kept for span in one.clause.having("ref")]
        kept = [one for part, span in staying for one in CartReader(part)._lines(span, Item())]
        unnamed, spares = (
            [one for one in self.kept if not one.clause.having("ref")],
            bool(staying or self.kept),
        )
        whole = phrase.says(SEVERAL) or not item.ref
        rest = phrase.says(REST) and not phrase.says(r"(?!the |all |everything )\w+ rest")  # a spoon rest
        if not (rest or (spares and whole and not item.others) or self.part.clause.act == "empty"):
            found = [self._described(item, one) for one in self._lines(item.ref, item)]
            self.guessed |= any(
                one.target.refs == other.target.refs and not other.old_words and one.quantity is None
                for one in found
                for other in kept
            )
            return [
                changed(one, old_words=(*one.old_words, *one.words), words=(), part=False) for one in found
            ]
        spared = kept + [one for part in unnamed for one in CartReader(part)._lines(None, Item())]
        if lost := [one for one in spared if not one.target.refs]:
            return lost  # what is to stay can't be found, so nothing goes
        self.guessed |= not (
            spares
            and (phrase.words or self.part.clause.act == "empty")
            and all(len(one.target.refs) == 1 or one.target.words for one in spared)
        )
        spared = spared or [CartItem(target=Target(refs=self.scene.focus_in_cart))]
        bound = next(
            (one.refs for one in point(phrase, self.scene, among=self.scene.in_cart)), self.scene.in_cart
        )
        return [CartItem(target=Target(refs=bound), every=True, sparing=tuple(spared))]

    def _swap(self, items: list[Item]) -> CartItem | None:
        """Another product in place of one in the cart."""
        part, scene, clause = self.part, self.scene, self.part.clause
        spans = clause.having("ref", "kind", "old", "variant")
        if not scene.in_cart or not (
            clause.act == "change" or clause.having("old") or part.whole.says("instead")
        ):
            return None
        if any(part.phrase(span.text).says(FITS) for span in spans[-1:]) and (wrong := misfitting(scene)):
            rule, line, accessory, _, main = wrong[-1]
            query = Query(main.matches(rule.key, accessory.product.categories))
            target = Target(refs=tuple(ranked(query, MOST_FITTING).refs), words="one that fits")
            words = tuple(str(value).lower() for value in main.values(rule.key) if line.ref in target.refs)
            old = CartItem(target=Target(refs=(line.ref,)), variants=(line.variant,))
            return CartItem(
                target=Target(refs=(line.ref,)) if words else target,
                words=words,
                replaces=old.target,
                variants=old.variants,
            )
        held = scene.records(scene.in_cart)
        for span in reversed([span for span in spans if span.role != "old"]):
            phrase = part.phrase(span.text)
            unknown = phrase.loose or phrase.says("|".join(ORDINALS))
            if span.role == "variant" and (
                not unknown or any(choose(one, phrase.words).values for one in held)
            ):
                continue
            new = point(phrase, scene)[:1]
            if not (new and new[0].refs) or any(
                one.refs for one in point(phrase, scene, among=scene.in_cart) if one.by != "place"
            ):
                continue
            if scene.any_in_cart(new[0].refs) or (
                new[0].by == "place" and len(spans) == 1 and clause.having("qty")
            ):
                continue
            others = [one for one in spans if one is not span and one.role != "variant"]
            old = self._lines(others[0] if others else None, Item())[0]
            rest = Item(
                others=[s for item in items for s in item.others if s is not span and s.role != "old"]
            )
            swap = CartItem(
                target=new[0].target, replaces=old.target, old_words=old.old_words, variants=old.variants
            )
            return self._described(rest, swap)
        return None

    def _other_version(self) -> CartItem | None:
        """A line's colour or size may be a product of its own."""
        part, scene = self.part, self.scene
        spans = part.clause.having("ref", "variant", "want")
        named = [one for one in part.clause.having("ref", "old") if one not in spans[-1:]]
        if part.clause.act != "change" or not spans or part.clause.having("qty", "part"):
            return None
        wanted, lines = part.phrase(spans[-1].text), CartReader(part)
        meant: Sequence[Span | None] = named or (None,)
        found = (lines._lines(one, Item())[0].target for one in meant)
        old = next((one for one in found if len(one.refs) == 1), None)
        if not old or any(choose(one, wanted.words).values for one in scene.records(old.refs)):
            return None
        new = version_of(old.refs[0], wanted)
        self.guessed |= bool(new) and (not named or scene.any_in_cart((new,)))
        return CartItem(target=Target(refs=(new,)), replaces=old) if new else None


def _variant_words(phrase: Phrase) -> tuple[str, ...]:
    """Those of a description that may name a size, a colour or another option."""
    if phrase.graded and phrase.graded.nouns == ("price",):
        return ()
    keys = phrase.lexicon.keys.schema.keys
    valued = [
        t for t in phrase.having("value", "style") if any(keys[one[-1].key].option for one in t.sense.options)
    ]
    places = {place for term in (*phrase.having("size", "color"), *valued) for place in term.places}
    places |= {
        place
        for figure in phrase.figures
        if not figure.is_money and phrase.words[figure.places.start] != "one" and not phrase.says(SEVERAL)
        for place in figure.places
    }
    places |= set(phrase.graded.places if phrase.graded and "size" in phrase.graded.nouns else ())
    places |= {at for at, word in enumerate(phrase.words) if word in UNITS and len(word) > 2}
    return tuple(phrase.word(place) for place in sorted(places))
