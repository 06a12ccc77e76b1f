"""The pipeline: normalise, mark, decide what the message does, and read each part."""

from advisor.language.deciding.judge import judge
from advisor.language.deciding.refusals import refusal
from advisor.language.keys import registry
from advisor.language.learning import learned
from advisor.language.lexicon import lexicon
from advisor.language.marking.amounts import find_amounts
from advisor.language.marking.asides import mark_accents, mark_asides
from advisor.language.marking.grading import find_grades
from advisor.language.marking.labels import find_labels
from advisor.language.marking.linking import link, with_synonyms
from advisor.language.marking.names import find_names
from advisor.language.marking.second_opinion import review
from advisor.language.marking.stances import mark_stances
from advisor.language.message import Message
from advisor.language.parts.composing import compose
from advisor.language.parts.replies import Replies
from advisor.language.parts.scales import size_scale
from advisor.language.pointing.references import References
from advisor.language.reading import Reading
from advisor.language.scene import Scene, kind_categories
from advisor.language.words.cues import Cues, phrases
from advisor.language.words.tokens import tokenize
from catalog.search import Query, ranked
from shop.visit.values import VisitState

MOST_TOKENS = 200


def read(text: str, state: VisitState) -> Reading:
    scene = Scene(state)
    message = parse(text, scene)
    if not any(token.is_word for token in message.tokens):
        return Reading(social="unclear", confidence=0)
    references = References(message, scene)
    replies = Replies(references)
    if reading := replies.closed(text):
        return reading
    segments = judge(references)
    if not replies.answers_option and (reading := refusal(message, segments)):
        return reading
    reading = replies.continued(segments) or compose(references, segments)
    confidence = min(segment.confidence for segment in segments)
    unexplained = tuple(map(message.word, message.loose_places(message.whole)))
    return reading.model_copy(
        update={"confidence": confidence, "unexplained": unexplained, "size_scale": size_scale(message)}
    )


def parse(text: str, scene: Scene) -> Message:
    """Each step builds on those before it, and may take words from them."""
    known = lexicon()
    tokens = tokenize(text, own=known.keys.schema.keys["brand"].values)[:MOST_TOKENS]
    message = Message(with_synonyms(known.speller.mended(tokens), known), known)
    searched = kind_categories(scene.state.search.filters)
    link(message, searched)
    find_grades(message)
    find_names(message, scene.nearby)
    find_labels(message, searched)
    find_amounts(message)
    mark_asides(message)
    mark_accents(message)
    mark_stances(message)
    review(message)
    return message


def warm_up() -> None:
    """Loads what the first message would otherwise wait for."""
    registry()
    for classifier in (learned.INTENTS, learned.STANCES):
        classifier.fit()
    for name in phrases():
        Cues([]).all(name)
    ranked(Query(text="new"))
    read("What could you suggest for a newcomer?", VisitState())
