"""Has a model read the message into a Frame, with the conversation and the catalog's vocabulary in view."""

from advisor import registry
from advisor.agent import Changes, Claim, Phase, Rereading, Turn
from advisor.agents.cart import changes_for, is_misnamed
from advisor.grounding import worded
from advisor.grounding.context import situation
from advisor.grounding.reader import COMMANDS
from advisor.grounding.terms import Unfounded
from advisor.language.reading import Reading
from advisor.language.words.classes import READ, is_hedged
from advisor.llm import doubt, prompts, witness
from advisor.llm.consultant import Consultant
from advisor.llm.failures import ModelFailure
from advisor.llm.model import Model
from advisor.llm.understanding import Understanding, check_against_visit
from shop.visit.state import changed


class ReaderModel(Consultant):
    name = "reader_model"
    phase = Phase.READER
    needs = ("addressee",)
    output = Rereading
    prompt = prompts.instructions("reader")
    sees_catalog = True

    def can_help(self, turn: Turn) -> bool:
        """What another agent has taken stays its own, and no model reads a reply to the planner."""
        claim, errand = turn.finding(Claim), turn.reading.errand
        if claim and claim.agents:
            return not claim.reply and all(registry.agents()[name].yields for name in claim.agents)
        return not (errand and errand.reply) and not (claim and claim.changes.reading)

    def is_needed(self, turn: Turn) -> bool:
        return not doubt.is_plain_message(turn)

    def consult(self, turn: Turn, model: Model) -> Rereading:
        told = prompts.Situation(turn)
        answer = model.ask(Understanding, prompts.system(self.prompt, with_catalog=True), told.whole())
        try:
            reading = worded.ground(answer.frame(told.message), told.scene, told.labels)
            check_against_visit(reading, told)
        except Unfounded as fault:
            raise ModelFailure(f"its reading is unfounded: {fault}") from fault
        local = turn.reading.errand
        if (
            local
            and reading.errand
            and [g.tool for g in local.goals] == [g.tool for g in reading.errand.goals]
        ):
            reading = changed(reading, errand=local)  # it has the words that the model was not shown
        reading = _with_sure_commands(reading, answer, told, model)
        return Rereading(changes=Changes(reading=reading), language=answer.language)


def _with_sure_commands(
    reading: Reading, answer: Understanding, told: prompts.Situation, model: Model
) -> Reading:
    """A change to the cart needs the tagger or the witness to agree. Else it is asked back, or left."""
    state, local = told.turn.before, told.turn.reading
    changes = changes_for(reading.cart, state)
    certain = changes_for(local.cart, state) if all(one.sure for one in local.cart) else []
    if changes in ([], certain) and (local.undo or not reading.undo):
        return reading
    heard = witness.heard(model, told.message, situation(told.scene))
    commands = (step for step in answer.clauses if step.act in COMMANDS)
    language = reading.frame.language
    hedged = any(
        is_hedged(one.said, language) if language in READ else is_hedged(one.english, "en")
        for one in commands
    )
    touched = [{getattr(one, "variant", None) for one in own} for own in (certain, changes)]
    waiting = state.question.quantity if state.question else None
    counts = {waiting or 1, *(line.quantity for line in state.cart)}
    doubted = hedged or is_misnamed(local.cart, state)
    if doubted or not (touched[0] <= touched[1] and heard.bears_out(reading.cart, counts)):
        cart = tuple(changed(one, sure=False) for one in reading.cart)
        reading = changed(reading, cart=cart)
    if reading.undo and not (local.undo or "undo" in heard.orders):
        reading = changed(reading, undo=False, left=(*reading.left, told.message))
    return reading
