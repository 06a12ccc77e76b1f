"""Adds, removes, changes and totals. It asks for whatever is missing or unsure, and never guesses."""

from collections.abc import Sequence

from advisor import pointing
from advisor.agent import Agent, Fact, Finding, Phase, Turn, fact
from advisor.language.options import choose, next_size
from advisor.language.reading import CartItem, CartRequest
from advisor.replies import translations
from advisor.variants import Settling, settle
from advisor.wording import in_a_list, part
from catalog.records import Record, record
from shop import cart
from shop.advice import Link
from shop.store import money
from shop.visit import commands as c
from shop.visit.state import changed, preview
from shop.visit.values import CartLine, Question, VisitState

CHECKOUT = Link(text="Go to checkout", url="/checkout/")
MOST_OFFERED = 5


class Cart(Agent):
    name = "cart"
    phase = Phase.EXECUTOR

    def applies(self, turn: Turn) -> bool:
        return bool(turn.reading.cart)

    def run(self, turn: Turn) -> Finding:
        clerk = _Clerk(turn.before, turn.language)
        for request in turn.reading.cart:
            clerk.take(request)
        lost = any(one.kind == "not_in_cart" for one in clerk.facts)
        if lost or not all(request.sure for request in turn.reading.cart):
            clerk.ask_back()
        if turn.reading.size_scale and not turn.reading.searching:
            clerk.facts.append(fact("size_scale", scale=turn.reading.size_scale))
        return clerk.finding()


def changes_for(requests: Sequence[CartRequest], state: VisitState) -> list[c.CartCommand]:
    """What these requests would do to the cart, were they sure."""
    clerk = _Clerk(state)
    for request in requests:
        clerk.take(request)
    return [command for command in clerk.commands if isinstance(command, c.CartCommand)]


def is_misnamed(requests: Sequence[CartRequest], state: VisitState) -> bool:
    """Whether they name a line by a size or a colour that none of that product's lines has."""
    items = (item for request in requests if request.action != "add" for item in request.items)
    verdicts = (
        [_is_named(one, item.old_words) for one in state.cart if one.ref in item.target.refs]
        for item in items
    )
    return any(set(own) == {False} for own in verdicts)


