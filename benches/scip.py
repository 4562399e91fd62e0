"""SCIP's best build. Reads a request as JSON, and prints the value and the time from table text to result.

Each model has a binary for each piece and set tier, or for each goal, and maximises a sum of logarithms.
"""

import csv
import json
import math
import sys
import time
from collections.abc import Callable
from typing import Any

from pyscipopt import Model, exp, log, quicksum

Request = dict[str, Any]
LIMIT_SECONDS = 300


def totals(model: Model, request: Request, bare: dict[str, float], headers: dict[str, str]) -> dict[str, Any]:
    """Each stat's total, held to the request's limits. A stat's column is headed by its id unless `headers` has it."""
    pieces = [(row, model.addVar(vtype="B")) for row in csv.DictReader(request["items"].splitlines())]
    for slot in sorted({row["Slot"] for row, _ in pieces}):
        model.addCons(quicksum(taken for row, taken in pieces if row["Slot"] == slot) == 1)
    sums = {}
    for stat, start in bare.items():
        column = headers.get(stat, stat)
        sums[stat] = start + quicksum(float(row[column]) * taken for row, taken in pieces if row[column])
    for name, tiers in request["sets"].items():
        for count, bonuses in tiers.items():
            earned = model.addVar(vtype="B")
            model.addCons(int(count) * earned <= quicksum(taken for row, taken in pieces if row["Set"] == name))
            for stat in bonuses.keys() & sums.keys():
                sums[stat] += bonuses[stat] * earned
    for stat, least in request["minimum"].items():
        model.addCons(sums[stat] >= least)
    return sums


def maximise(model: Model, logarithm: Any) -> float:
    """The highest value of what has this logarithm."""
    gain = model.addVar(lb=None)
    model.addCons(gain <= logarithm)
    model.setObjective(gain, "maximize")
    model.optimize()
    return math.exp(model.getObjVal())


def blade_and_soul(model: Model, request: Request) -> float:
    """The logarithm of the gain from crits is concave."""
    headers = {"crit_rating": "Critical hit", "crit_damage_rating": "Critical damage", "accuracy": "Accuracy"}
    sums = totals(model, request, {stat: request["inputs"][stat] for stat in headers}, headers)
    crit = model.addVar(lb=1)
    crit_damage = model.addVar(lb=1)
    model.addCons(crit == sums["crit_rating"])
    model.addCons(crit_damage == sums["crit_damage_rating"])
    chance = 0.9698979 * (1 - 1124.069 / (crit + 1124.069))
    bonus = 0.25 + 2.908 * (1 - 2102.36 / (crit_damage + 2102.36))
    return float(request["inputs"]["attack_power"] * (1 + maximise(model, log(chance) + log(bonus))))


def genshin(model: Model, request: Request) -> float:
    """The formula of `genshin.json`, with a variable for each step. Unscaled or unbounded, they give wrong builds."""
    bare = {"atk": 0, "atk_pct": 20, "em": 0, "er": 100, "cr": 5, "cd": 88.4, "bonus": 0, "react": 0, "shred": 0}
    sums = totals(model, request, bare, {})

    def step(value: Any, low: float, high: float) -> Any:
        variable = model.addVar(lb=low, ub=high)
        model.addCons(variable == value)
        return variable

    def least(values: list[Any], low: float, high: float) -> Any:
        """More of it is always better, so it need only be at most each."""
        variable = model.addVar(lb=low, ub=high)
        for value in values:
            model.addCons(variable <= value)
        return variable

    attack = step((943 * (1 + sums["atk_pct"] / 100) + sums["atk"]) / 1000, 1, 6)
    crit = step(1 + least([sums["cr"] / 100], 0, 1) * step(sums["cd"] / 100, 0, 4), 1, 5)
    mastery = step(sums["em"] / 1000, 0, 1.5)
    reaction = step(1.5 * (1 + 2.78 * mastery / (mastery + 1.4) + sums["react"] / 100), 1, 5)
    res = 10 - sums["shred"]
    resist = least([1 - res / 200, 1 - res / 100], 0.5, 1.5)
    factors = [attack, crit, step(1 + sums["bonus"] / 100, 1, 3), reaction, resist]
    return 1000 * maximise(model, quicksum(log(factor) for factor in factors))


def maplestory_plan(model: Model, request: Request) -> float:
    """At most one goal of each group, within the budget, for a class with one secondary stat and full crit rate.

    The value is the factor by which the hit grows. Each step is scaled to 1 at the present stats.
    """
    inputs = request["inputs"]
    goals = []
    for group in request["groups"]:
        own = [(goal, model.addVar(vtype="B")) for goal in group]
        model.addCons(quicksum(taken for _, taken in own) <= 1)
        goals += own
    model.addCons(quicksum(goal["cost"] / 1e9 * taken for goal, taken in goals) <= request["budget"] / 1e9)

    def added(stat: str, scale: Callable[[float], float] = float) -> Any:
        return quicksum(scale(amount) * taken for goal, taken in goals for own, amount in goal["amounts"] if own == stat)

    def step(value: Any, low: float = 0.5, high: float = 3) -> Any:
        variable = model.addVar(lb=low, ub=high)
        model.addCons(variable == value)
        return variable

    def growth(present: float, *stats: str) -> Any:
        return step(1 + quicksum(added(stat) for stat in stats) / present)

    def applied(stat: str) -> tuple[float, Any]:
        """A stat's base times its percentage: the present value, and its growth."""
        base, percent = inputs[f"{stat}_base"], 100 + inputs[f"{stat}_pct"]
        return base * percent / 100, growth(base, f"{stat}_base") * growth(percent, f"{stat}_pct")

    (main, main_growth), (secondary, secondary_growth) = applied("main"), applied("secondary")
    flat = 4 * inputs["main_flat"] + inputs["secondary_flat"]
    stat = 4 * (main * main_growth + added("main_flat")) + secondary * secondary_growth + flat
    defence = inputs["target_pdr"] / 100 * (1 - inputs["ied"] / 100)
    left = step(added("ied", lambda amount: math.log1p(-amount / 100)), -5, 1)
    factors = [
        step(stat / (4 * main + secondary + flat)),
        growth(inputs["att_base"], "att_base"),
        growth(100 + inputs["att_pct"], "att_pct"),
        growth(100 + inputs["damage_pct"] + inputs["boss_pct"], "damage_pct", "boss_pct"),
        growth(135 + inputs["crit_damage"], "crit_damage"),
        step((1 - defence * exp(left)) / (1 - defence)),
    ]
    return maximise(model, quicksum(log(factor) for factor in factors))


MODELS: dict[str, Callable[[Model, Request], float]] = {
    "blade_and_soul": blade_and_soul,
    "genshin": genshin,
    "maplestory_plan": maplestory_plan,
}


def main() -> None:
    """The one argument names the model."""
    request = json.load(sys.stdin)
    start = time.perf_counter()
    model = Model()
    model.hideOutput()
    model.setParam("limits/time", LIMIT_SECONDS)
    value = MODELS[sys.argv[1]](model, request)
    milliseconds = (time.perf_counter() - start) * 1000
    print(json.dumps({"value": value, "proven": model.getStatus() == "optimal", "ms": milliseconds}))


if __name__ == "__main__":
    main()
