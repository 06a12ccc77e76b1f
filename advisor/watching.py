"""What the log and the metrics are told of turns."""

import logging
import uuid
from collections.abc import Sequence
from datetime import datetime

from django.utils import timezone

from advisor.runs import Run
from shop.advice import Answer
from shop.monitoring import counting, ids
from shop.monitoring.counting import Count

logger = logging.getLogger(__name__)


def finished(
    visit: uuid.UUID,
    turn: int,
    answer: Answer,
    runs: Sequence[Run],
    *,
    created: datetime,
    spoken: bool,
    apologised: bool,
) -> None:
    """Call it once a turn, after the answer is pushed. `spoken`: it answers a message, and not clicks."""
    seconds = max((timezone.now() - created).total_seconds(), 0)  # another machine's clock may be ahead
    kind, failed = "message" if spoken else "click", sum(bool(run.error) for run in runs)
    counts: dict[str, float] = {
        Count.AGENT_ERRORS: failed,
        Count.APOLOGIES: spoken and apologised,
        Count.MODEL_CALLS: answer.model_calls,
        Count.MODEL_FALLBACKS: answer.model_fallbacks,
    }
    counting.add(counts | counting.turn_time(kind, seconds))
    with ids.scope(visit, turn):
        logger.info(
            "Answered a %s in %.0f ms: outcome=%s cards=%d model_calls=%d fallbacks=%d failed_agents=%d",
            kind,
            seconds * 1000,
            "apology" if spoken and apologised else answer.outcome,
            len(answer.picks),
            answer.model_calls,
            answer.model_fallbacks,
            failed,
        )
