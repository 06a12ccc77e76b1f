"""Adds, removes, changes and totals. It asks for whatever is missing, and never guesses."""

from advisor import pointing
from advisor.agent import Agent, Fact, Finding, Phase, Turn, fact
from advisor.language.options import choose, next_size
from advisor.language.reading import CartItem, CartRequest, Target
from advisor.variants import Settling, settle
from catalog.records import Record, record
from shop import cart
from shop.advice import Link
from shop.describing import listed
from shop.store import money
from shop.visit import commands as c
from shop.visit.values import CartLine, Question, VisitState

CHECKOUT = Link(text="Go to checkout", url="/checkout/")


class Cart(Agent):
    name = "cart"
    phase = Phase.EXECUTOR

    def applies(self, turn: Turn) -> bool:
        return bool(turn.reading.cart)

    def run(self, turn: Turn) -> Finding:
        clerk = _Clerk(turn.before)
        for request in turn.reading.cart:
            clerk.take(request)
        if turn.reading.size_scale and not turn.reading.searching:
            clerk.facts.append(fact("size_scale", scale=turn.reading.size_scale))
        return clerk.finding()


class _Clerk:
    def __init__(self, state: VisitState) -> None:
        self.state = state
        self.commands: list[c.Command] = []
        self.facts: list[Fact] = []
        self.links: list[Link] = []
        self.asking: Finding | None = None
        self.totalling = False

    def finding(self) -> Finding:
        changes = any(isinstance(command, c.CartCommand) for command in self.commands)
        if self.totalling and not changes:  # after a change, the total is worded from what was committed
            self._describe()
        asking = self.asking or Finding()
        return Finding(
            commands=(*self.commands, *asking.commands),
            facts=(*asking.facts, *self.facts),
            question=asking.question,
            suggestions=asking.suggestions,
            picks=asking.picks,
            links=tuple(self.links),
            outcome="question" if self.asking and not changes and not self.facts else "cart",
        )

    def take(self, request: CartRequest) -> None:
        if request.action in ("view", "checkout"):
            self.totalling = True
            if self.state.cart:
                self.links = [Link(text="Your cart", url="/cart/"), CHECKOUT]
                self.facts += [fact("checkout")] if request.action == "checkout" else []
        elif request.action != "add" and not self.state.cart:
            self.facts.append(fact("cart_empty"))
        elif request.action == "empty":
            self.commands.append(c.EmptyCart())
        else:
            earlier = self.state.question if request.answering else None
            handle = {"add": self._add, "remove": self._remove, "change": self._change}[request.action]
            for item in request.items:
                handle(item, earlier)

    def _describe(self) -> None:
        priced = cart.priced(self.state.cart)
        lines = [_in_words(one) for one in priced.lines]
        self.facts += (
            [fact("cart_lines", lines=listed(lines)), fact("cart_total", total=money(priced.total))]
            if lines
            else [fact("cart_empty")]
        )

    def _which(self, target: Target, action: str, item: CartItem) -> None:
        question = Question(about="product", action=action, quantity=item.quantity, words=item.words)
        if self.asking and action == "add" and target.words and target.refs:
            self.facts.append(fact("not_added", name=f"“{target.words}”"))
        elif self.asking and target.words and not target.refs:
            self.facts.append(fact("no_such_product", words=target.words))
        self.asking = self.asking or pointing.which(target, self.state, question)

    def _add(self, item: CartItem, earlier: Question | None) -> None:
        product = record(item.target.refs[0]) if len(item.target.refs) == 1 else None
        if product is None:
            return self._which(item.target, "add", item)
        old = next(
            (line for line in reversed(self.state.cart) if item.replaces and line.ref in item.replaces.refs),
            None,
        )
        quantity = (
            item.quantity
            if item.quantity is not None
            else (earlier and earlier.quantity) or (old and old.quantity) or 1
        )
        if quantity < 1:
            return self._which(item.target, "add", item.model_copy(update={"quantity": None}))
        words = (*item.words, *(earlier.words if earlier else ()))
        held = [line for line in self.state.cart if line.ref == product.ref]
        alike = item.relative == "more" or "same" in item.words
        known = earlier.options if earlier else held[-1].options if held and alike else {}
        replaces = old.variant if old else earlier.replaces if earlier else None
        return self._put(product, settle(product, words, known, self.state), quantity, replaces)

    def _put(self, product: Record, settling: Settling, quantity: int, replaces: int | None) -> None:
        self.facts += settling.facts
        if variant := settling.variant:
            addition = c.AddToCart(
                ref=product.ref,
                variant=variant.id,
                options=variant.options,
                quantity=quantity,
                replaces=replaces,
            )
            self.commands += [c.Focus(refs=(product.ref,), activity="cart"), addition]
            return
        self.commands.append(c.Focus(refs=(product.ref,), activity="cart"))
        if settling.values and self.asking:
            self.facts.append(fact("not_added", name=product.name))
        elif settling.values:
            question = Question(
                about="option",
                action="add",
                refs=(product.ref,),
                options=settling.options,
                quantity=quantity,
                replaces=replaces,
            )
            self.asking = Finding(
                commands=(c.Ask(question=question),),
                question=fact(
                    "ask_option",
                    key=settling.option.lower(),
                    name=product.name if quantity == 1 else f"{quantity} × {product.name}",
                    values=listed(settling.values, "or"),
                ),
                suggestions=tuple(settling.values),
            )

    def _lines(self, item: CartItem, words: tuple[str, ...], action: str) -> list[CartLine]:
        """The lines of the one product that is meant, narrowed by any size or colour that was named."""
        lines = [line for line in self.state.cart if line.ref in item.target.refs]
        if not lines:
            self.facts.append(
                fact("not_in_cart", words=f"“{item.target.words}”" if item.target.words else "that")
            )
            return []
        named = [line for line in lines if _is_named(line, words)]
        lines = named or lines
        refs = tuple(dict.fromkeys(line.ref for line in lines))
        if len(refs) > 1 and not (action == "remove" and item.every):
            self._which(Target(refs=refs), action, item)
            return []
        return lines

    def _remove(self, item: CartItem, earlier: Question | None) -> None:
        for line in self._lines(item, (*item.words, *item.old_words), "remove"):
            self.commands.append(c.RemoveFromCart(ref=line.ref, variant=line.variant))

    def _change(self, item: CartItem, earlier: Question | None) -> None:
        other = [line for line in self.state.cart if line.quantity != item.quantity]
        settled = all(
            line.quantity == item.quantity for line in self.state.cart if line.ref in item.target.refs
        )
        if not item.target.words and not item.relative and item.quantity and settled and len(other) == 1:
            item = item.model_copy(
                update={"target": Target(refs=(other[0].ref,))}
            )  # the only one that would change
        if earlier:
            item = item.model_copy(update={"quantity": earlier.quantity, "words": earlier.words})
        lines = self._lines(
            item,
            item.old_words or (item.words if item.quantity is not None or item.relative else ()),
            "change",
        )
        product = record(lines[-1].ref) if lines else None
        if product is None:
            return
        line, step = lines[-1], item.quantity or 1
        quantities = {
            "more": line.quantity + step,
            "fewer": line.quantity - step,
            "double": line.quantity * 2,
        }
        quantity = quantities.get(item.relative, line.quantity if item.quantity is None else item.quantity)
        if item.size_step:
            if not (size := next_size(product, line.options, item.size_step)):
                wanted = "a larger size" if item.size_step > 0 else "a smaller size"
                self.facts.append(fact("no_such_variant", name=product.name, wanted=wanted))
                return
            item = item.model_copy(update={"words": ("size", *size.lower().split())})
        chosen = choose(product, item.words)
        if chosen.missing or any(
            line.options.get(name) not in values for name, values in chosen.values.items()
        ):
            adding = item.relative == "more"  # "another in red" keeps the first
            settling = settle(product, item.words, line.options, self.state)
            self._put(
                product, settling, step if adding else max(quantity, 1), None if adding else line.variant
            )
        elif quantity < 1:
            self.commands.append(c.RemoveFromCart(ref=line.ref, variant=line.variant))
        elif quantity != line.quantity or item.quantity is not None:
            self.commands += [
                c.Focus(refs=(line.ref,), activity="cart"),
                c.SetQuantity(ref=line.ref, variant=line.variant, quantity=quantity),
            ]
        else:
            self.asking = self.asking or Finding(
                commands=(c.Focus(refs=(line.ref,), activity="cart"),),
                question=fact("ask_change", name=product.name),
            )


def _is_named(line: CartLine, words: tuple[str, ...]) -> bool:
    product = record(line.ref) if words else None
    chosen = choose(product, words).values if product else {}
    return bool(chosen) and all(line.options.get(name) in values for name, values in chosen.items())


def _in_words(one: cart.PricedLine) -> str:
    cost = "no longer sold" if one.price is None else money(one.total)
    return f"{one.line.quantity} × {cart.title(one.name, one.line.options)} ({cost})"
