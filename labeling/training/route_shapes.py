"""Fits the classifier of route shapes, a small multilayer perceptron."""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import torch
from examples import read_keys, write_examples
from plays import Play
from set_network import layer_json
from torch import Tensor, nn
from torch.nn import functional

COPIES = 6  # of each play, each with faults of its own
HIDDEN = (96, 48)
STEPS = 3000
BATCH = 128
NOISE = 0.2  # in deviations of each feature


def route_examples(plays: list[Play], folder: Path, tools: Path) -> tuple[Tensor, list[str]]:
    passes = [play for play in plays if play.routes and play.outcome]
    copies = {f"r{i}": replace(play, name=f"r{i}") for i, play in enumerate(passes * COPIES)}
    write_examples(list(copies.values()), folder, tools, filmed=False)
    keys = read_keys(folder / "route_shapes")
    features = np.fromfile(folder / "route_shapes.f32", np.float32).reshape(len(keys), -1)
    names = {
        row: copies[name].routes.get(player, "block")
        for row, (name, player, targeted) in enumerate(keys)
        if (targeted == "1") == (player == copies[name].ids[copies[name].target])
    }
    return torch.from_numpy(features[list(names)]), list(names.values())


def fit_route_shapes(features: Tensor, names: list[str]) -> dict[str, Any]:
    torch.manual_seed(0)
    classes = sorted(set(names))
    labels = torch.tensor([classes.index(name) for name in names])
    mean, deviation = features.mean(dim=0), features.std(dim=0) + 1e-3
    layers = [nn.Linear(a, b) for a, b in pairwise([features.shape[1], *HIDDEN, len(classes)])]
    optimizer = torch.optim.AdamW(nn.ModuleList(layers).parameters(), weight_decay=0.2)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr=4e-3, total_steps=STEPS)
    for _ in range(STEPS):
        batch = torch.randint(len(labels), (BATCH,))
        values = (features[batch] - mean) / deviation
        values = functional.dropout(values + NOISE * torch.randn_like(values), 0.05)
        for layer in layers[:-1]:
            values = layer(values).relu()
        optimizer.zero_grad()
        torch.autograd.backward(functional.cross_entropy(layers[-1](values), labels[batch]))
        optimizer.step()
        schedule.step()
    first = layers[0].weight / deviation  # folds the standardization into the first layer
    rest = [layer_json(layer.weight, layer.bias) for layer in layers[1:]]
    return {"classes": classes, "layers": [layer_json(first, layers[0].bias - first @ mean), *rest]}
