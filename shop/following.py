"""What a socket has been told of its visit. A push can be lost, so this is compared with the database."""

import uuid
from dataclasses import dataclass, field

from shop import push
from shop.advice import advisor
from shop.visit import storing


@dataclass
class Told:
    event: int = 0
    answered: int = 0
    waiting: set[int] = field(default_factory=set)
    """The turns whose messages the page shows without an answer."""
    gap: bool = False
    """Whether a push has arrived ahead of an earlier one."""

    def hear(self, notice: push.Notice) -> None:
        match notice:
            case push.Change():
                self.gap |= notice.number > self.event + 1
                self.event = max(self.event, notice.number)
            case push.Said():
                self.expect(notice.turn)
            case push.Answered():
                unasked = notice.turn > self.answered and notice.turn not in self.waiting
                self.gap |= unasked and notice.answer.outcome != "noted"
                self.answered = max(self.answered, notice.turn)
                self.waiting.discard(notice.turn)
            case push.Erased():
                self.waiting = {turn for turn in self.waiting if turn > notice.turn}

    def expect(self, turn: int) -> None:
        if turn > self.answered:
            self.waiting.add(turn)

    def is_behind(self, truth: "Told") -> bool:
        unheard = any(turn <= truth.answered for turn in self.waiting)
        return self.gap or unheard or self.event < truth.event or self.answered < truth.answered


def stored(visit_id: uuid.UUID) -> Told:
    visit = storing.read(visit_id)
    return Told(event=visit.last_event if visit else 0, answered=advisor().last_answered(visit_id))
