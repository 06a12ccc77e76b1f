"""Puts the advisor's own sentences into the shopper's language. Names, figures and quotes never leave it."""

import re
from collections.abc import Sequence

from pydantic import BaseModel

from advisor.llm import checking, prompts
from advisor.llm.amounts import amount_pattern
from advisor.llm.failures import ModelFailure
from advisor.llm.model import Model
from advisor.llm.redaction import PRIVATE

_WITHHELD = re.compile(
    "|".join(
        [
            "“[^”]*”",
            r"(?<=addressed to ).*(?=\.$)|(?<=signed in as ).*(?=, and have)",  # as the customer typed them
            *(f"(?i:{one.pattern})" for one in PRIVATE),
            r"[$€£¥₹{}]?\w*[\d{}](?:[\w.,:/-]*\w)?",
            r"\w*[^\W\x00-\x7f]\w*",  # English has no such letters, so it is a name
            r"(?<!^)(?<![.!?] )\b(?!I\b)[A-Z][\w'’&-]*(?: [A-Z][\w'’&-]*)*",
            r"\b[A-Z][\w'’&-]+(?: (?!I\b)[A-Z][\w'’&-]*)+",
        ]
    )
)


class Translation(BaseModel):
    sentences: list[str]


def translated(model: Model, sentences: Sequence[str], language: str) -> list[str]:
    """Raises ModelFailure if one has gained or lost a figure, a name or a sensitive subject."""
    withheld: list[str] = []

    def placeholder(found: re.Match[str]) -> str:
        withheld.append(found[0])
        return f"{{{len(withheld)}}}"

    masked = [_WITHHELD.sub(placeholder, one) for one in sentences]
    user = "\n".join([prompts.fenced("language", language), prompts.fenced("sentences", masked)])
    own = model.ask(Translation, prompts.system(prompts.instructions("translation")), user).sentences
    if len(own) != len(masked) or not all(map(checking.is_faithful, own, masked)):
        raise ModelFailure("its translation says something else")
    amounts = {f"{{{number}}}" for number, one in enumerate(withheld, 1) if amount_pattern().search(one)}
    kept = [one for one in re.findall(r"\{\d+\}", " ".join(own)) if one in amounts]
    if kept != sorted(kept, key=lambda one: int(one[1:-1])):
        raise ModelFailure("its translation moves a price")
    return [re.sub(r"\{(\d+)\}", lambda found: withheld[int(found[1]) - 1], one) for one in own]
