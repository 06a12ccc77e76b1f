"""Has a model read the message into a Frame, with the conversation and the catalog's vocabulary in view."""

from advisor import registry
from advisor.agent import Changes, Claim, Phase, Rereading, Turn
from advisor.agents.cart import changes_for, is_misnamed
from advisor.grounding import worded
from advisor.grounding.context import situation
from advisor.grounding.reader import COMMANDS, TOOLS
from advisor.grounding.terms import Unfounded
from advisor.language.reading import Reading
from advisor.language.words.classes import READ, is_hedged
from advisor.llm import doubt, prompts, witness
from advisor.llm.consultant import Consultant
from advisor.llm.failures import ModelFailure
from advisor.llm.model import Model
from advisor.llm.understanding import Understanding, check_against_visit
from shop.visit.state import changed

REORDER = TOOLS["reorder"]


class ReaderModel(Consultant):
    name = "reader_model"
    phase = Phase.READER
    needs = ("addressee",)
    output = Rereading
    prompt = prompts.instructions("reader")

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
    if changes in ([], certain) and _commands(reading) <= _commands(local):
        return reading
    heard = witness.heard(model, told.message, situation(told.scene))
    language, commands = reading.frame.language, (step for step in answer.clauses if step.act in COMMANDS)
    hedged = any(
        is_hedged(one.said, language) if language in READ else is_hedged(one.english, "en")
        for one in commands
    )
    touched = [{getattr(one, "variant", None) for one in own} for own in (certain, changes)]
    doubted = hedged or is_misnamed(local.cart, state) or not touched[0] <= touched[1]
    borne_out = heard.bears_out(reading.cart, changes, told.scene)
    if doubted or not borne_out:
        # A question about a size or a line would act on its answer, so one that rests on nothing isn't asked.
        kept = (one for one in reading.cart if changes or borne_out or one.action in ("view", "checkout"))
        reading = changed(reading, cart=tuple(changed(one, sure=False) for one in kept))
    if reading.undo and not (local.undo or heard.has("undo")):
        reading = changed(reading, undo=False)
    if reading.errand and REORDER not in _commands(local) and not heard.has("reorder"):
        goals = (
            changed(one, tool=TOOLS["details"]) if one.tool == REORDER else one
            for one in reading.errand.goals
        )
        reading = changed(reading, errand=changed(reading.errand, goals=tuple(goals)))
    return changed(reading, social="unchanged") if reading == Reading(frame=reading.frame) else reading


def _commands(reading: Reading) -> set[str]:
    """The sorts of change to the cart that it asks for."""
    found = {"swap" if any(item.replaces for item in one.items) else one.action for one in reading.cart}
    found |= {goal.tool for goal in reading.errand.goals if goal.tool == REORDER} if reading.errand else set()
    return (found | ({"undo"} if reading.undo else set())) - {"view", "checkout"}
