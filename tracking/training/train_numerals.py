"""Trains the network that reads a yard numeral and its arrow from a patch of rectified turf."""

from pathlib import Path

import cv2
import numpy as np
import torch
from labeled_frames import read_outlined, read_positions
from network import block, export, fit, training_arguments
from numeral_patches import CLASSES, HEIGHT, WIDTH, PatchSource
from player_crops import cut_out_players
from torch import Tensor, nn
from torch.nn import functional

BATCH = 48


def numeral_reader() -> nn.Module:
    """Pools over rows, so that the numerals' distance from the sideline need not be exact."""
    return nn.Sequential(
        block(1, 16, 2),
        block(16, 24),
        block(24, 40, 2),
        block(40, 40),
        block(40, 64, 2),
        nn.MaxPool2d((HEIGHT // 8, 1)),
        nn.Flatten(),
        nn.Linear(64 * WIDTH // 8, 64),
        nn.ReLU(),
        nn.Linear(64, CLASSES),
    )


def main() -> None:
    parser = training_arguments(__doc__, steps=7000)
    parser.add_argument("--frames", type=Path, required=True, help="the folder that holds outlined/ and positions/")
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts"))
    arguments = parser.parse_args()
    torch.set_num_threads(arguments.threads)
    cv2.setNumThreads(1)
    torch.manual_seed(0)
    outlined = read_outlined(arguments.frames)
    source = PatchSource(outlined + read_positions(arguments.frames), cut_out_players(outlined), arguments.fonts)
    net = numeral_reader()

    def loss_at_step(step: int) -> Tensor:
        rng = np.random.default_rng(step)
        patches, labels = zip(*(source.draw(rng) for _ in range(BATCH)), strict=True)
        logits = net(torch.from_numpy(np.stack(patches))[:, None])
        return functional.cross_entropy(logits, torch.tensor(labels), label_smoothing=0.02)

    fit(net, loss_at_step, arguments.steps, arguments.checkpoint)
    export(net, torch.zeros(1, 1, HEIGHT, WIDTH), arguments.output)


if __name__ == "__main__":
    main()
