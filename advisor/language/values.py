"""Finds the catalog's brands and attribute values by their words."""

from collections import defaultdict

from advisor.language.filtering import text_filter, value_filter
from advisor.language.keys import Keys, measure_of
from advisor.language.kinds import parts_of
from advisor.language.knowledge import FUNCTION_WORDS, knowledge, lemmas, squash
from advisor.language.reading import Option
from catalog.filters import Filter
from catalog.schema import Key, Schema, Value

LONGEST_PHRASE = 7


class Values:
    def __init__(self, schema: Schema, keys: Keys) -> None:
        self.keys = keys
        self.exact: dict[str, list[Value]] = defaultdict(list)
        self.parts: dict[str, list[Value]] = defaultdict(list)
        self.phrases: set[tuple[str, ...]] = set()
        for value in schema.terms.values():
            if value.key != "category" and not keys.flag(value.key) and not schema.keys[value.key].read:
                self._file(value)

    def _file(self, value: Value) -> None:
        phrase = lemmas(value.label)
        if not phrase or len(phrase) > LONGEST_PHRASE:
            return
        measure = value.key != "brand" and measure_of(value.label)
        if measure and (measure[1] or phrase[0][0].isdigit()):
            return  # read as an amount
        self.phrases.add(phrase)
        self.exact["".join(phrase)].append(value)
        for part in parts_of(phrase):
            if FUNCTION_WORDS.isdisjoint((part[0], part[-1])) and not part[0].isdigit():
                self.phrases.add(part)
                self.parts["".join(part)].append(value)

    def called(self, word: str, key: Key | None) -> list[Value]:
        return [value for value in self.exact.get(squash(word), ()) if key and value.key == key.key]

    def holding(self, word: str, key: Key | None) -> list[Value]:
        return [value for value in self.parts.get(squash(word), ()) if key and value.key == key.key]

    def options(self, word: str) -> list[Option]:
        """One for each key that has this value, the commonest first. Brands and accents are left out."""
        accent = self.keys.accent
        by_key: dict[str, list[Value]] = defaultdict(list)
        for value in sorted(self.exact.get(squash(word), ()), key=lambda value: -value.products):
            if value.key != "brand" and not (accent and value.key == accent.key):
                by_key[value.key].append(value)
        return [(value_filter(key, values, word),) for key, values in by_key.items()]

    def flag(self, word: str) -> Option:
        """The yes-or-no key that has this name, as a wish for yes."""
        flags = (key for key in self.keys.all if key.kind == "boolean" and squash(key.name) == squash(word))
        return tuple(Filter(key=key.key, value=True) for key in flags)[:1]

    def colors(self, word: str, key: Key | None) -> tuple[Option, ...]:
        """The values that hold this colour's name; failing those, the shades of a basic colour."""
        known = knowledge()
        forms = known.same_colors.get(squash(word), (word,))
        if key is None:
            return ((text_filter(forms, word, "color"),),)
        values = [value for form in forms for value in (*self.called(form, key), *self.holding(form, key))]
        shades = [value for shade in known.families.get(forms[0], ()) for value in self.holding(shade, key)]
        options = [value_filter(key.key, values, word)] if values else []
        if set(shades) - set(values):
            options.append(value_filter(key.key, values + shades, f"shades of {word}"))
        return tuple((one,) for one in options or [Filter.of(key.key, [word])])
