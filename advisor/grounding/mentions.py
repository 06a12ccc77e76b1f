"""What each span of a search names, given its role and the kind of product in question."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from advisor.goods.kinds import goods
from advisor.grounding.heads import end_of_noun, head_of, made_for, sought
from advisor.grounding.names import as_option, name_in
from advisor.grounding.part import Part
from advisor.grounding.series import series, series_in
from advisor.grounding.served import OWNED, among_served, is_served, is_served_maker, mains, served_series
from advisor.grounding.spans import is_of_these
from advisor.grounding.written import as_written
from advisor.language.filtering import category_filter, marked, mention_filter, text_filter
from advisor.language.frame import Span
from advisor.language.knowledge import (
    QUALITIES,
    VAGUE,
    knowledge,
    lemma,
    lemmas,
    squash,
)
from advisor.language.lexicon import lexicon
from advisor.language.phrase import Phrase, Term
from advisor.language.reading import Option
from advisor.language.sense import HEADS, SOLD, Role, Sense
from advisor.language.words import english
from catalog.filters import Filter
from catalog.schema import KIND, ON_SALE
from catalog.search import count_each
from catalog.text import singular

_ACCENT = r"accents?|details?|detailing|trim|highlights?|stripes?|(?:bit|touch|hint|pop|splash|dash) of"


@dataclass(frozen=True)
class Mention:
    span: Span
    sense: Sense
    accent: bool = False


@dataclass
class Named:
    """All that the spans of one request name, and what they hold besides."""

    mentions: list[Mention] = field(default_factory=list)
    unsold: list[str] = field(default_factory=list)
    instead: Option = ()
    foreign: list[str] = field(default_factory=list)
    ranking: list[str] = field(default_factory=list)
    unexplained: list[str] = field(default_factory=list)

    def having(self, *roles: Role) -> list[Mention]:
        return [one for one in self.mentions if one.sense.role in roles and one.span.role != "not"]


class Naming:
    def __init__(self, part: Part, searched: Collection[str]) -> None:
        """`searched` are the categories of the search under way."""
        self.part, self.lexicon, self.kinds, self.searched = part, lexicon(), lexicon().kinds, searched
        self.heads = {span: sought(part.phrase(span.text)) for span in part.clause.having("kind")}
        name = series_in(part)
        for span, head in self.heads.items():
            if head and name:
                self.heads[span] = among_served(head, name.text)
            elif head:
                self.heads[span] = made_for(head, part.phrase(span.text), mains(part, span))
        sold = [head.sense for head in self.heads.values() if head and head.role == "kind"]
        self.named = [label for sense in sold for label in self.kinds.filed_under(sense.options[0])]
        self.among = self.named or searched
        self.option = next((sense.options[0] for sense in sold), ())
        """The filters for the kind that it names."""
        self.found = Named()

    def read(self, span: Span) -> None:
        phrase = self.part.phrase(span.text)
        sense = series(span.text, itself=not is_served(self.part, span)) if span.role == "want" else None
        if span.role in ("want", "not", "need") and (
            sense := sense or as_written(self.part, span, self.option)
        ):
            self._add(span, sense)
            return
        if span.role == "kind" and not series_in(self.part):
            self._add(span, served_series(self.part, self.option))
        if span.role != "need" and (
            self._stock(span, phrase) or self._name(span, phrase) or self._stranger(span, phrase)
        ):
            return
        head, terms = self.heads.get(span), phrase.terms
        if span.role in ("not", "allow") or (
            span.role in ("want", "than") and not (self.named or is_of_these(self.part))
        ):
            head = head_of(phrase)
        if head:
            terms = [term for term in terms if set(term.places).isdisjoint(head.places)]
        elif span.role == "kind" and self._unknown_thing(span, phrase):
            terms = [term for term in terms if term.role not in HEADS]
        before = len(self.found.mentions)
        for term in terms:
            self._add(span, self._unshelved(self._in_context(term.sense, span, head)))
        narrower = len(self.found.mentions) > before or (head and self._is_sought(head))
        if head and not (span.role in ("not", "allow") and narrower):
            self._head(span, phrase, head)  # "no white shoes" rules out white alone
        self._loose(span, phrase, head.places if head else range(0))
        lead = self.part.before(span)
        if span.role == "kind" and len(lead.words) - 1 in lead.loose and english.is_adjective(lead.words[-1]):
            self.found.ranking += [] if lead.says("no|not|nothing") else lead.words[-1:]

    def _is_sought(self, head: Term) -> bool:
        return any(one and squash(one.sense.word) == squash(head.sense.word) for one in self.heads.values())

    def _add(self, span: Span, sense: Sense | None) -> None:
        if sense is None:
            return
        if sense.role == "foreign" and self.lexicon.mentions(sense.word):
            sense = Sense("name", sense.word, ((mention_filter(sense.word),),))
        elif sense.role == "foreign":
            self.found.foreign += [sense.word] if span.role in ("want", "kind") else []
            return
        following = self.part.clause.between(span, None).split()[:1]
        near = [*self.part.before(span).words[-3:], span.text.lower(), *following]
        accent = sense.role == "color" and self.part.phrase(" ".join(near)).says(_ACCENT)
        self.found.mentions.append(Mention(span, sense, accent))

    def _stock(self, span: Span, phrase: Phrase) -> bool:
        reduced = phrase.says(
            "^(?:on |in the )?(?:sale|offer|clearance|discount(?:ed|s)?|reduced)(?: items?| ones)?$"
        )
        if reduced and ON_SALE in self.lexicon.keys.schema.keys.values():
            self._add(span, Sense("value", "on sale", ((Filter(key=ON_SALE.key, value=True),),)))
            return True
        gone = phrase.says("sold out|out of stock")
        if not (gone or phrase.says("^(?:in )?stock$|^available(?: now)?$")):
            return False
        wanted = span.model_copy(update={"role": "want"}) if gone and span.role == "not" else span
        self._add(wanted, Sense("value", "in stock", ((Filter(key="available", value=True),),)))
        return True

    def _name(self, span: Span, phrase: Phrase) -> bool:
        name = name_in(phrase)
        if not (name and name.strong and name.own and (option := as_option(phrase, name))):
            return False
        head = self.heads.get(span)
        whole_kind = not name.exact or goods().ending_in(phrase.text)  # a title may be just "Radiator"
        if head and whole_kind and not set(name.own).isdisjoint(head.places):
            return False
        whole = next((term for term in phrase.terms if len(term.places) == len(phrase.words)), None)
        if whole and whole.sense.options and whole.role in ("use", "word") and not name.exact:
            return False
        self._add(span, Sense("name", " ".join(map(phrase.word, name.own)), (option,)))
        for term in phrase.terms if span.role != "not" else ():
            if set(name.own).isdisjoint(term.places) and not name.exact:
                self._add(
                    span,
                    term.sense if term.role not in HEADS or (not head and term is head_of(phrase)) else None,
                )
        # A title such as "Striped Shirt" also describes others of its kind, and only those.
        kind = head.sense.options[0] if head and head.role == "kind" and len(name.own) == 1 else ()
        describes = not name.exact or (kind and self.part.scene.matching([e.ref for e in name.entries], kind))
        self._add(span, head.sense if head and head.role in SOLD and describes else None)
        return True

    def _stranger(self, span: Span, phrase: Phrase) -> bool:
        """A name that the catalog lacks, though it may have a part of it: a surname, say."""
        capitals = [at for at, token in enumerate(phrase.tokens) if token.capital and token.is_content]
        in_part = (
            len(capitals) > 1
            and any(at in capitals for at in phrase.loose)
            and phrase.having("value", "brand")
        )
        strange = any(self._is_strange_name(phrase, at) for at in phrase.loose)
        if span.role not in ("want", "kind") or not (strange or (in_part and span.role == "want")):
            return False
        if head := self.heads.get(span) or head_of(phrase):
            capitals = [at for at in capitals if at not in head.places]
            self._head(span.model_copy(update={"role": "kind"}), phrase, head)
        self.found.foreign.append(" ".join(map(phrase.word, capitals)))
        return True

    def _head(self, span: Span, phrase: Phrase, head: Term) -> None:
        sense = head.sense
        if span.role != "kind":
            sense = (
                self._as_material(sense, plural=span.role == "not")
                or (self._narrowing(sense) if span.role == "want" else None)
                or sense
            )
        elif sense.role != "unsold" and all(
            phrase.word(at) in VAGUE for at in range(head.places.stop, len(phrase.words))
        ):
            gear = head.places.stop < len(phrase.words) and not sense.is_plural  # "ski gear"
            sense = (self._as_use(sense, "style") if gear else None) or sense
        if sense.role != "unsold":
            self._add(span, sense)
        elif span.role == "want":
            self._add(span, self._label(sense.word))
            self.found.ranking.append(sense.word)
        elif span.role == "not":
            self._add(span, self._label(sense.word))
        elif span.role == "kind":
            values = (one for other in self.part.phrases("want", "kind") for one in other.having("value"))
            keys = (option[-1].key for term in values for option in term.sense.options)
            if any(self.kinds.have(sense.categories, key) for key in keys):  # so the broader kind is meant
                self._add(span, replace(sense, role="kind"))
            else:
                self.found.unsold.append(sense.word)
                self.found.instead = next(iter(sense.options), ())

    def _unknown_thing(self, span: Span, phrase: Phrase) -> bool:
        """A kind whose noun is none of the catalog's may stand in titles. Whether it is such a kind."""
        end = end_of_noun(phrase)
        unknown = [at for at in phrase.loose if at < end and lemma(phrase.word(at)) not in QUALITIES]
        if not unknown or any(
            term.places.start > unknown[-1] and term.role != "key" for term in phrase.terms
        ):
            return False
        head = phrase.word(unknown[-1])
        words = phrase.text_at(range(max(unknown[-1] - 1, 0), unknown[-1] + 1))
        words = words if unknown[-1] and phrase.is_telling(unknown[-1] - 1) else head
        option = self.kinds.in_titles([words], words) or self.kinds.in_titles([head], head)
        for_another = self.part.clause.having("ref")  # whose own description is what has the word
        if not (option or for_another) and self.lexicon.vocabulary.described[lemma(head)] > 1:
            option = (mention_filter(head),)
        if option:
            self._add(span, Sense("name", words, (option,)))
            self.found.ranking.append(words)
        elif phrase.language == "en" and english.is_adjective(head):
            return False
        else:
            self.found.unsold.append(words if phrase.language == "en" else phrase.typed)
            near = (term.sense.options[0] for term in phrase.having("kind"))
            self.found.instead = next(near, ())
        self.found.unexplained.append(head)
        return True

    def _loose(self, span: Span, phrase: Phrase, named: range) -> None:
        """Words that link to nothing may label some titles, or be a maker's name; else they only rank."""
        loose = (phrase.word(at) for at in phrase.loose if at not in named)
        words = [word for word in loose if word not in self.found.unexplained]
        if span.role == "for" and phrase.having("who"):
            return
        if self._is_subject(span) and words and (label := self._label(words[0])):
            self._add(span, label)
        elif span.role in ("need", "for"):
            self.found.ranking += [
                token.text for token in phrase.tokens if token.is_content and token.lemma not in VAGUE
            ]
            self.found.unexplained += words
        for word in words if span.role not in ("need", "for") else ():
            if span.role != "than" and (
                label := self._label(
                    word, described=span.role == "want" or (span.role == "kind" and bool(named))
                )
            ):
                self._add(span, label)
            else:
                self.found.unexplained.append(word)
                self.found.ranking += [word] if span.role not in ("not", "allow") else []

    def _is_subject(self, span: Span) -> bool:
        """Whether a need is one word for what the goods should be about."""
        led = self.part.before(span).says("(?:likes|loves|adores|into|on|about)$")
        return span.role == "need" and len(span.text.split()) == 1 and led

    def _is_strange_name(self, phrase: Phrase, place: int) -> bool:
        word = phrase.word(place)
        capital = phrase.tokens[place].capital
        rare = english.frequency(word) < english.RARE or english.is_name(word)
        return (
            capital
            and phrase.language == "en"
            and word.isalpha()
            and rare
            and not self.lexicon.mentions(word)
        )

    def _label(self, word: str, *, described: bool = False) -> Sense | None:
        """A word that titles or tags use for some products of the kind in question: 'touring'.

        A feature that is asked for outright may also be only `described`.
        """
        if lemma(word) in QUALITIES or english.is_plain_adjective(word):
            return None
        words = self.lexicon.vocabulary
        holders = words.with_words(map(singular, word.split()))
        filed = (
            not self.among or not set(self.among).isdisjoint(words.entries[one].categories) for one in holders
        )
        options = [(text_filter([word], "", "name"),)] if any(filed) else []
        if described and words.described[singular(word)] and not english.is_gradable(word):
            options.append((mention_filter(word),))
        return Sense("name", word, tuple(options), weak=True) if options else None

    def _in_context(self, sense: Sense, span: Span, head: Term | None) -> Sense | None:
        """For a word that is not the request's kind."""
        if flag := self.lexicon.keys.flag(sense.key):
            return Sense.of_flag(sense.word, flag)
        color = self.lexicon.keys.color
        stocked = sense.role != "color" or not color or self.lexicon.values.holding(sense.word, color)
        if not (stocked or knowledge().is_surely_color(sense.word)) and (label := self._label(sense.word)):
            return label  # "walnut" is no colour here, and some titles have it
        typed = (
            span.text.islower()
            and sense.role == "brand"
            and sense.weak
            and (" " in span.text or sense.word not in self.lexicon.keys.schema.keys["brand"].values)
        )
        label = self._label(sense.word) if typed else None
        if label or (typed and (span.role == "kind" or english.is_plain_adjective(sense.word))):
            return label  # "king" opens a maker's name, and is a size in titles
        if sense.role == "brand" and span.role != "not" and is_served_maker(self.part, sense, self.option):
            return Sense("name", sense.word, ((text_filter([sense.word], "", "name"),),))
        owned = sense.role == "brand" and self.option and self.part.before(span).says(OWNED)
        if owned and not count_each([(*self.option, *sense.options[0])])[0]:
            return Sense("word", sense.word)  # any maker's may do for it
        if interest := self._as_interest(sense):
            return interest
        if sense.use and sense.role == "value" and self._is_of_other_kinds(sense):
            return replace(sense, role="use", options=self.lexicon.suggested(sense.use))
        if sense.role in HEADS:
            return self._as_modifier(sense, span, head)
        if span.role in ("need", "for") and not (sense.use or sense.person):
            flagged = sense.role == "value" and sense.options[0][0].value is True
            return sense if flagged and span.role == "need" else None
        if (
            sense.role == "style"
            and len(lemmas(self.lexicon.keys.schema.keys[sense.options[0][-1].key].name)) > 1
        ):
            # "The manual ones" are a category sooner than the value of a part, such as a "focus mode".
            named = any(term.sense.key == sense.options[0][-1].key for term in self.part.whole.having("key"))
            return sense if named else replace(sense, options=sense.options[::-1])
        return None if sense.weak and sense.word in VAGUE else sense

    def _unshelved(self, sense: Sense | None) -> Sense | None:
        """Beside a kind that no category holds, the categories that have this word hold other things."""
        read = any(one.key == KIND and one.names_kind for one in self.option)
        if not (read and sense and sense.options and sense.role in ("style", "use")) or sense.use:
            return sense
        if values := tuple(one for one in sense.options if one[-1].key != "category"):
            return replace(sense, options=values)
        if self.kinds.is_everything(self.kinds.outermost(set(map(str, sense.options[0][-1].values)))):
            return None
        return self._label(sense.word, described=True) or Sense("word", sense.word)

    def _as_interest(self, sense: Sense) -> Sense | None:
        """The value, among products that can have it, as books have a subject; else the department."""
        use = sense.use or knowledge().interest_in.get(squash(sense.word))
        if not use or use.type != "interest" or sense.role not in ("kind", "use", "value"):
            return None
        if values := self.lexicon.subjects(use, self.among):
            return replace(sense, role="value", options=values, use=use)
        departments = tuple(option for option in self.lexicon.suggested(use) if option[-1].key == "category")
        return Sense("use", sense.word, departments, use=use) if departments and not self.named else None

    def _is_of_other_kinds(self, sense: Sense) -> bool:
        """'Party' may be a genre of games, but for a dress it is an occasion."""
        keys = [option[-1].key for option in sense.options]
        held = (self.lexicon.keys.flag(key) or self.kinds.have(self.among, key) for key in keys)
        return bool(self.among) and not any(held)

    def _as_modifier(self, sense: Sense, span: Span, head: Term | None) -> Sense | None:
        """A kind's name may stand for an activity, or describe another kind."""
        heads = [one.sense for one in (head, *self.heads.values()) if one and one.role in SOLD]
        if (
            sense.role == "kind"
            and span.role != "need"
            and any(knowledge().is_a(sense.word, h.word) for h in heads)
        ):
            return sense  # "loafer shoes"
        is_need = span.role == "need"
        if found := (None if is_need else self._as_material(sense)) or self._narrowing(sense, verb=is_need):
            return found
        if (sense.use or (head and not is_need)) and (found := self._as_use(sense, "use")):
            return found
        self.found.ranking += [sense.word] if span.role not in ("not", "allow") else []
        if span.role in ("need", "for"):
            return self._label(sense.word) if self.among and self._is_subject(span) else None
        options = tuple(
            marked(option[-1:], "name" if option[-1].key == "text" else "")
            for option in sense.options
            if option[-1].key != "category"
        )
        if options and sense.role == "kind":
            return replace(sense, role="word" if options[0][0].key == "text" else "value", options=options)
        return self._label(sense.word, described=span.role == "want")

    def _as_material(self, sense: Sense, *, plural: bool = False) -> Sense | None:
        """'A fleece' is a thing, but it is also what the things in question are made of."""
        filed = any(option[-1].key in ("category", "text") for option in sense.options)
        forms = knowledge().materials.get(squash(sense.word), ())
        if (sense.is_plural and not (plural and forms)) or (filed and not (forms or self.named)):
            return None
        values = next(filter(None, map(self.lexicon.values.options, (sense.word, *forms))), [])
        options = tuple(one for one in values if self.kinds.have(self.among, one[0].key))
        return Sense("value", sense.word, options) if options else None

    def _narrowing(self, sense: Sense, *, verb: bool = False) -> Sense | None:
        """Among several sorts of rack, 'bike' says which racks."""
        modified = self.kinds.by_modifier.get(squash(sense.word), set())
        narrows = (verb or not sense.is_plural) and self.kinds.siblings(self.among, modified)
        return self._as_use(sense, "style") if narrows else None

    def _as_use(self, sense: Sense, role: Role) -> Sense | None:
        key = squash(sense.word)
        labels = self.kinds.by_modifier.get(key, set()) | self.kinds.categories(key)
        if labels and sense.role == "kind":
            return replace(sense, role=role, options=((category_filter(labels, sense.word, role),),))
        return replace(sense, role="use", options=self.lexicon.suggested(sense.use)) if sense.use else None
