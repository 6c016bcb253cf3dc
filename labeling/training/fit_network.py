"""Fits a set network to examples."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from examples import ELIGIBLE, PHASES, UNTAUGHT, Example
from numpy.random import Generator
from set_network import ABSENT, SetNetwork
from torch import Tensor
from torch.nn import functional

BATCH = 16
GAIN_SCORES = 3  # a mixture component's weight, its offset from the player, and its spread


@dataclass
class Recipe:
    width: int
    dilations: tuple[int, ...]
    steps: int
    input_dropout: float
    noise: float  # in deviations of each feature
    members: int = 1


@dataclass
class Batch:
    examples: list[Example]
    features: Tensor
    present: Tensor


def padded(arrays: list[Any], fill: float = 0) -> Tensor:
    result = np.full((len(arrays), *np.max([array.shape for array in arrays], axis=0)), fill, arrays[0].dtype)
    for row, array in zip(result, arrays, strict=True):
        row[tuple(map(slice, array.shape))] = array
    return torch.from_numpy(result)


def batch_of(examples: list[Example]) -> Batch:
    present = padded([np.ones((*example.features.shape[:2], 1), np.float32) for example in examples])
    return Batch(examples, padded([example.features for example in examples]), present)


def batches(examples: list[Example], weights: list[float], rng: Generator) -> Iterator[Batch]:
    """Draws examples by their weights. Those of like length share a batch, which saves padding."""
    while True:
        drawn = rng.choice(len(examples), 8 * BATCH, p=np.divide(weights, sum(weights)))
        by_length = sorted(drawn, key=lambda i: len(examples[i].features) * rng.uniform(0.85, 1.15))
        for first in BATCH * rng.permutation(8):
            yield batch_of([examples[i] for i in by_length[first : first + BATCH]])


def phase_loss(batch: Batch, scores: Tensor) -> Tensor:
    eligible = batch.features[..., ELIGIBLE, None]
    logits = (scores[..., : len(PHASES)] + ABSENT * (1 - eligible)).flatten(2)
    labels = padded([example.phases for example in batch.examples], UNTAUGHT)
    return functional.cross_entropy(logits.flatten(0, 1), labels.flatten())


def gain_log_chances(batch: Batch, scores: Tensor, gains: Tensor) -> Tensor:
    """The gain is a mixture of logistic distributions, one near each player at each step."""
    weight, offset, spread = scores[..., len(PHASES) :].flatten(1, 2).unbind(-1)
    center = padded([example.downfield for example in batch.examples]).flatten(1) + 2 * offset
    scale = 0.25 + spread.clamp(max=3).exp()
    # The distribution is symmetric, and its lower tail is the one that does not round to nothing.
    apart = -(gains[:, None] - center).abs()
    chance = ((apart + 0.5) / scale).sigmoid() - ((apart - 0.5) / scale).sigmoid()
    shares = (weight + ABSENT * (1 - batch.present.flatten(1))).softmax(dim=1)
    return ((shares * chance).sum(dim=1) + 1e-5).log()


def loss_of(batch: Batch, of_play: Tensor, of_players: Tensor) -> Tensor:
    loss = functional.cross_entropy(of_play, torch.tensor([example.label for example in batch.examples]))
    if batch.examples[0].phases is None:
        return loss
    gains = torch.tensor([example.gain for example in batch.examples])
    carried = torch.tensor([example.carried for example in batch.examples])
    return (
        loss + 1.5 * phase_loss(batch, of_players) - 0.6 * (gain_log_chances(batch, of_players, gains) * carried).mean()
    )


def standardization(examples: list[Example]) -> tuple[Tensor, Tensor]:
    sample = torch.from_numpy(
        np.concatenate([example.features[::2].reshape(-1, example.features.shape[2]) for example in examples[::10]])
    )
    return sample.mean(dim=0), sample.std(dim=0) + 0.05


def fit(examples: list[Example], weights: list[float], classes: int, recipe: Recipe, seed: int) -> SetNetwork:
    torch.manual_seed(seed)
    mean, deviation = standardization(examples)
    player_scores = 1 if examples[0].phases is None else len(PHASES) + GAIN_SCORES
    network = SetNetwork(len(mean), recipe.width, recipe.dilations, classes, player_scores)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.15)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr=5e-3, total_steps=recipe.steps, pct_start=0.15)
    drawn = batches(examples, weights, np.random.default_rng(seed))
    for _ in range(recipe.steps):
        batch = next(drawn)
        # The same disturbance for all of a play's players and steps leaves their differences meaningful.
        ones = torch.ones(BATCH, 1, 1, len(mean))
        scale = functional.dropout(ones, recipe.input_dropout) * (1 + recipe.noise * torch.randn_like(ones)) / deviation
        features = (batch.features - (mean + recipe.noise * deviation * torch.randn_like(ones))) * scale
        optimizer.zero_grad()
        torch.autograd.backward(loss_of(batch, *network(features, batch.present)))
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2)
        optimizer.step()
        schedule.step()
    return network.eval()
