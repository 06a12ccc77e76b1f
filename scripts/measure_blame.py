"""How often blame is right, with two faults planted in each local agent in turn.

./run load_demo --data-dir DIR
./run shell --data-dir DIR -c "from scripts.measure_blame import main; main()"
"""

import copy
import logging
import random
from collections import Counter
from unittest import mock

from advisor.evaluation import reading
from advisor.evaluation.attempts import attempt
from advisor.evaluation.blame import blame
from advisor.evaluation.running import baselines_in, broken_among, evaluate
from advisor.registry import agents
from tests.catalogs import embed_pending
from tests.evaluation.faults import FAULTS, everywhere, planted

MOST_FAILURES = 3
MOST_TRIED = 8


def touches(fault, name, turns):
    for run in (run for runs in turns for run in runs if run.agent == name):
        output = copy.deepcopy(run.output)
        everywhere(output, fault or dict.clear)
        if output != run.output:
            return True
    return False


def main():
    logging.disable()
    embed_pending()
    cases = reading.read(reading.installed())
    baselines = baselines_in(evaluate(cases))
    cases = [case for case in cases if case.script in baselines]
    tally = Counter()
    for name, wrong_output in FAULTS.items():
        for fault in (wrong_output, None):  # the second: it never applies
            reached = [c for c in cases if not c.agent and touches(fault, name, baselines[c.script])]
            random.Random(1).shuffle(reached)
            with (
                planted(name, fault)
                if fault
                else mock.patch.object(agents()[name], "applies", return_value=False)
            ):
                failed = []
                for case in reached[:MOST_TRIED]:
                    if len(failed) < MOST_FAILURES and (made := attempt(case)).failure:
                        failed.append(made)
                tally["faults", "caught" if failed else "no conversation failed"] += 1
                broken = broken_among([attempt(case) for case in cases if case.agent and failed])
                for made in failed:
                    for known, baseline in (("with", baselines[made.case.script]), ("without", ())):
                        found = blame(made, baseline, broken)
                        verdict = {name: "right", "": "can't tell"}.get(found.agent, "wrong")
                        tally[f"{known} a passing run", verdict] += 1
                        print(name, "wrong output" if fault else "silent", known, verdict, found.agent,
                              found.evidence, made.case.name, sep=" | ", flush=True)  # fmt: skip
    for (group, verdict), count in sorted(tally.items()):
        print(f"{group}: {verdict}: {count}")
