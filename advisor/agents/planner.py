"""Plans by rule where no model did, and takes up a plan that waited for the shopper."""

from advisor.agent import Agent, Phase, Turn, fact
from advisor.language.reading import Errand
from advisor.planning.chaining import plan_for
from advisor.planning.resuming import amended, waiting_in, was_seen
from advisor.planning.rounds import Planned, closing, heard_in, pursue


class Planner(Agent):
    name = "planner"
    phase = Phase.EXECUTOR
    needs = ("planner_model",)
    output = Planned

    def applies(self, turn: Turn) -> bool:
        by_model = turn.finding(Planned)
        return turn.reading.order and not (by_model and by_model.rounds)

    def run(self, turn: Turn) -> Planned:
        errand, heard = turn.reading.errand or Errand(), heard_in(turn)
        waiting = waiting_in(turn) if errand.reply else None
        if errand.reply == "no" and not errand.goals:
            return Planned(commands=closing(turn), facts=(fact("left_alone"),), outcome="order")
        plan, agreed_to = None, ""
        if waiting and errand.reply != "no":
            plan = amended(waiting, heard.of(errand.words)) or waiting.plan
            agreed_to = waiting.question if errand.reply == "yes" and was_seen(waiting, turn) else ""
        plan = plan_for(errand.goals, heard, after=plan)
        return pursue(turn, heard, plan, lambda goals, _: plan_for(goals, heard), agreed_to)
