"""Trains the player detector in rounds: on labelled frames, and then twice on its own mistakes."""

import cv2
import numpy as np
import torch
from detector import STRIDE, UNIT_BOX_PX, Detector, detect
from labelled_frames import Array, Frame, read_outlined, read_positions
from network import export, fit, training_arguments
from player_crops import LINE_RADIUS_HEIGHTS, SIZE, Crop, CropSource
from torch import Tensor
from torch.nn import functional

BATCH = 16


def targets(crop: Crop) -> Array:
    """Planes: heat, the four box values, the weight of the box loss, and the weight of the background loss."""
    planes = np.zeros((7, SIZE // STRIDE, SIZE // STRIDE), np.float32)
    planes[6] = crop.labelled
    rows, columns = np.mgrid[: planes.shape[1], : planes.shape[2]]
    for box in crop.boxes:
        x, y = (box[:2] + box[2:]) / 2 / STRIDE - 0.5
        width, height = np.maximum(box[2:] - box[:2], 3)
        if max(abs(x - planes.shape[2] / 2), abs(y - planes.shape[1] / 2)) > planes.shape[1] / 2 + 3:
            continue
        spread_x, spread_y = max(0.15 * width / STRIDE, 0.7), max(0.13 * height / STRIDE, 0.7)
        heat = np.exp(-((columns - round(x)) ** 2) / (2 * spread_x**2) - (rows - round(y)) ** 2 / (2 * spread_y**2))
        owned = (heat > planes[0]) & (heat > 0.3)
        values = (x - columns[owned], y - rows[owned], np.log(width / UNIT_BOX_PX), np.log(height / UNIT_BOX_PX))
        for plane, value in zip(planes[1:5], values, strict=True):
            plane[owned] = value
        planes[5][owned] = heat[owned] / max(heat[owned].sum(), 1)
        planes[6][owned] = 1
        planes[0] = np.maximum(planes[0], heat)
    return planes


def detection_loss(output: Tensor, wanted: Tensor) -> Tensor:
    logit, heat = output[:, 0], wanted[:, 0]
    chance, centre = logit.sigmoid(), (heat == 1).float()
    hit = -functional.logsigmoid(logit) * (1 - chance) ** 2 * centre
    miss = -functional.logsigmoid(-logit) * chance**2 * (1 - heat) ** 4 * wanted[:, 6]
    error = (output[:, 1:] - wanted[:, 1:5]).abs()
    box = (0.25 * error[:, :2].sum(dim=1) + 1.5 * error[:, 2:].sum(dim=1)) * wanted[:, 5]
    return (hit.sum() + miss.sum() + box.sum()) / centre.sum().clamp(min=1)


def false_alarms(net: Detector, frame: Frame, most: int = 3) -> list[Array]:
    """Where the network is surest of a player, well away from any: officials, logos, numerals and graphics."""
    height = frame.player_height()
    found = detect(net, frame.picture, min(46 / height, 1.6), 0.3)
    boxes = frame.boxes
    spots = []
    for spot in (found[:, :2] + found[:, 2:4]) / 2:
        near_player = ((spot > boxes[:, :2] - 0.2 * height) & (spot < boxes[:, 2:] + 0.2 * height)).all(1)
        centre = frame.unlabelled_centre
        in_line = centre is not None and np.linalg.norm(spot - centre) < LINE_RADIUS_HEIGHTS * height
        if not near_player.any() and not in_line:
            spots.append(spot)
    return spots[:most]


def main() -> None:
    arguments = training_arguments(__doc__, steps=20000).parse_args()
    torch.set_num_threads(arguments.threads)
    cv2.setNumThreads(1)
    torch.manual_seed(0)
    source = CropSource(read_outlined(arguments.frames), read_positions(arguments.frames))
    net = Detector()

    def train(number: int, suffix: str, share_of_steps: float, rate: float) -> None:
        def loss_at_step(step: int) -> Tensor:
            dice = np.random.default_rng(number * arguments.steps + step)
            crops = [source.draw(dice) for _ in range(BATCH)]
            pictures = torch.from_numpy(np.stack([crop.picture for crop in crops])).permute(0, 3, 1, 2) / 255
            return detection_loss(net(pictures), torch.from_numpy(np.stack([targets(crop) for crop in crops])))

        checkpoint = arguments.checkpoint.with_stem(arguments.checkpoint.stem + suffix)
        fit(net, loss_at_step, round(share_of_steps * arguments.steps), checkpoint, rate)

    def find_mistakes() -> None:
        source.mistakes = [(frame, spot) for frame in source.frames for spot in false_alarms(net.eval(), frame)]

    train(0, "", 1, rate=4e-3)
    find_mistakes()
    source.heights_px = (16, 46, 110)  # the very far and near players of a low stand
    train(1, "_second", 0.6, rate=2.5e-3)
    find_mistakes()
    train(2, "_third", 0.35, rate=2.5e-3)
    export(net, torch.zeros(1, 3, 544, 960), arguments.output)


if __name__ == "__main__":
    main()
