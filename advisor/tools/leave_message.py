import re
from typing import NewType

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from advisor.agent import Finding
from advisor.planning.source import Heard, source
from advisor.planning.tool import Consent, Result, tool
from shop.visit.commands import LeaveMessage

Note = NewType("Note", str)
ReplyAddress = NewType("ReplyAddress", str)

LONGEST_ADDRESS = 254
_STAFF = (
    r"(?:them|someone|somebody|(?:the|your) (?:\w+ )?(?:shop|store|owners?|merchant|team|staff|manager|"
    r"seller|boss|people|warehouse|company)|customer (?:service|support|care)|support)"
)
# What leads up to the message itself. The wording is kept as typed, so this works on the raw text.
_LEAD_IN = re.compile(
    rf"\b(?:(?:tell|inform|message) {_STAFF}|let {_STAFF} know|(?=ask {_STAFF} \w)|"
    r"(?:message|note|feedback|pass|forward)\b[^:.]{0,50}?(?::| saying| to say| that(?= \w+ \w+ \w)| - ))"
    r"[\s:,]*(?:that\b)?\s*(?P<note>.*\w.*)",
    re.IGNORECASE | re.DOTALL,
)


@source("message", "note", ask="What would you like the message to say?", free_text=True)
def note(heard: Heard) -> Note | None:
    if heard.answering:
        return Note(heard.text)
    found = _LEAD_IN.search(heard.whole)
    said = found["note"].strip(' "“”') if found else ""
    return Note(said) if len(said.split()) > 1 and not said.lower().startswith("something") else None


@source("message", "email", ask="Which e-mail address should they reply to?")
def address_given(heard: Heard) -> ReplyAddress | None:
    for word in heard.text.split():
        try:
            validate_email(address := word.strip(".,;:!?<>()\"'"))
        except ValidationError:
            continue
        if len(address) <= LONGEST_ADDRESS:
            return ReplyAddress(address)
    return None


@source("shopper", "email")
def own_address(heard: Heard) -> ReplyAddress | None:
    address = User.objects.filter(pk=heard.owner.customer or 0).values_list("email", flat=True).first()
    return ReplyAddress(address) if address else None


class Delivery(Result):
    message: LeaveMessage

    def answer(self) -> Finding:
        return Finding(commands=(self.message,))


@tool("Preparing your message")
def leave_message(text: Note, reply_to: ReplyAddress, consent: Consent) -> Delivery:
    """Leave a message for the merchant. The shopper is asked to confirm."""
    consent.require(
        f"Shall I send “{text}” to the store, for a reply to {reply_to}? This can't be undone.",
        yes="Yes, send it",
    )
    return Delivery(message=LeaveMessage(text=text, email=reply_to))
