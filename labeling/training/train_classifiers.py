"""Fits the labeler's classifiers to chip-tracked plays, and writes them as JSON."""

import argparse
import json
import subprocess
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from answers import PHASES, Truth, read_truth
from torch import Tensor, nn
from torch.nn import functional

MOST_ELIGIBLE = 7
BATCH = 128


@dataclass
class Examples:
    """Each example is a group of candidates. Its label picks one candidate and one class."""

    features: Tensor  # example, candidate, feature
    present: Tensor  # example, candidate
    labels: Tensor
    classes: list[str]


@dataclass
class Recipe:
    hidden: tuple[int, ...]
    steps: int
    input_dropout: float
    noise: float  # in deviations of each feature
    weight_decay: float


def read_examples(stem: Path) -> tuple[list[list[str]], Tensor]:
    keys = [line.split(",") for line in stem.with_suffix(".keys").read_text().splitlines()]
    return keys, torch.from_numpy(np.fromfile(stem.with_suffix(".f32"), np.float32).reshape(len(keys), -1))


def single(features: Tensor, names: dict[int, str], classes: list[str]) -> Examples:
    labels = torch.tensor([classes.index(name) for name in names.values()])
    return Examples(features[list(names)][:, None], torch.ones(len(names), 1, dtype=torch.bool), labels, classes)


def play_type_examples(stem: Path, truth: dict[str, Truth]) -> Examples:
    keys, features = read_examples(stem)
    return single(features, {row: truth[key[0]].facts["play_type"] for row, key in enumerate(keys)}, ["run", "pass"])


def route_examples(stem: Path, truth: dict[str, Truth]) -> Examples:
    keys, features = read_examples(stem)
    targets = {play: facts.target() for play, facts in truth.items()}
    names = {
        row: truth[play].routes.get(player, "block")
        for row, (play, _, player, targeted) in enumerate(keys)
        if truth[play].routes and (targeted == "1") == (player == targets[play])
    }
    return single(features, names, sorted(set(names.values())))


def possession_examples(stem: Path, truth: dict[str, Truth]) -> Examples:
    keys, features = read_examples(stem)
    ticks: dict[tuple[str, str, int], dict[str, int]] = defaultdict(dict)
    for row, (play, version, player, frame) in enumerate(keys):
        ticks[play, version, int(frame)][player] = row
    stories = {play: facts.phases() for play, facts in truth.items()}
    groups, labels = [], []
    for (play, _, tick), rows in ticks.items():
        player, phase = next(((who, what) for end, who, what in stories[play] if tick < end), ("", ""))
        if player in rows and len(rows) <= MOST_ELIGIBLE:
            groups.append([*rows.values(), *[-1] * (MOST_ELIGIBLE - len(rows))])
            labels.append(list(rows).index(player) * len(PHASES) + PHASES.index(phase))
    index = torch.tensor(groups)
    return Examples(features[index], index >= 0, torch.tensor(labels), PHASES)


def fit(examples: Examples, recipe: Recipe) -> dict[str, object]:
    real = examples.features[examples.present]
    mean, deviation = real.mean(dim=0), real.std(dim=0) + 1e-3
    sizes = [real.shape[1], *recipe.hidden, len(examples.classes)]
    layers = nn.ModuleList(linears := [nn.Linear(a, b) for a, b in pairwise(sizes)])
    optimizer = torch.optim.AdamW(layers.parameters(), weight_decay=recipe.weight_decay)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr=4e-3, total_steps=recipe.steps)
    for _ in range(recipe.steps):
        batch = torch.randint(len(examples.labels), (BATCH,))
        values = (examples.features[batch] - mean) / deviation
        # The same disturbance for all of a group's candidates leaves their order meaningful.
        shared = torch.ones_like(values[:, :1])
        values = (values + recipe.noise * torch.randn_like(shared)) * functional.dropout(shared, recipe.input_dropout)
        for layer in linears[:-1]:
            values = layer(values).relu()
        scores = linears[-1](values).masked_fill(~examples.present[batch, :, None], -30)
        optimizer.zero_grad()
        torch.autograd.backward(functional.cross_entropy(scores.flatten(1), examples.labels[batch]))
        optimizer.step()
        schedule.step()

    weights, biases = [layer.weight.detach() for layer in linears], [layer.bias.detach() for layer in linears]
    weights[0] = weights[0] / deviation  # folds the standardisation into the first layer
    biases[0] = biases[0] - weights[0] @ mean

    def rounded(values: Tensor) -> list[float]:
        return [float(f"{value:.4g}") for value in values.flatten().tolist()]

    return {
        "classes": examples.classes,
        "layers": [{"weights": rounded(w), "biases": rounded(b)} for w, b in zip(weights, biases, strict=True)],
    }


CLASSIFIERS = {
    "play_type": (play_type_examples, Recipe((16,), 600, 0.2, 0.4, 0.3)),
    "possession": (possession_examples, Recipe((64, 32), 4000, 0.15, 0.3, 0.2)),
    "film_play_type": (play_type_examples, Recipe((24,), 1000, 0.2, 0.4, 0.3)),
    "film_possession": (possession_examples, Recipe((64, 32), 6000, 0.15, 0.3, 0.2)),
    "route_shapes": (route_examples, Recipe((96, 48), 3000, 0.05, 0.2, 0.2)),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds tracking/ and answers/")
    parser.add_argument("--output", type=Path, required=True, help="the folder to write the models to")
    parser.add_argument("--writer", type=Path, default=Path("build/labeling/write_examples"))
    parser.add_argument("--hold-out", default="", metavar="GAME", help="a game id to leave out")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    truth = read_truth(arguments.data)
    tables = sorted((arguments.data / "tracking").glob("game_*.csv.gz"))
    tables = [table for table in tables if table.name != f"game_{arguments.hold_out}.csv.gz"]
    arguments.output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([arguments.writer, scratch, *tables], check=True)
        for name, (gather, recipe) in CLASSIFIERS.items():
            torch.manual_seed(0)
            model = fit(gather(Path(scratch) / name, truth), recipe)
            (arguments.output / f"{name}.json").write_text(json.dumps(model, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
