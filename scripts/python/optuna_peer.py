"""Solves one of the benchmark's problems with an Optuna sampler, and prints the winner."""

import math
import random
import sys
from itertools import pairwise

import optuna

# The budget is shared among at most this many evaluations, since a model's own time grows fast.
EVALUATIONS = {"cmaes": 3000, "tpe": 300, "gp": 300}
SAMPLERS = {"cmaes": "CmaEsSampler", "tpe": "TPESampler", "gp": "GPSampler"}
CHOICES = 4


def tour_of(keys: list[float]) -> list[int]:
    """The samplers have no orders, so the cities are sorted by one number each."""
    return sorted(range(len(keys)), key=keys.__getitem__)


def value_of(problem: str, point: list[float], data: list[float]) -> float:
    if problem == "tour":
        stops = [data[2 * city : 2 * city + 2] for city in tour_of(point)]
        return sum(math.dist(a, b) for a, b in pairwise([*stops, stops[0]]))
    if problem == "mixed":
        choice = int(point[-1])
        first = (point[0] - data[len(point) - 1 + choice]) ** 2
        rest = sum((point[i] - data[i]) ** 2 for i in range(1, len(point) - 1))
        return (CHOICES - 1 - choice) / 2 + (first + rest) / 2
    x = [value - best for value, best in zip(point, data, strict=True)]
    if problem == "rastrigin":
        return sum(v * v + 10 - 10 * math.cos(2 * math.pi * v) for v in x)
    if problem == "rosenbrock":
        return sum(100 * (b - a * (a + 2)) ** 2 + a * a for a, b in pairwise(x))
    return sum(v * v for v in x)


def main(sampler: str, problem: str, numbers: str, noise: str, budget: str, seed: str) -> None:
    data = [float(number) for number in numbers.split(",")]
    size = {"tour": len(data) // 2, "mixed": len(data) - CHOICES}.get(problem, len(data))
    evaluations = min(int(budget), EVALUATIONS[sampler])
    error = float(noise) / math.sqrt(int(budget) / evaluations)
    draws = random.Random(seed)

    def mean_of_sample(trial: optuna.Trial) -> float:
        point = [trial.suggest_float(f"x{i}", -5, 5, step=0.01) for i in range(size)]
        if problem == "mixed":
            point.append(trial.suggest_categorical("choice", range(CHOICES)))
        return value_of(problem, point, data) + draws.gauss(0, error)

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    kind = getattr(optuna.samplers, SAMPLERS[sampler])
    study = optuna.create_study(sampler=kind(seed=int(seed)))
    study.optimize(mean_of_sample, n_trials=evaluations)
    best = list(study.best_params.values())
    print(",".join(map(str, tour_of(best))) if problem == "tour" else "\n".join(map(str, best)))


if __name__ == "__main__":
    main(*sys.argv[1:])
