"""Fits the linear scores of defenders' jobs from coverage labels alone, as a latent structured model.

Nobody has labeled the jobs. They start as the assignment, within the labeled coverage, that puts each defender nearest
to a textbook landmark. The scores are then fitted so that the labeled coverage's best assignment beats the others'.
"""

from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from examples import read_keys, write_examples
from man_coverage import played_in_man
from plays import Play
from set_network import layer_json
from torch import Tensor, nn
from torch.nn import functional

JOBS = ["rush", "man", "hook", "flat", "middle", "third", "half", "outer_quarter", "inner_quarter"]
# Yards outward and deep, the spread of each, and a cost for being there at all.
LANDMARKS = [
    (4, 7, 6, 3.5, 0.7),
    (14, 5, 6, 3.5, 0.7),
    (0, 19, 6, 5, 0),
    (17, 14, 6, 6, 0),
    (11, 18, 6, 5, 0),
    (18, 13, 6, 6, 0),
    (7, 14, 5, 5, 0),
]
# labeling/defense/coverage.cc has the same two.
WRONG_SIDE_COST = 6
SCORE_WEIGHT = 0.5

DEFENDERS = 11
COPIES = 6  # of each play, each with faults of its own
MAN_COPIES = 3  # of each zone, played again in man
STEPS = 500
BATCH = 128
NOISE = 0.55  # in deviations of each feature
LANDMARK_LOSS_WEIGHT = 0.3
IMPOSSIBLE = -1e4


@dataclass
class Scheme:
    coverage: str
    zones: list[tuple[int, int]]  # a job and a side
    others: list[int]


@dataclass
class JobExamples:
    schemes: list[Scheme]
    features: Tensor  # play, defender, feature
    sides: Tensor  # play, defender
    is_labeled: Tensor  # play, scheme: whether the scheme is of the play's coverage


def read_schemes(folder: Path) -> list[Scheme]:
    return [
        Scheme(
            coverage,
            [(JOBS.index(job), int(side)) for job, side in (zone.split(":") for zone in zones.split())],
            [JOBS.index(job) for job in others.split()],
        )
        for coverage, zones, others in read_keys(folder / "coverages")
    ]


def job_examples(plays: list[Play], folder: Path, tools: Path) -> JobExamples:
    passes = [play for play in plays if play.coverage not in ("", "prevent")]
    rng = np.random.default_rng(0)
    in_man = [changed for play in passes * MAN_COPIES if (changed := played_in_man(play, rng))]
    copies = {f"j{i}": replace(play, name=f"j{i}") for i, play in enumerate(passes * COPIES + in_man)}
    write_examples(list(copies.values()), folder, tools, filmed=False)
    schemes, keys = read_schemes(folder), read_keys(folder / "jobs")
    features = torch.from_numpy(np.fromfile(folder / "jobs.f32", np.float32).reshape(len(keys), -1))
    rows: dict[str, list[int]] = defaultdict(list)
    for row, (name, _) in enumerate(keys):
        rows[name].append(row)
    whole = [name for name in rows if len(rows[name]) == DEFENDERS]
    chosen = torch.tensor([rows[name] for name in whole])
    is_labeled = torch.tensor([[scheme.coverage == copies[name].coverage for scheme in schemes] for name in whole])
    return JobExamples(schemes, features[chosen], torch.tensor([int(side) for _, side in keys])[chosen], is_labeled)


def landmark_scores(features: Tensor) -> Tensor:
    outward, depth, log_following_cost, paired, yards_to_goal = features[..., :5].unbind(-1)
    room = ((yards_to_goal + 8) / 22).clamp(max=1)  # zones are shallower near the goal line
    rush = (depth + 1).relu() ** 2 / 2 + (outward - 7).relu()
    man = (log_following_cost.exp() ** 2 / 30).clamp(max=4) + 1.5 * (1 - paired) + 0.3
    zones = [
        cost + (((outward - x) / x_spread) ** 2 + ((depth - y * room) / y_spread) ** 2) / 2
        for x, y, x_spread, y_spread, cost in LANDMARKS
    ]
    return -torch.stack([rush, man, *zones], dim=-1)


def best_assignment(scheme: Scheme, scores: Tensor, sides: Tensor) -> Tensor:
    """Returns each play's best total, by dynamic programming over the sets of zones that are taken so far."""
    other = scores[..., scheme.others].max(dim=-1).values
    sets = torch.arange(1 << len(scheme.zones))
    best = torch.where(sets == 0, 0.0, IMPOSSIBLE).expand(len(scores), -1)
    for defender in range(DEFENDERS):
        choices = [best + other[:, defender, None]]
        for bit, (job, side) in enumerate(scheme.zones):
            score = scores[:, defender, job] - WRONG_SIDE_COST * (sides[:, defender] * side < 0)
            choices.append(best[:, sets ^ (1 << bit)] + score[:, None] + IMPOSSIBLE * ((sets >> bit) % 2 == 0))
        best = torch.stack(choices).max(dim=0).values
    return best[:, -1]


def scheme_scores(schemes: list[Scheme], scores: Tensor, sides: Tensor) -> Tensor:
    return torch.stack([best_assignment(scheme, scores, sides) for scheme in schemes], dim=1)


def landmark_jobs(examples: JobExamples) -> Tensor:
    """The gradient of a best total is 1 at each score that it uses, and so gives the assignment."""
    scores = landmark_scores(examples.features).requires_grad_()
    totals = scheme_scores(examples.schemes, scores, examples.sides) + IMPOSSIBLE * ~examples.is_labeled
    return torch.autograd.grad(totals.max(dim=1).values.sum(), scores)[0].argmax(dim=-1)


def fit_jobs(examples: JobExamples) -> dict[str, Any]:
    torch.manual_seed(0)
    features, jobs = examples.features, landmark_jobs(examples)
    mean, deviation = features.mean(dim=(0, 1)), features.std(dim=(0, 1)) + 1e-3
    layer = nn.Linear(features.shape[-1], len(JOBS))
    optimizer = torch.optim.AdamW(layer.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr=0.02, total_steps=STEPS)
    for step in range(STEPS):
        batch = torch.randint(len(features), (BATCH,))
        values = (features[batch] - mean) / deviation
        scores = layer(values + NOISE * torch.randn_like(values))
        loss = LANDMARK_LOSS_WEIGHT * functional.cross_entropy(scores.flatten(0, 1), jobs[batch].flatten())
        if step > STEPS // 3:  # by now the scores mean what their names say
            totals = SCORE_WEIGHT * scheme_scores(examples.schemes, scores, examples.sides[batch])
            loss += (totals.logsumexp(1) - (totals + IMPOSSIBLE * ~examples.is_labeled[batch]).logsumexp(1)).mean()
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        optimizer.step()
        schedule.step()
    weights = layer.weight / deviation  # folds the standardization into the layer
    return {"classes": JOBS, "layers": [layer_json(weights, layer.bias - weights @ mean)]}
