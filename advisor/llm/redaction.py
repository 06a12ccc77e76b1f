"""Keeps e-mail addresses, phone and card numbers, and street addresses out of prompts."""

import re

from advisor.language.keys import UNITS

_STREET = (
    "street|st|avenue|ave|road|rd|boulevard|blvd|lane|ln|drive|dr|court|ct|way|place|pl|terrace|square|close|"
    "crescent|highway|hwy|parkway|gardens|grove|circle"
)
_NAME = r"[^\W\d_][\w'.-]{0,30}"
# These make "2 pairs for the court" a wish, and no address.
_JOINT = r"(?:for|or|and|on|in|to|with|my|is|a|the) "
# "1/2 in. drive" and "2 TB hard drive" are goods. The capital of "5 Stone Close" tells it from a weight.
_UNIT = "|".join(own for one in UNITS if len(one) > 1 and one.isalpha() for own in (one, one.upper()))
_MEASURE = rf"\d+ (?-i:{_UNIT})\.? (?:{_NAME} ){{0,2}}(?:drive|square|close|way|circle)\b"
PRIVATE = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+",
        r"(?<![\w$€£])\+?\(?\d(?:[ ()./-]{0,3}\d){6,}",
        (
            r"\b(?:my address is|i live (?:at|on)|(?:ship|deliver|send|post)(?: it| them)? to(?= \d))"
            r"[^!?\n]{1,120}"
        ),
        (
            r"(?<![$€£])(?<!\d[.,])"  # the end of a price is no house number
            rf"\b(?!{_MEASURE})\d{{1,5}}[a-z]?,? "
            rf"(?:(?!{_JOINT}){_NAME} |\d+(?:st|nd|rd|th) ){{1,3}}(?:{_STREET})\b"
            rf"\.?(?: (?:apt|unit|suite|flat|#)\.? ?\w{{1,5}})?(?:,[^!?.\n]{{1,60}})?"
        ),
        (
            rf"\b{_NAME}(?:stra(?:ß|ss)e|str\.|weg|gasse|platz|allee|straat|gatan|vej) ?"
            rf"\d{{1,4}}[a-z]?(?:, ?\d{{4,5}} {_NAME})?"
        ),
        rf"\b(?:\d{{1,4}},? )?(?:rue|calle|avenida|rua|piazza)(?: {_NAME}){{1,4}}(?:,? \d{{1,5}})?",
        r"\bp\.? ?o\.? box \d+",
        r"\b[a-z]{1,2}\d[a-z\d]? \d[abd-hjlnp-uw-z]{2}\b",
    )
]


# Long runs of digits that a search needs: a range of round prices, a list of sizes, an ISBN.
_WISH = re.compile(
    r"(?i)(?<![\w+(])(?<!\d[ ).-])(?<!\d\) )"
    r"(\d{1,5}0 ?- ?\d{1,4}[05]0|sizes? \d\d?(?:[ ./-]+\d\d?)+|97[89](?:-?\d){10})(?![ ()./-]{0,3}\d)"
)


def redacted(text: str) -> str:
    parts = _WISH.split(text)
    for pattern in PRIVATE:
        parts[::2] = [pattern.sub("[private]", one) for one in parts[::2]]
    return "".join(parts)
