"""Reads what a message asks of the cart."""

from itertools import pairwise

from advisor.language.parts.cart_items import CartItems
from advisor.language.pointing.pointer import Pointer
from advisor.language.pointing.references import References
from advisor.language.reading import CartAction, CartItem, CartRequest, Target
from advisor.language.words.classes import INDEFINITE
from advisor.language.words.span import Span

_WHOLE_CART: dict[str, CartAction] = {"cart_view": "view", "cart_empty": "empty", "checkout": "checkout"}


class CartReader:
    def __init__(self, references: References) -> None:
        self.references, self.message, self.scene = references, references.message, references.scene
        self.items = CartItems(references)

    def read(self, act: str, span: Span, earlier: list[Pointer]) -> CartRequest:
        """`earlier` are the products that the message has already pointed at."""
        if act in _WHOLE_CART:
            return CartRequest(action=_WHOLE_CART[act])
        pointers = self.references.explicit(span, cart_first=act != "cart_add")
        if act == "cart_remove":
            return self._removal(span, pointers, earlier)
        if replacement := self._replacement(span, act):
            return CartRequest(action="add", items=(replacement,))
        if act == "cart_add" or any(p.is_direct and not self.scene.any_in_cart(p.refs) for p in pointers):
            pointers = self._with_unnamed(span, [self._in_store(self._if_seen(p)) for p in pointers])
            pointers = pointers or earlier or self._indefinite(span) or self.references.implied(span)
            return CartRequest(action="add", items=self.items.read(span, pointers))
        pointers = [pointer for pointer in pointers if self.scene.any_in_cart(pointer.refs)]
        if len(self.message.amounts_in(span)) <= 1:
            pointers = pointers[:1]
        return CartRequest(action="change", items=self._lines(span, pointers or earlier))

    def _if_seen(self, pointer: Pointer) -> Pointer:
        unseen = pointer.by == "place" and not self.scene.has_seen_listing
        return Pointer(pointer.span, (), "place") if unseen else pointer

    def _in_store(self, pointer: Pointer) -> Pointer:
        """What is not in view is sought among the kind being searched, and then anywhere."""
        mentions = self.message.mentions_in(pointer.span)
        if (
            pointer.refs
            or pointer.by != "description"
            or not self.message.mentions_in(pointer.span, "kind", "name")
        ):
            return pointer
        if self.message.amounts_in(pointer.span):
            return pointer
        kind = tuple(one for one in self.scene.state.search.filters if one.key == "category")
        find = self.references.descriptions.in_catalog
        return Pointer(pointer.span, find(mentions, kind) or find(mentions), "description")

    def _with_unnamed(self, span: Span, pointers: list[Pointer]) -> list[Pointer]:
        """In 'a teapot and the blue mug', the teapot is asked for too."""
        joints = [place for place in span.places if self.message.word(place) in ("and", "plus")]
        found = list(pointers)
        for start, end in pairwise([span.start, *joints, span.end]) if pointers else ():
            part = Span(start, end)
            heads = [] if any(part.overlaps(p.span) for p in pointers) else self._indefinite(part)
            sold = self.message.subjects_in(part, "kind")
            found += [head for head in heads if sold and self.message.says(part, *INDEFINITE)]
        return sorted(found, key=lambda pointer: pointer.span)

    def _removal(self, span: Span, pointers: list[Pointer], earlier: list[Pointer]) -> CartRequest:
        if pointers and self.message.cues.has("all_but", span):
            kept = {ref for pointer in pointers for ref in pointer.refs}
            if kept:
                others = (ref for ref in self.scene.in_cart if ref not in kept)
                return CartRequest(
                    action="remove", items=tuple(CartItem(target=Target(refs=(ref,))) for ref in others)
                )
        if not pointers and self.message.cues.has("all_shown", span):
            return CartRequest(action="empty")
        items = self._lines(span, pointers or earlier)
        if fewer := tuple(item for item in items if item.quantity and item.relative):
            fewer = tuple(item.model_copy(update={"relative": "fewer"}) for item in fewer)
            return CartRequest(action="change", items=fewer)
        return CartRequest(action="remove", items=items)

    def _lines(self, span: Span, pointers: list[Pointer]) -> tuple[CartItem, ...]:
        held = Pointer(
            Span(span.start, span.start), self.scene.focus_in_cart or self.scene.in_cart, "pronoun"
        )
        counted = {amount.span.end for amount in self.message.amounts_in(span)}
        for kind in self.message.subjects_in(span, "kind"):  # "two mugs" is no count of the teapot
            if kind.span.start in counted and not self.message.cues.starting("count_after", kind.span.start):
                refs = self.references.descriptions.products([kind], cart_first=True)
                held = Pointer(kind.span, refs, "description")
        return self.items.read(span, pointers or [held], changing=True)

    def _indefinite(self, span: Span) -> list[Pointer]:
        """'Add a green mug' names a product as surely as 'the green mug' does, or fails to."""
        heads = self.message.subjects_in(span, "kind", "brand", "unsold")
        heads = [head for head in heads if self.message.after(head.span) != "of"]
        if not heads or self.references.pronoun(Span(span.start, heads[0].span.start)):
            return []
        phrase = Span(heads[0].span.start, heads[-1].span.end)
        descriptions, sold = self.references.descriptions, all(head.role == "kind" for head in heads)
        refs = descriptions.products(heads) or (descriptions.in_catalog(heads) if sold else ())
        return [Pointer(phrase, refs, "description")]

    def _replacement(self, span: Span, act: str) -> CartItem | None:
        """Another product in place of one in the cart."""
        message, scene = self.message, self.scene
        swapping = message.cues.has("mistake") or (
            act == "cart_change" and message.cues.has("swapping", span)
        )
        if not (swapping and scene.in_cart):
            return None
        pointers = [p for p in self.references.explicit(span) if p.by != "description" or len(p.refs) == 1]
        held = [p for p in self.references.explicit(span, cart_first=True) if scene.any_in_cart(p.refs)]
        # A description that fits a line of the cart means that line, whatever else is in view.
        pointers = [p for p in pointers if p.by != "description" or all(p.span != one.span for one in held)]
        new = [pointer for pointer in pointers if pointer.refs and not scene.any_in_cart(pointer.refs)][-1:]
        if not new:
            return None
        old = [pointer for pointer in held if pointer.span != new[0].span]
        if not old and scene.state.activity != "cart" and act != "cart_change":
            return None
        replaces = old[0].target(message) if old else Target(refs=scene.focus_in_cart or scene.in_cart[-1:])
        return self.items.read(span, new)[0].model_copy(update={"replaces": replaces})
