"""Fits the labeler's models to chip-tracked plays, and writes them as JSON."""

import argparse
import json
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from examples import Example, ball_examples, kind_examples, write_examples
from fit_network import Recipe, fit, standardization
from jobs import fit_jobs, job_examples
from plays import OUTCOMES, Play, read_plays
from route_shapes import fit_route_shapes, route_examples
from variations import hard_kinds, variations

# How often each class occurs. labeling/game/priors.h has the same shares of kinds.
USUAL_KINDS = (0.8, 0.06, 0.045, 0.045, 0.05)
PROFESSIONAL_OUTCOMES = (0.38, 0.35, 0.19, 0.04, 0.025, 0.015)
AMATEUR_OUTCOMES = (0.47, 0.23, 0.19, 0.05, 0.04, 0.02)
GAIN_CLASSES_YD = (0, 10, 20, 40)


@dataclass
class Source:
    """How examples are made. A round is about 1,200 plays, and a hard round, for the kinds alone, about 340."""

    name: str
    filmed: bool
    rounds: int
    hard_rounds: int
    share_amateur: float


TABLES = Source("table", filmed=False, rounds=3, hard_rounds=2, share_amateur=0.25)
FILM = Source("film", filmed=True, rounds=8, hard_rounds=3, share_amateur=0.75)
NETWORKS = {
    "kind": (TABLES, USUAL_KINDS, Recipe(24, (1, 2, 4), 800, 0.2, 0.25, members=3)),
    "ball": (TABLES, PROFESSIONAL_OUTCOMES, Recipe(32, (1, 2, 4, 8), 1800, 0.05, 0.1)),
    "film_kind": (FILM, USUAL_KINDS, Recipe(24, (1, 2, 4), 2000, 0.1, 0.2, members=3)),
    "film_ball": (FILM, AMATEUR_OUTCOMES, Recipe(32, (1, 2, 4, 8), 2000, 0.15, 0.25, members=4)),
}


def rarity_weights(examples: list[Example], plays: list[Play]) -> list[float]:
    """The highlights are mostly long gains. These make each outcome's gains as rare as they are in whole games."""

    def size(outcome: str, gain: float) -> tuple[str, int]:
        return outcome, int(np.digitize(gain, GAIN_CLASSES_YD)) if outcome in ("rush", "complete") else 0

    real = Counter(size(play.outcome, play.gain) for play in plays if not play.highlight)
    sizes = [size(OUTCOMES[example.label], example.gain) for example in examples]
    shown = Counter(sizes)
    return [(real[one] + 3) / shown[one] for one in sizes]


def fit_members(
    examples: list[Example], weights: list[float], usual: tuple[float, ...], recipe: Recipe
) -> dict[str, Any]:
    """Rare classes are shown too often, and their scores are then lowered to match (logit adjustment)."""
    labels = [example.label for example in examples]
    shown = np.power(usual, 0.6)
    weights = list(np.multiply(weights, (shown / np.bincount(labels, weights))[labels]))
    members = []
    for seed in range(recipe.members):
        network = fit(examples, weights, len(usual), recipe, seed)
        network.of_play.bias.data += torch.from_numpy(np.log(usual / shown)).float()
        members.append(network.as_json(*standardization(examples)))
    return {"members": members}


def train(name: str, plays: list[Play], work: Path, tools: Path) -> dict[str, Any]:
    if name == "route_shapes":
        return fit_route_shapes(*route_examples(plays, work / "routes", tools))
    if name == "jobs":
        return fit_jobs(job_examples(plays, work / "jobs", tools))
    source, usual, recipe = NETWORKS[name]
    examples = []
    of_kinds = name.endswith("kind")
    for vary, rounds in ((variations, source.rounds), (hard_kinds, source.hard_rounds if of_kinds else 0)):
        for seed in range(rounds):
            varied, folder = vary(plays, source.share_amateur, seed), work / f"{source.name}_{vary.__name__}_{seed}"
            write_examples(varied, folder, tools, source.filmed)
            examples += (kind_examples if of_kinds else ball_examples)(varied, folder)
    weights = [1.0] * len(examples) if of_kinds else rarity_weights(examples, plays)
    return fit_members(examples, weights, usual, recipe)


def main() -> None:
    names = [*NETWORKS, "route_shapes", "jobs"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds tracking/ and answers/")
    parser.add_argument("--output", type=Path, required=True, help="the folder to write the models to")
    parser.add_argument("--tools", type=Path, default=Path("build"), help="the folder of write_examples and film_plays")
    parser.add_argument(
        "--work", type=Path, help="a folder that keeps the examples, so that a later run need not make them"
    )
    parser.add_argument("--hold-out", default="", metavar="GAME", help="a game id to leave out")
    parser.add_argument("--only", nargs="+", choices=names, default=names, metavar="NAME")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    plays = read_plays(arguments.data, arguments.hold_out)
    arguments.output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        work = (arguments.work or Path(scratch)) / f"without_{arguments.hold_out or 'none'}"
        for name in arguments.only:
            model = train(name, plays, work, arguments.tools)
            (arguments.output / f"{name}.json").write_text(json.dumps(model, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