class _Clerk:
    def __init__(self, state: VisitState, language: str = "en") -> None:
        self.start, self.language = state, language
        self.commands: list[c.Command] = []
        self.facts: list[Fact] = []
        self.links: list[Link] = []
        self.asking: Finding | None = None
        self.unsettled: list[tuple[Question, Record, Settling]] = []
        self.answered: set[str] = set()
        self.totalling = False

    @property
    def state(self) -> VisitState:
        """With the cart as the commands so far leave it."""
        return changed(self.start, cart=preview(self.start, self.commands).cart)

    def finding(self) -> Finding:
        question = self.start.question
        for one in (question, *question.others) if question and self.answered else ():
            if one.refs[0] not in self.answered and (product := record(one.refs[0])):
                self._put(product, settle(product, (), one.options, self.start), one)
        changes = any(isinstance(command, c.CartCommand) for command in self.commands)
        if self.totalling and not changes:  # after a change, the total is worded from what was committed
            self._describe()
        if self.asking:
            self.facts += [fact("not_added", name=product.name) for _, product, _ in self.unsettled]
        asking = self.asking or self._ask_options()
        return Finding(
            commands=(*self.commands, *map(self._in_its_language, asking.commands)),
            facts=(*asking.facts, *self.facts),
            question=asking.question,
            suggestions=asking.suggestions,
            picks=asking.picks,
            links=tuple(self.links),
            outcome="question" if asking.question and not changes and not self.facts else "cart",
        )

    def take(self, request: CartRequest) -> None:
        question = self.start.question
        if request.action in ("view", "checkout"):
            self.totalling = True
            if self.state.cart:
                self.links = [Link(text="Your cart", url="/cart/"), CHECKOUT]
                self.facts += [fact("checkout")] if request.action == "checkout" else []
        elif request.action == "offer" and question:
            self.commands += c.BATCH.validate_python(question.offers[request.offer])
        elif request.action != "add" and not self.state.cart:
            self.facts.append(fact("cart_empty"))
        elif request.action == "empty":
            self.commands.append(c.EmptyCart())
        else:
            handle = {"add": self._add, "remove": self._remove, "change": self._change}[request.action]
            for item in request.items:
                handle(item, self._earlier(item) if request.answering else None)

    def ask_back(self) -> None:
        """All the changes wait for a yes, since half of a message may be worse than none of it."""
        if words := self._in_words():
            offers = {self._part("button_yes"): c.BATCH.dump_python(self.commands, mode="json")}
            self.commands = []
            self.facts += [fact("not_done", change=words)] if self.asking else []
            self.asking = self.asking or Finding(
                commands=(c.Ask(question=Question(about="confirm", offers=offers)),),
                question=fact("ask_confirm", change=words),
                suggestions=(*offers, self._part("button_no")),
            )

    def _earlier(self, item: CartItem) -> Question | None:
        """The question that this answers."""
        question = self.start.question
        if question is None or question.about != "option":
            elsewhere = question and question.refs and set(question.refs).isdisjoint(item.target.refs)
            return None if elsewhere else question
        asked = next((one for one in (question, *question.others) if one.refs == item.target.refs), None)
        if asked and asked.refs[0] in self.answered:  # the count that was waiting is being shared out
            return changed(asked, quantity=1, replaces=None)
        self.answered.update(asked.refs if asked else ())
        return asked

    def _in_its_language(self, command: c.Command) -> c.Command:
        if isinstance(command, c.Ask) and command.question and self.language in translations():
            return c.Ask(question=changed(command.question, language=self.language))
        return command

    def _part(self, kind: str, **slots: object) -> str:
        return part(fact(kind, **slots), self.language)

    def _listed(self, items: Sequence[str], joint: str = "and") -> str:
        return in_a_list(items, joint, self.language)

    def _in_words(self) -> str:
        names = {line.variant: _title(line) for line in self.start.cart}
        held = {line.variant: line.quantity for line in self.start.cart}
        words = []
        for command in self.commands:
            match command:
                case c.AddToCart(ref=ref, options=options, quantity=count, replaces=old) if product := record(
                    ref
                ):
                    item = f"{count} × " * (count > 1) + cart.title(product.name, options)
                    kind = "do_swap" if old in names else "do_add"
                    leaving = (
                        f"{count if command.part else held[old]} × " if old and held.get(old, 0) > 1 else ""
                    )
                    words.append(self._part(kind, item=item, old=f"{leaving}{names.get(old or 0)}"))
                case c.SetQuantity(variant=variant, quantity=count):
                    words.append(self._part("do_count", count=count, item=names.get(variant, "that")))
                case c.RemoveFromCart(variant=int(variant)):
                    words.append(self._part("do_remove", item=names.get(variant, "that")))
                case c.EmptyCart():
                    words.append(self._part("do_empty"))
        return self._listed(words)

    def _describe(self) -> None:
        priced = cart.priced(self.state.cart)
        lines = [
            f"{one.line.quantity} × {cart.title(one.name, one.line.options)} "
            f"({'no longer sold' if one.price is None else money(one.total)})"
            for one in priced.lines
        ]
        self.facts += (
            [fact("cart_lines", lines=self._listed(lines)), fact("cart_total", total=money(priced.total))]
            if lines
            else [fact("cart_empty")]
        )

    def _add(self, item: CartItem, earlier: Question | None) -> None:
        old = self._lines(changed(item, target=item.replaces)) if item.replaces else []
        if item.replaces and len(old) != 1:
            self.facts += [fact("which_to_replace")] if old else []
            return
        waiting = earlier or Question(about="option")
        counts = (item.quantity, waiting.quantity, old[0].quantity if old else 1)
        asked = changed(
            waiting,
            quantity=next(count for count in counts if count is not None),
            replaces=old[0].variant if old else waiting.replaces,
            part=waiting.part or item.part,
        )
        target, words = item.target, (*item.words, *waiting.words)
        product = record(target.refs[0]) if len(target.refs) == 1 else None
        if product and asked.quantity:
            held = [line for line in self.state.cart if line.ref == product.ref]
            alike = held and (item.relative == "more" or "same" in item.words)
            self._put(
                product,
                settle(product, words, held[-1].options if alike else waiting.options, self.start),
                asked,
            )
        elif product:
            self.facts.append(fact("unchanged"))
        elif not self.asking:
            question = changed(asked, about="product", action="add", words=words, options={}, others=())
            self.asking = pointing.which(target, self.start, question, self.language)
        elif target.words:
            self.facts.append(
                fact("not_added", name=f"“{target.words}”")
                if target.refs
                else fact("no_such_product", words=target.words)
            )

    def _put(self, product: Record, settling: Settling, asked: Question) -> None:
        """`asked` holds the quantity, and the line that is replaced."""
        self.facts += settling.facts
        self.commands += _putting(product, settling, asked)
        if settling.values:
            waiting = changed(
                asked, about="option", action="add", refs=(product.ref,), options=settling.options
            )
            self.unsettled.append((changed(waiting, words=(), others=()), product, settling))

    def _ask_options(self) -> Finding:
        if not self.unsettled:
            return Finding()
        (first, _, settling), *others = self.unsettled
        asked = [
            fact(
                "ask_option" if one is first else "ask_option_too",
                key=own.option.lower(),
                name=product.name if one.quantity == 1 else f"{one.quantity} × {product.name}",
                values=self._listed(own.values, "or"),
            )
            for one, product, own in self.unsettled
        ]
        question = changed(first, others=tuple(one for one, _, _ in others))
        return Finding(
            commands=(c.Ask(question=question),),
            facts=tuple(asked[1:]),
            question=asked[0],
            suggestions=tuple(settling.values),
        )

    def _matching(self, item: CartItem) -> list[CartLine]:
        lines = [line for line in self.state.cart if line.ref in item.target.refs]
        lines = [line for line in lines if not item.variants or line.variant in item.variants]
        verdicts = [_is_named(line, item.old_words) for line in lines]
        # Words that say nothing of a line rule it out only where they name another.
        named = [line for line, verdict in zip(lines, verdicts, strict=True) if verdict]
        return named or ([] if False in verdicts else lines)

    def _lines(self, item: CartItem) -> list[CartLine]:
        """Those that can be meant. Where there is none, the reply says so."""
        spared = [(one, self._matching(one)) for one in item.sparing]
        lost = next((one for one, lines in spared if not lines), None)
        lines = [] if lost else self._matching(item)
        if not lines:
            meant = lost or item
            named = meant.target.words.split()
            variant = meant.old_words if set(named).isdisjoint(meant.old_words) else ()
            words = " ".join([*variant, *named])
            self.facts.append(fact("not_in_cart", words=f"“{words}”" if words else "that"))
            return []
        lines = [line for line in lines if not any(line in own for _, own in spared)]
        self.facts += [] if lines else [fact("unchanged")]
        return lines

    def _ask_line(self, verb: str, item: CartItem, offers: list[tuple[CartLine, list[c.Command]]]) -> None:
        """With a button for each line. The answer may also be in words."""
        lines = [line for line, _ in offers[:MOST_OFFERED]]
        labelled = {_title(line): own for line, own in offers[:MOST_OFFERED] if own}
        if len(offers) == len(labelled) > 1:
            labelled[self._part("button_both" if len(offers) == 2 else "button_all")] = [
                one for _, own in offers for one in own
            ]
        question = Question(
            about="product",
            action=verb,
            refs=tuple(dict.fromkeys(line.ref for line in lines)),
            quantity=item.quantity,
            relative=item.relative,
            part=item.part,
            words=item.words,
            offers={label: c.BATCH.dump_python(own, mode="json") for label, own in labelled.items()},
        )
        self.asking = self.asking or Finding(
            commands=(c.Ask(question=question),),
            question=fact("ask_among", names=self._listed([_title(line) for line in lines], "or")),
            suggestions=tuple(labelled),
        )

    def _remove(self, item: CartItem, earlier: Question | None) -> None:
        item = changed(item, quantity=item.quantity or (earlier and earlier.quantity))
        lines = self._lines(item)
        if len(lines) > 1 and not item.every:
            self._ask_line("remove", item, [(line, _fewer(line, item.quantity)) for line in lines])
        else:
            self.commands += [one for line in lines for one in _fewer(line, item.quantity)]

    def _change(self, item: CartItem, earlier: Question | None) -> None:
        if earlier and not (item.quantity is not None or item.words or item.size_step or item.relative):
            item = changed(item, **earlier.model_dump(include={"quantity", "words", "relative", "part"}))
        lines = self._lines(item)
        counted = item.quantity is not None or item.relative
        if named := [line for line in lines if counted and not item.part and _is_named(line, item.words)]:
            lines = named  # "two of the blue"
        elif len(lines) > 1 and item.words:
            lines = [line for line in lines if not _is_named(line, item.words)] or lines
        if len(lines) > 1 and not item.every:
            self._ask_line("change", item, [(line, self._trial(line, item)) for line in lines])
            return
        for line in lines:
            self._change_line(line, item)

    def _trial(self, line: CartLine, item: CartItem) -> list[c.Command]:
        """What would change this line, if that takes no further question."""
        trial = _Clerk(self.state)
        trial._change_line(line, item)
        return [] if trial.facts or trial.unsettled or trial.asking else trial.commands

    def _change_line(self, line: CartLine, item: CartItem) -> None:
        if (product := record(line.ref)) is None:
            return
        step = item.quantity or 1
        quantities = {
            "more": line.quantity + step,
            "fewer": line.quantity - step,
            "double": line.quantity * 2,
        }
        quantity = quantities.get(item.relative, line.quantity if item.quantity is None else item.quantity)
        words = item.words
        if item.size_step:
            if not (size := next_size(product, line.options, item.size_step)):
                wanted = "a larger size" if item.size_step > 0 else "a smaller size"
                self.facts.append(fact("no_such_variant", name=product.name, wanted=wanted))
                return
            words = ("size", *size.lower().split())
        if _is_named(line, words) is False:
            adding = item.relative == "more"  # "another in red" keeps the first
            count = step if adding else min(step, line.quantity) if item.part else max(quantity, 1)
            asked = Question(
                about="option", quantity=count, replaces=None if adding else line.variant, part=item.part
            )
            self._put(product, settle(product, words, line.options, self.start), asked)
        elif item.part or (words and _is_named(line, words) is None):
            self.facts.append(
                fact("unchanged")
                if _is_named(line, words)
                else fact("no_such_variant", name=product.name, wanted=f"“{' '.join(words)}”")
            )
        elif quantity < 1:
            self.commands.append(c.RemoveFromCart(ref=line.ref, variant=line.variant))
        elif quantity != line.quantity or item.quantity is not None:
            self.commands += [
                _focus(line.ref),
                c.SetQuantity(ref=line.ref, variant=line.variant, quantity=quantity),
            ]
        else:
            question = fact("ask_change", name=product.name)
            self.asking = self.asking or Finding(commands=(_focus(line.ref),), question=question)


