"""SCIP's best Blade & Soul build. Reads a problem as JSON, and prints the value and the time from table text to result."""

import csv
import json
import math
import sys
import time
from typing import Any

from pyscipopt import Model, log, quicksum

COLUMNS = {"crit_rating": "Critical hit", "crit_damage_rating": "Critical damage", "accuracy": "Accuracy"}
LIMIT_SECONDS = 60


def solve(problem: dict[str, Any]) -> tuple[float, bool]:
    """A binary for each piece and set tier, and the logarithm of the crit gain as a concave objective."""
    model = Model()
    model.hideOutput()
    model.setParam("limits/time", LIMIT_SECONDS)
    pieces = [(row, model.addVar(vtype="B")) for row in csv.DictReader(problem["items"].splitlines())]
    for slot in sorted({row["Slot"] for row, _ in pieces}):
        model.addCons(quicksum(taken for row, taken in pieces if row["Slot"] == slot) == 1)
    sums = {
        stat: problem["inputs"][stat] + quicksum(float(row[column]) * taken for row, taken in pieces if row[column])
        for stat, column in COLUMNS.items()
    }
    for name, tiers in problem["sets"].items():
        for count, bonuses in tiers.items():
            earned = model.addVar(vtype="B")
            model.addCons(int(count) * earned <= quicksum(taken for row, taken in pieces if row["Set"] == name))
            for stat, amount in bonuses.items():
                sums[stat] += amount * earned
    model.addCons(sums["accuracy"] >= problem["accuracy"])
    crit, crit_damage, gain = model.addVar(lb=1), model.addVar(lb=1), model.addVar(lb=None)
    model.addCons(crit == sums["crit_rating"])
    model.addCons(crit_damage == sums["crit_damage_rating"])
    chance = 0.9698979 * (1 - 1124.069 / (crit + 1124.069))
    bonus = 0.25 + 2.908 * (1 - 2102.36 / (crit_damage + 2102.36))
    model.addCons(gain <= log(chance) + log(bonus))
    model.setObjective(gain, "maximize")
    model.optimize()
    return problem["inputs"]["attack_power"] * (1 + math.exp(model.getObjVal())), model.getStatus() == "optimal"


if __name__ == "__main__":
    request = json.load(sys.stdin)
    start = time.perf_counter()
    value, proven = solve(request)
    seconds = time.perf_counter() - start if proven else LIMIT_SECONDS
    print(json.dumps({"value": value, "proven": proven, "ms": seconds * 1000}))
