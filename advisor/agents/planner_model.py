"""Has a model write the plan. It runs only once it is checked, and the reply is worded from its results."""

from collections.abc import Sequence

from advisor.agent import Phase, Turn
from advisor.language.reading import Errand, Goal
from advisor.llm import prompts
from advisor.llm.consultant import Consultant
from advisor.llm.failures import ModelFailure
from advisor.llm.model import Model
from advisor.llm.redaction import redacted
from advisor.planning.chaining import plan_for
from advisor.planning.checking import ASK, Checker, Draft, described_tools
from advisor.planning.plans import BadPlan, Plan, Round
from advisor.planning.rounds import Planned, heard_in, pursue
from advisor.tools.unsupported import unsupported
from shop.visit.state import changed


class PlannerModel(Consultant):
    name = "planner_model"
    phase = Phase.EXECUTOR
    output = Planned
    prompt = (
        "Plan the tool calls that answer the shopper's message, as few as will do. An argument's value is an "
        "earlier step's result ($1, $2.total), one of the known values, words of the message, or "
        f"{ASK} to ask the shopper. Types must match. Give no steps if no tool can help. Answer as JSON: "
        '{"steps": [{"tool": "...", "arguments": [{"name": "...", "value": "..."}]}]}.'
    )

    def can_help(self, turn: Turn) -> bool:
        """A reply to the planner's question, and above all a yes, is never a model's to read."""
        return turn.reading.order and not (turn.reading.errand and turn.reading.errand.reply)

    def is_needed(self, turn: Turn) -> bool:
        errand = turn.reading.errand
        return not (errand and errand.sure and len(errand.goals) == 1)

    def consult(self, turn: Turn, model: Model) -> Planned:
        errand, heard = turn.reading.errand or Errand(), heard_in(turn)
        checker, fallbacks = Checker(heard), list[str]()
        system = prompts.system("\n".join([self.prompt, "Tools:", *described_tools()]))

        def write(goals: Sequence[Goal], earlier: Sequence[Round], *, sure: bool) -> Plan:
            asked_for = {goal.tool for goal in goals} - {unsupported.name}
            parts = [prompts.Situation(turn).whole(), prompts.fenced("known values", checker.described)]
            parts += [prompts.fenced("already tried", _tried(one)) for one in earlier]
            try:
                plan = checker.plan(model.ask(Draft, system, "\n".join(parts)), asked_for)
            except BadPlan as fault:
                raise ModelFailure(f"the plan is not valid: {fault}") from fault
            if sure and not asked_for <= {step.tool for step in plan.steps}:
                raise ModelFailure("the plan leaves out what was plainly asked for")
            return plan

        def write_again(goals: Sequence[Goal], earlier: Sequence[Round]) -> Plan:
            try:
                return write(goals, earlier, sure=False)
            except ModelFailure as failure:  # what has been learned stands
                fallbacks.append(str(failure))
                return plan_for(goals, heard)

        planned = pursue(turn, heard, write(errand.goals, (), sure=errand.sure), write_again)
        return changed(planned, usage=model.usage("; ".join(fallbacks)))


def _tried(earlier: Round) -> list[str]:
    """Only a refusal's words are passed on: other results hold the customer's details."""
    return [
        f"{step}: {redacted(record.note) if record.status == 'cannot' else record.status}"
        for step, record in zip(earlier.plan.steps, earlier.steps, strict=True)
    ]