def _focus(ref: str) -> c.Focus:
    return c.Focus(refs=(ref,), activity="cart")


def _putting(product: Record, settling: Settling, asked: Question) -> list[c.Command]:
    if (variant := settling.variant) is None:
        return [_focus(product.ref)]
    addition = c.AddToCart(
        ref=product.ref,
        variant=variant.id,
        options=variant.options,
        quantity=asked.quantity or 1,
        replaces=asked.replaces,
        part=asked.part,
    )
    return [_focus(product.ref), addition]


def _fewer(line: CartLine, count: int | None) -> list[c.Command]:
    if count is None or count >= line.quantity:
        return [c.RemoveFromCart(ref=line.ref, variant=line.variant)]
    return [
        _focus(line.ref),
        c.SetQuantity(ref=line.ref, variant=line.variant, quantity=line.quantity - count),
    ]


def _title(line: CartLine) -> str:
    product = None if line.name else record(line.ref)
    return cart.title(product.name if product else line.name, line.options)


def _is_named(line: CartLine, words: tuple[str, ...]) -> bool | None:
    """Whether the line has the size or colour that the words name. None if its product has no such."""
    product = record(line.ref) if words else None
    chosen = choose(product, words) if product else None
    if chosen is None or not (chosen.values or chosen.missing):
        return None
    return not chosen.missing and all(
        line.options.get(name) in values for name, values in chosen.values.items()
    )
