"""The network that labeling/action/set_network.h runs."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

HEADS = 3
ABSENT = -1e4  # a logit for what is only padding


def attention_pool(values: Tensor, logits: Tensor, present: Tensor) -> Tensor:
    """Each head takes a weighted mean over the last axis but one. Returns the heads' means, end to end."""
    shares = (logits + ABSENT * (1 - present)).transpose(-1, -2).softmax(dim=-1)
    return (shares @ values).flatten(-2)


def layer_json(weights: Tensor, biases: Tensor) -> dict[str, list[float]]:
    def rounded(values: Tensor) -> list[float]:
        return [float(f"{value:.4g}") for value in values.flatten().tolist()]

    return {"weights": rounded(weights), "biases": rounded(biases)}


def layers_json(module: nn.Module) -> dict[str, Any]:
    children = module.named_children()
    return {name: layer_json(layer.weight, layer.bias) for name, layer in children if isinstance(layer, nn.Linear)}


class ResidualBlock(nn.Module):
    def __init__(self, width: int, dilation: int) -> None:
        super().__init__()
        self.dilation = dilation
        self.attention = nn.Linear(width, HEADS)
        self.context = nn.Linear(HEADS * width, width)
        self.convolution = nn.Linear(3 * width, width)
        self.output = nn.Linear(width, width)

    def forward(self, values: Tensor, present: Tensor) -> Tensor:
        padded = functional.pad(values, (0, 0, 0, 0, self.dilation, self.dilation))
        window = torch.cat([padded[:, : -2 * self.dilation], values, padded[:, 2 * self.dilation :]], dim=-1)
        context = self.context(attention_pool(values, self.attention(values), present))
        return torch.addcmul(values, self.output((self.convolution(window) + context[:, :, None]).relu_()), present)


class SetNetwork(nn.Module):
    """Takes standardized features by example, step and player. Scores the whole play, and each player at each step."""

    def __init__(
        self, features: int, width: int, dilations: tuple[int, ...], play_scores: int, player_scores: int
    ) -> None:
        super().__init__()
        self.embedding = nn.Linear(features, width)
        self.blocks = nn.ModuleList(ResidualBlock(width, dilation) for dilation in dilations)
        self.attention = nn.Linear(width, 2 * HEADS)
        self.summary = nn.Linear(2 * HEADS * width, width)
        self.of_play = nn.Linear(width, play_scores)
        self.of_players = nn.Linear(width, player_scores)

    def forward(self, features: Tensor, present: Tensor) -> tuple[Tensor, Tensor]:
        values = self.embedding(features).relu_() * present
        for block in self.blocks:
            values = block(values, present)
        everyone = values.flatten(1, 2)
        pooled = attention_pool(everyone, self.attention(everyone), present.flatten(1, 2))
        summary = self.summary(functional.dropout(pooled, 0.15, self.training)).relu()
        return self.of_play(summary), self.of_players(values)

    def as_json(self, mean: Tensor, deviation: Tensor) -> dict[str, Any]:
        """Folds the standardization into the first layer."""
        weights = self.embedding.weight / deviation
        blocks = [layers_json(block) | {"dilation": block.dilation} for block in self.blocks]
        return layers_json(self) | {
            "embedding": layer_json(weights, self.embedding.bias - weights @ mean),
            "blocks": blocks,
        }
