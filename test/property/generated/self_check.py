"""Each oracle fires at the lie that it is for, and at no other."""

import sys
from pathlib import Path

from oracles import FAULTS, judge

LIAR = Path(__file__).resolve().parent / "liar.py"
EXPECTED = {
    "none": set(),
    "output": {"changed"},
    "syntax": {"changed"},
    "verdict": {"false works"},
    "repair": {"half repair"},
    "limit": {"false limit"},
    "stop": {"false stop"},
}

compiler, scratch = sys.argv[1], Path(sys.argv[2]).resolve()
scratch.mkdir(parents=True, exist_ok=True)


def trial(lie, seeds):
    return judge(seeds, [sys.executable, "-S", LIAR, lie], compiler, scratch)


# Most lies are lies only about a program that fails at its large size.
seeds = [seed for seed, seen in trial("none", range(8)).items() if "failing" in seen][:3]
for lie, expected in EXPECTED.items():
    results = trial(lie, seeds[:1] if lie == "syntax" else seeds)
    faults = {kind for seen in results.values() for kind in seen if kind in FAULTS}
    assert faults == expected, (lie, results)
