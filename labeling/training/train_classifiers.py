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
    members: int = 1  # networks whose scores are averaged


Layers = list[tuple[Tensor, Tensor]]  # weights and biases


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


def fit(examples: Examples, recipe: Recipe) -> Layers:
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
    return list(zip(weights, biases, strict=True))


def averaged(members: list[Layers]) -> Layers:
    """One wide network whose scores are the mean of the members'. On film, any one of them has its own quirks."""
    layers = []
    for depth, same in enumerate(zip(*members, strict=True)):
        weights, biases = [layer[0] for layer in same], [layer[1] for layer in same]
        if depth == len(members[0]) - 1:
            layers.append((torch.cat(weights, dim=1) / len(members), torch.stack(biases).mean(dim=0)))
        else:
            layers.append((torch.block_diag(*weights) if depth else torch.cat(weights), torch.cat(biases)))
    return layers


def as_json(classes: list[str], layers: Layers) -> str:
    def rounded(values: Tensor) -> list[float]:
        return [float(f"{value:.4g}") for value in values.flatten().tolist()]

    model = {"classes": classes, "layers": [{"weights": rounded(w), "biases": rounded(b)} for w, b in layers]}
    return json.dumps(model, separators=(",", ":")) + "\n"


CLASSIFIERS = {
    "play_type": (play_type_examples, Recipe((16,), 600, 0.2, 0.4, 0.3)),
    "possession": (possession_examples, Recipe((64, 32), 4000, 0.15, 0.3, 0.2)),
    "film_play_type": (play_type_examples, Recipe((16,), 800, 0.25, 0.5, 0.3, members=3)),
    "film_possession": (possession_examples, Recipe((48, 24), 4500, 0.2, 0.35, 0.2, members=3)),
    "route_shapes": (route_examples, Recipe((96, 48), 3000, 0.05, 0.2, 0.2)),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds tracking/ and answers/")
    parser.add_argument("--output", type=Path, required=True, help="the folder to write the models to")
    parser.add_argument("--writer", type=Path, default=Path("build/labeling/write_examples"))
    parser.add_argument("--hold-out", default="", metavar="GAME", help="a game id to leave out")
    parser.add_argument("--only", nargs="+", choices=CLASSIFIERS, default=CLASSIFIERS, metavar="NAME")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    truth = read_truth(arguments.data)
    tables = sorted((arguments.data / "tracking").glob("game_*.csv.gz"))
    tables = [table for table in tables if table.name != f"game_{arguments.hold_out}.csv.gz"]
    arguments.output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([arguments.writer, scratch, *tables], check=True)
        for name in arguments.only:
            gather, recipe = CLASSIFIERS[name]
            torch.manual_seed(0)
            examples = gather(Path(scratch) / name, truth)
            layers = averaged([fit(examples, recipe) for _ in range(recipe.members)])
            (arguments.output / f"{name}.json").write_text(as_json(examples.classes, layers))


if __name__ == "__main__":
    main()
