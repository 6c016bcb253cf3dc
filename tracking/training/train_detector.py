"""Trains the player detector: a centre heatmap with box sizes (Zhou, Wang and Krähenbühl, 2019)."""

import cv2
import numpy as np
import torch
from labelled_frames import Array, Frame, read_outlined, read_positions
from network import block, export, fit, training_arguments
from player_crops import LINE_RADIUS_HEIGHTS, SIZE, STRIDE, Crop, CropSource
from torch import Tensor, nn
from torch.nn import functional

BATCH = 16
UNIT_BOX_PX = 32.0  # box sizes are predicted as logarithms of multiples of this


class Detector(nn.Module):
    """BGR in 0 to 1 in. Out, at stride 4: centre logit, centre offset in cells (x, y), log size (width, height)."""

    def __init__(self) -> None:
        super().__init__()
        self.down4 = nn.Sequential(block(3, 16, 2), block(16, 24, 2), block(24, 24))
        self.down8 = nn.Sequential(block(24, 48, 2), block(48, 48))
        self.down16 = nn.Sequential(block(48, 80, 2), block(80, 80))
        self.context = nn.Sequential(block(80, 80), block(80, 80))
        self.from16 = block(80, 48, size=1)
        self.up8 = nn.Sequential(block(48, 48), block(48, 24, size=1))
        self.up4 = block(24, 32)
        self.head = nn.Conv2d(32, 5, 1)
        self.head.bias = nn.Parameter(torch.tensor([-4.0, 0, 0, 0, 0]))

    def forward(self, picture: Tensor) -> Tensor:
        at4 = self.down4(picture)
        at8 = self.down8(at4)
        at16 = self.down16(at8)
        at16 = at16 + self.context(at16)
        at8 = self.up8(at8 + functional.interpolate(self.from16(at16), scale_factor=2.0))
        output: Tensor = self.head(self.up4(at4 + functional.interpolate(at8, scale_factor=2.0)))
        return output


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
    scale = min(46 / height, 1.6)
    size = [max(round(side * scale / 16), 1) * 16 for side in frame.picture.shape[1::-1]]
    picture = torch.from_numpy(cv2.resize(frame.picture, size, interpolation=cv2.INTER_AREA))
    with torch.no_grad():
        heat = net(picture[None].permute(0, 3, 1, 2) / 255)[:, :1].sigmoid()
    heat = (heat * (heat == functional.max_pool2d(heat, 7, 1, 3)))[0, 0].numpy()
    spots = []
    for row, column in sorted(np.argwhere(heat > 0.3), key=lambda cell: -heat[cell[0], cell[1]]):
        spot = (np.array([column, row]) + 0.5) * STRIDE * frame.picture.shape[1::-1] / size
        near_player = ((spot > frame.boxes[:, :2] - 0.2 * height) & (spot < frame.boxes[:, 2:] + 0.2 * height)).all(1)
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

    def loss_at_step(step: int) -> Tensor:
        dice = np.random.default_rng(step)
        crops = [source.draw(dice) for _ in range(BATCH)]
        pictures = torch.from_numpy(np.stack([crop.picture for crop in crops])).permute(0, 3, 1, 2) / 255
        return detection_loss(net(pictures), torch.from_numpy(np.stack([targets(crop) for crop in crops])))

    fit(net, loss_at_step, arguments.steps, arguments.checkpoint)
    # The second round dwells on the first one's mistakes, and on the very far and near players of a low stand.
    net.eval()
    source.mistakes = [(frame, spot) for frame in source.frames for spot in false_alarms(net, frame)]
    source.heights_px = (16, 46, 110)
    second = arguments.checkpoint.with_stem(f"{arguments.checkpoint.stem}_second")
    fit(net, lambda step: loss_at_step(arguments.steps + step), arguments.steps * 3 // 5, second, rate=2.5e-3)
    export(net, torch.zeros(1, 3, 544, 960), arguments.output)


if __name__ == "__main__":
    main()
