"""A phrase as a kind of product: a category, a category with an attribute, or words of titles."""

from advisor.language.filtering import category_filter, marked
from advisor.language.kinds import Kinds, ends_in_small_word
from advisor.language.knowledge import VAGUE, Kind, knowledge, lemmas, squash
from advisor.language.reading import Option
from advisor.language.sense import Sense
from advisor.language.values import Values

# So few titles don't cover a kind that is named after its use.
_FEW_TITLES = 3


class KindSenses:
    def __init__(self, kinds: Kinds, values: Values) -> None:
        self.kinds, self.values = kinds, values

    def sold(self, word: str) -> Sense | None:
        key = squash(word)
        called = knowledge().kinds_called.get(key, [])
        names = list(dict.fromkeys([word, *(kind.name for kind in called)]))
        labels = self.kinds.categories(key)
        if labels and self.kinds.is_everything(labels):
            return Sense("everything", word)
        if labels and self._is_variant(word):
            return None
        split = [option for name in names for option in self._split(name)]
        if labels:
            aspect = "style" if split else ""
            options = ((category_filter(labels, word, aspect),), *(marked(one, aspect) for one in split))
            filed = Sense("kind", word, options, weak=not called and key in VAGUE)
            return self._told_apart_by_titles(word, labels) or filed
        if not called:
            return None
        valued = [marked(option, "kind") for name in names for option in self.values.options(name)]
        if valued and not any(self.kinds.broader(kind) for kind in called):
            return None  # a value that happens to share a product's name
        if split or valued:
            return Sense("kind", word, (*split, *valued))
        if key in self.kinds.by_modifier:
            return None
        return next(filter(None, (self._stand_in(word, kind) for kind in called)), None)

    def _is_variant(self, word: str) -> bool:
        """'A hardcover' is a word for a book, but here it is one of a book's options."""
        if word.endswith("s") or squash(word) in self.kinds.by_head:
            return False
        return any(self.values.keys.schema.keys[one[0].key].option for one in self.values.options(word))

    def unsold(self, word: str) -> Sense | None:
        called = knowledge().kinds_called.get(squash(word))
        if not called or self._reads_word_by_word(word, called):
            return None
        broader = self.kinds.broader(called[0])
        nearby = broader and not self.kinds.is_everything(broader)
        return Sense("unsold", word, ((category_filter(broader, ""),),) if nearby else ())

    def _reads_word_by_word(self, word: str, called: list[Kind]) -> bool:
        """Whether the store sells the phrase's head, or has its other words as a value."""
        modifier, _, head = word.rpartition(" ")
        if not modifier:
            return False
        above = {squash(broader.name) for kind in called for broader in knowledge().above(kind)}
        head_is_sold = squash(head) in above and self.kinds.categories(squash(head))
        return bool(head_is_sold or self.values.options(modifier))

    def _told_apart_by_titles(self, word: str, labels: set[str]) -> Sense | None:
        """'U locks' is known only as a word for locks, but the titles say which those are."""
        head = word.rpartition(" ")[2]
        if head == word or squash(word) in self.kinds.by_head:
            return None
        above = {
            part
            for label in labels
            for name in self.kinds.vocabulary.schema.above(label)
            for part in lemmas(name)
        }
        if above.issuperset(lemmas(word)[:-1]):
            return None  # under "Garden", every hose is a garden hose
        titled = self.kinds.in_titles([word], word)
        if not titled or labels.isdisjoint(self.kinds.by_name.get(squash(head), ())):
            return None
        filed = category_filter(labels, head)
        return Sense("kind", word, ((filed, titled[-1]), (filed,)))

    def _split(self, name: str) -> list[Option]:
        """A kind that the catalog files as a broader kind with an attribute."""
        modifier, _, head = name.rpartition(" ")
        labels = self.kinds.categories(squash(head)) if modifier else set()
        if not labels:
            return []
        if self.kinds.is_everything(labels):
            return [marked(option, "style") for option in self.values.options(modifier)]
        options = (one for one in self.values.options(modifier) if self.kinds.have(labels, one[0].key))
        return [(category_filter(labels, head), *option) for option in options]

    def _for_use(self, word: str, kind: Kind, titled: Option) -> Sense | None:
        """A kind named after its use or feature is more than the few products that are titled so."""
        modifier, _, head = word.rpartition(" ")
        labels, flag_of = self.kinds.categories(squash(head)), self.values.flag
        if not labels or self.kinds.is_everything(labels):
            return None
        if own := flag_of(modifier):
            return Sense("kind", word, ((category_filter(labels, head), *own),))
        if squash(modifier) not in knowledge().uses:
            return None
        names = [name.rpartition(" ") for name in kind.names]
        if flag := next(filter(None, (flag_of(first) for first, _, _ in names)), ()):
            labels = labels.union(*(self.kinds.categories(squash(last)) for first, _, last in names if first))
            return Sense("kind", word, ((category_filter(labels, word), *flag),), ranks=True)
        if 0 < len(self.kinds.titled(titled)) <= _FEW_TITLES and not self.kinds.in_titles([word], word):
            return Sense("kind", word, ((category_filter(labels, head),),), ranks=True)
        return None

    def _stand_in(self, word: str, kind: Kind) -> Sense | None:
        """For a kind that no category is named after: the products titled so, else the nearest kind."""
        known = knowledge()
        clear = [name for name in kind.names if len(known.kinds_called[squash(name)]) == 1]
        clear = [name for name in clear if squash(name) not in self.kinds.by_head]  # those are other things
        said = [] if lemmas(word) in map(lemmas, clear) else [word]  # one filter for singular and plural
        titled = self.kinds.in_titles([*said, *clear], word, kind)
        near = self.kinds.near(kind)
        modifier, _, head = kind.name.rpartition(" ")
        broad = bool(known.children.get(kind.name)) or squash(modifier) in known.uses
        if near and (broad or not titled):
            return Sense("kind", word, ((category_filter(near, word, "kind"),),), ranks=True)
        if sense := self._for_use(word, kind, titled):
            return sense
        if titled and any(ends_in_small_word(str(form)) for form in titled[0].values):
            # Only the first word is indexed, and other kinds may have it too.
            home = self.kinds.outermost(set(self.kinds.holding(titled)))
            titled = (category_filter(home, ""), *titled) if home else titled
        if titled:
            return Sense("kind", word, (titled,))
        above = [squash(name) for broader in known.above(kind) for name in broader.names]
        if modifier and squash(head) in above and (labels := self.kinds.categories(squash(head))):
            labels = self.kinds.broader(kind) or labels
            if not self.kinds.is_everything(labels):
                return Sense("kind", word, ((category_filter(labels, head),),), ranks=True)
        return None
