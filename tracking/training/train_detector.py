"""Trains the player detector for a round, on the labels of label_people.py and on its own earlier mistakes."""

import pickle
from pathlib import Path

import cv2
import numpy as np
import torch
from detector import STRIDE, UNIT_BOX_PX, Detector, detect, load_detector
from labeled_frames import LINE_RADIUS_HEIGHTS, NON_PLAYER, PLAYER, UNSURE, Array, Frame
from network import export, fit, training_arguments
from player_crops import SIZE, Crop, CropSource
from torch import Tensor
from torch.nn import functional

BATCH = 16
CELLS = SIZE // STRIDE
ROWS, COLUMNS = np.mgrid[:CELLS, :CELLS].astype(np.float32)
HELMET = 2  # the heatmap after those of NON_PLAYER and PLAYER
HEAT_CHANNELS = [5, 0, 6]  # of the network's output
# The teacher misses many non-players, and helmets are only a means.
HEAT_WEIGHTS = torch.tensor([0.6, 1, 0.25])


def peak(x: float, y: float, spread_x: float, spread_y: float) -> Array:
    return np.asarray(np.exp(-(((COLUMNS - round(x)) / spread_x) ** 2 + ((ROWS - round(y)) / spread_y) ** 2) / 2))


def targets(crop: Crop) -> Array:
    """Planes: three heatmaps, the weights of their background losses, four box values, and the box loss's weight."""
    planes = np.zeros((11, CELLS, CELLS), np.float32)
    heats, background, values, weight = planes[:3], planes[3:6], planes[6:10], planes[10]
    background[PLAYER] = crop.labeled
    background[NON_PLAYER] = 0.5 * crop.labeled * crop.has_non_players
    centers = (crop.boxes[:, :2] + crop.boxes[:, 2:4]) / 2 / STRIDE - 0.5
    near = (np.abs(centers - CELLS / 2) < CELLS / 2 + 3).all(axis=1)
    for box, (x, y) in zip(crop.boxes[near], centers[near], strict=True):
        width, height = np.maximum(box[2:4] - box[:2], 3)
        heat = peak(x, y, max(0.15 * width / STRIDE, 0.7), max(0.13 * height / STRIDE, 0.7))
        owned = (heat > heats.max(axis=0)) & (heat > 0.3)
        wanted = (x - COLUMNS[owned], y - ROWS[owned], np.log(width / UNIT_BOX_PX), np.log(height / UNIT_BOX_PX))
        for plane, value in zip(values, wanted, strict=True):
            plane[owned] = value
        weight[owned] = heat[owned] / max(heat[owned].sum(), 1) * (1 if box[4] == PLAYER else 0.5)
        background[:HELMET, owned] = 1
        np.maximum(heats[int(box[4])], heat, out=heats[int(box[4])])
    if crop.helmets is not None:
        background[HELMET] = 1
        for x, y in crop.helmets / STRIDE - 0.5:
            np.maximum(heats[HELMET], peak(x, y, 0.8, 0.8), out=heats[HELMET])
    return planes


def detection_loss(output: Tensor, wanted: Tensor) -> Tensor:
    """CenterNet's focal loss on the heatmaps, and an L1 loss on the boxes."""
    logit, heat = output[:, HEAT_CHANNELS], wanted[:, :3]
    chance, center = logit.sigmoid(), (heat == 1).float()
    hit = -functional.logsigmoid(logit) * (1 - chance) ** 2 * center
    miss = -functional.logsigmoid(-logit) * chance**2 * (1 - heat) ** 4 * wanted[:, 3:6]
    error = (output[:, 1:5] - wanted[:, 6:10]).abs()
    box = (0.25 * error[:, :2].sum(dim=1) + 1.5 * error[:, 2:].sum(dim=1)) * wanted[:, 10]
    return ((hit + miss).sum(dim=(0, 2, 3)) @ HEAT_WEIGHTS + box.sum()) / center[:, PLAYER].sum().clamp(min=1)


def false_alarms(net: Detector, frame: Frame, most: int = 3) -> list[Array]:
    """Where the network is surest of a player, well away from any: officials, logos, numerals and graphics."""
    height = frame.player_height()
    found = detect(net, frame.picture, min(46 / height, 1.6), 0.25)
    boxes = frame.all_boxes()
    boxes = boxes[np.isin(boxes[:, 4], (PLAYER, UNSURE))]
    spots = []
    for spot in (found[:, :2] + found[:, 2:4]) / 2:
        near_player = ((spot > boxes[:, :2] - 0.2 * height) & (spot < boxes[:, 2:4] + 0.2 * height)).all(1)
        center = frame.unlabeled_center
        in_line = center is not None and np.linalg.norm(spot - center) < LINE_RADIUS_HEIGHTS * height
        if not near_player.any() and not in_line:
            spots.append(spot)
    return spots[:most]


def main() -> None:
    parser = training_arguments(__doc__, steps=12000)
    parser.add_argument("--labels", type=Path, required=True, help="the folder that label_people.py wrote")
    parser.add_argument("--start", type=Path, help="the ONNX file to go on from, in place of random weights")
    parser.add_argument("--bfloat16", action="store_true", help="faster, on a processor that has it")
    arguments = parser.parse_args()
    torch.set_num_threads(arguments.threads)
    cv2.setNumThreads(1)
    torch.manual_seed(0)
    source = CropSource(pickle.loads((arguments.labels / "labels.pickle").read_bytes()))

    def batch(seed: int, size: int) -> tuple[Tensor, Tensor]:
        rng = np.random.default_rng(seed)
        crops = [source.draw(rng) for _ in range(size)]
        pictures = torch.from_numpy(np.stack([crop.picture for crop in crops])).permute(0, 3, 1, 2) / 255
        return pictures, torch.from_numpy(np.stack([targets(crop) for crop in crops]))

    net = Detector()
    if arguments.start:
        net = load_detector(arguments.start, batch(0, 16 * BATCH)[0])
        source.mistakes = [(frame, spot) for frame in source.frames for spot in false_alarms(net, frame)]

    def loss_at_step(step: int) -> Tensor:
        pictures, wanted = batch(step, BATCH)
        with torch.autocast("cpu", torch.bfloat16, enabled=arguments.bfloat16):
            output = net(pictures)
        return detection_loss(output, wanted)

    fit(net, loss_at_step, arguments.steps, arguments.checkpoint, rate=2e-3 if arguments.start else 4e-3)
    export(net, torch.zeros(1, 3, 544, 960), arguments.output)


if __name__ == "__main__":
    main()
