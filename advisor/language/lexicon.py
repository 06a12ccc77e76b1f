"""What a phrase means in this catalog."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import cached_property, lru_cache

from advisor.language.filtering import category_filter, marked, text_filter, value_filter
from advisor.language.frame import Language
from advisor.language.keys import Keys
from advisor.language.kind_senses import KindSenses
from advisor.language.kinds import Kinds
from advisor.language.knowledge import VAGUE, Use, knowledge, lemma, lemmas, load, squash
from advisor.language.reading import Option
from advisor.language.sense import Sense
from advisor.language.values import LONGEST_PHRASE, Values
from advisor.language.words import english
from advisor.language.words.classes import READ
from advisor.language.words.foreign import Glossary, Translator
from advisor.language.words.spelling import Speller
from advisor.language.words.tokens import Token, tokenize
from catalog.filters import Filter
from catalog.schema import Key
from catalog.text import fold, singular
from catalog.version import per_version
from catalog.vocabulary import Entry, Vocabulary, translations, vocabulary

# In a catalog smaller than this, a few descriptions that agree prove nothing.
FEW_PRODUCTS = 10


class Lexicon:
    def __init__(self, words: Vocabulary) -> None:
        self.vocabulary = words
        self.keys = Keys(words.schema)
        self.kinds = Kinds(words)
        self.values = Values(words.schema, self.keys)
        self._kind = KindSenses(self.kinds, self.values)
        key_names = self.keys.names()
        self.key_names = {"".join(phrase): key for phrase, key in key_names.items()}
        self.phrases = knowledge().phrases | self.kinds.phrases | self.values.phrases | set(key_names)
        self.known = {"".join(phrase) for phrase in self.phrases}
        self._labels = [v.label for v in words.schema.terms.values() if not words.schema.keys[v.key].read]
        labels = [*self._labels, *self._synonyms("en")]
        self.speller = Speller(
            values={word for label in labels for word in label.lower().split()},
            titles=words.spellings,
            described=[word for word, count in words.described.items() if count > 1],
            kinds=self.kinds.at_home(),
        )
        self.sense = lru_cache(maxsize=20_000)(self._sense)
        self.tokens = lru_cache(maxsize=20_000)(self._tokens)
        self._translator = lru_cache(maxsize=len(READ))(self._new_translator)
        self._renamed = {lemmas(word): means.lower() for word, means in self._synonyms("en").items()}

    def _synonyms(self, language: Language) -> dict[str, str]:
        return self.vocabulary.synonyms.get("", {}) | self.vocabulary.synonyms.get(language, {})

    def _new_translator(self, language: Language) -> Translator:
        labels = [
            *self._labels,
            *(key.name for key in self.keys.all),
        ]
        filed = [word for label in labels for word in re.findall(r"[^\W\d_]+", label.lower())]
        own, common = Glossary(((word, word) for word in filed), language), translations()[language]
        # Where the catalog is in this language, all the forms that are listed lead to its word.
        named = {
            means: found
            for word, means in common.items()
            if squash(means) not in self.values.exact and not self.kinds.categories(squash(means))
            if (found := own.as_typed([word.lower()]) or own.inflected([word.lower()]))
            and not own.as_typed([means])
        }
        entries = [
            *self._synonyms(language).items(),
            *((word, word) for word in filed if not english.is_word(word)),
            *((word, named.get(means, means)) for word, means in common.items()),
            *((word, word) for word in (*filed, *sorted(self.vocabulary.spellings))),
        ]
        return Translator(language, entries)

    def _tokens(self, text: str, language: Language) -> list[Token]:
        """Normalised, mended, and with the merchant's synonyms put in."""
        brands = self.keys.schema.keys["brand"].values
        if language in READ and language != "en":
            return tokenize(self._translator(language).translated(text), brands)
        tokens, found = self.speller.mended(tokenize(text, brands)), list[Token]()
        while tokens:
            lengths = range(min(LONGEST_PHRASE, len(tokens)) if self._renamed else 0, 0, -1)
            meanings = ((n, self._renamed.get(tuple(token.lemma for token in tokens[:n]))) for n in lengths)
            length, means = next((one for one in meanings if one[1]), (1, ""))
            found, tokens = found + (tokenize(means) if means else tokens[:1]), tokens[length:]
        return found

    def language_of(self, text: str) -> Language | None:
        """English for a known term in English words, else the one whose synonyms have these very words."""
        said = fold(text).strip("?!. ").replace("-", " ")
        if self.sense(said):
            return "en" if all(map(english.is_word, map(singular, said.split()))) else None
        return None if english.is_word(said) else self._languages.get(said)

    @cached_property
    def _languages(self) -> dict[str, Language]:
        return {
            fold(word).replace("-", " "): one
            for one in reversed(READ)
            for word in self.vocabulary.synonyms.get(one, {}) | translations().get(one, {})
        }

    def colors(self, word: str, key: Key | None) -> tuple[Option, ...]:
        return self.values.colors(word, key)

    def suggested(self, use: Use) -> tuple[Option, ...]:
        for word in use.suggests:
            key = squash(word)
            labels = self.kinds.outermost(self.kinds.categories(key) | self.kinds.by_modifier.get(key, set()))
            options = self.values.options(word) or list(filter(None, [self.values.flag(word)]))
            if labels and not self.kinds.is_everything(labels):
                options.append((category_filter(labels, word),))
            if options:
                return tuple(marked(option, "use") for option in options)
        return ()

    def subjects(self, use: Use, among: Collection[str]) -> tuple[Option, ...]:
        """The values by which products of these categories are about an interest."""
        options = (option for name in (use.name, *use.suggests[:1]) for option in self.values.options(name))
        return tuple(dict.fromkeys(option for option in options if self.kinds.have(among, option[0].key)))

    @cached_property
    def works(self) -> dict[tuple[str, ...], list[Entry]]:
        """Products of the kinds that have authors, by their titles less a leading article."""
        authored = {
            c for c in self.kinds.sizes if any(self.kinds.have([c], k.key) for k in self.keys.authors)
        }
        found: dict[tuple[str, ...], list[Entry]] = {}
        for entry in self.vocabulary.entries:
            if entry.title and entry.categories and authored.issuperset(entry.categories):
                found.setdefault(entry.title[entry.title[0] in ("the", "a", "an") :], []).append(entry)
        return found

    def mentions(self, phrase: str) -> bool:
        words = self.vocabulary
        return all(w in words.titled or w in words.tagged or words.described[w] for w in lemmas(phrase))

    def is_boilerplate(self, sentence: str) -> bool:
        """Whether most descriptions hold all its words, so that it says nothing of one product."""
        words = self.vocabulary
        half = max(len(words.entries), FEW_PRODUCTS) / 2
        return all(words.described[word] > half for word in lemmas(sentence))

    def _sense(self, word: str) -> Sense | None:
        known, key = knowledge(), squash(word)
        if person := known.people.get(key):
            return Sense("who", word, person=person)
        sense = (
            self._size(word)
            or self._brand(word)
            or self._color(word)
            or self._kind.sold(word)
            or self._value(word)
            or self._general(word)
            or self._part(word)
        )
        return sense and replace(sense, use=known.uses.get(key))

    def _size(self, word: str) -> Sense | None:
        size, sizes = self.keys.size, knowledge().sizes
        forms = sizes.get(squash(word))
        if not forms:
            return None
        if not size:
            return None if squash(word) in self.values.exact else Sense("size", word, weak=True)
        values = [
            value
            for value in size.values.values()
            if forms in (sizes.get(squash(part)) for part in (value.label, *value.label.split("/")))
        ]
        wanted = value_filter(size.key, values, forms[0]) if values else Filter.of(size.key, forms[:1])
        single = [value for value in values if sizes.get(squash(value.label)) == forms]
        first = [(value_filter(size.key, single, forms[0]),)] if 0 < len(single) < len(values) else []
        others = [option for option in self.values.options(word) if option[0].key != size.key]
        return Sense("size", word, (*first, (wanted,), *others), weak=len(word) < 2 or not values)

    def _brand(self, word: str) -> Sense | None:
        brands, key = self.keys.schema.keys["brand"], squash(word)
        own = self.values.called(word, brands)
        if not own or key in self.kinds.by_name or word in knowledge().families:
            return None
        longer = [value for value in self.values.holding(word, brands) if squash(value.label).startswith(key)]
        wanted = value_filter("brand", own + longer, own[0].label)
        return Sense("brand", word, ((wanted,),), weak=english.is_everyday(word) or key in VAGUE)

    def _color(self, word: str) -> Sense | None:
        known, key = knowledge(), squash(word)
        if key not in known.families_of or key in self.kinds.by_name or key in self.kinds.by_head:
            return None
        basic = word in known.families and word != "multi"
        stocked = bool(self.values.called(word, self.keys.color))
        valued = self.values.options(word)
        if not stocked and (valued or (not basic and key in self.kinds.by_modifier)):
            return None
        if not stocked and lemma(word) != word and word.endswith("s") and not known.is_surely_color(key):
            return None  # "roses" are things
        ambiguous = key in known.kinds_called or key in known.materials or english.is_everyday(word)
        unlikely = not stocked and english.frequency(word) > english.RARE
        weak = (ambiguous or unlikely) and not basic and word not in known.plain_shades
        others = [option for option in valued if not self._has_role(option[0].key, "color")]
        return Sense("color", word, (*self.colors(word, self.keys.color), *others), weak=weak)

    def _value(self, word: str) -> Sense | None:
        known, key = knowledge(), squash(word)
        use = known.uses.get(key)
        forms = known.materials.get(key) or known.features.get(key) or known.places.get(key) or (word,)
        names = dict.fromkeys([word, *forms, *([use.name] if use else [])])
        weak = not use and (english.is_everyday(word) or key in VAGUE)
        for name in sorted(names, key=lambda name: not self.values.options(name)):
            values, labels = self.values.options(name), self.kinds.by_modifier.get(squash(name))
            if labels and key not in known.brands:
                options = (*values, (category_filter(labels, name),))
                return Sense("style", word, tuple(marked(one, "style") for one in options), weak=weak)
            if values:
                return Sense("value", word, tuple(values), weak=weak)
        flag = next(filter(None, map(self.values.flag, (word, *forms))), None)
        return Sense("value", word, (flag,)) if flag else None

    def _general(self, word: str) -> Sense | None:
        """What general knowledge says of a phrase that is none of the catalog's values."""
        known, key = knowledge(), squash(word)
        if named := self.key_names.get(key):
            counts = any(number.key == named for number in self.keys.numbers)
            if counts or (key not in known.uses and key not in known.kinds_called):
                return Sense("key", word, key=named)
        if use := known.uses.get(key):
            return Sense("use", word, self.suggested(use))
        if forms := known.materials.get(key) or known.features.get(key):
            return self._material_or_feature(word, forms)
        if key in known.brands and key not in self.values.parts:
            return Sense("foreign", word, weak=_is_ordinary(word))
        return self._kind.unsold(word)

    def _material_or_feature(self, word: str, forms: tuple[str, ...]) -> Sense:
        key = squash(word)
        holding = (value for form in forms for value in self.values.parts.get(squash(form), ()))
        options: list[Option] = []
        if values := [value for value in holding if self._has_role(value.key, "material")]:
            options.append((value_filter(values[0].key, values, word),))
        if written := [form for form in forms if self.mentions(form)]:
            aspect = "material" if key in knowledge().materials else f"feature {forms[0]}"
            options.append((text_filter(written, word, aspect),))
        return Sense("word", word, tuple(options), weak=english.is_everyday(word) and key in VAGUE)

    def _part(self, word: str) -> Sense | None:
        """A telling part of a longer value, such as a surname."""
        part = squash(word)
        values = self.values.parts.get(part, [])
        if (
            not values
            or part in (*VAGUE, *load("keys")["size_scales"])
            or (" " not in word and english.is_adjective(word))
        ):
            return None
        key = max(values, key=lambda value: (value.key == "brand", value.products)).key
        if key == "brand":
            opens_one = any(squash(value.label).startswith(part) for value in values)
            telling = opens_one or not english.is_everyday(word)
        else:
            telling = self.keys.is_author(key) or not (part in self.vocabulary.titled or _is_ordinary(word))
        if not telling:
            return None
        wanted = value_filter(key, [value for value in values if value.key == key], word)
        return Sense("brand" if key == "brand" else "value", word, ((wanted,),), weak=_is_ordinary(word))

    def _has_role(self, key: str, role: str) -> bool:
        return self.keys.has_role(self.keys.schema.keys[key], role)


def _is_ordinary(word: str) -> bool:
    return " " not in word and english.frequency(word) > english.RARE


@per_version
def lexicon() -> Lexicon:
    return Lexicon(vocabulary())
