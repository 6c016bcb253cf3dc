"""The player detector: a centre heatmap with box sizes (Zhou, Wang and Krähenbühl, 2019)."""

import cv2
import numpy as np
import torch
from labelled_frames import Array
from network import block
from torch import Tensor, nn
from torch.nn import functional

STRIDE = 4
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


def detect(net: Detector, picture: Array, scale: float, least_score: float) -> Array:
    """Runs the network on the picture at `scale`. A row a detection, best first: left, top, right, bottom, score."""
    size = [max(round(side * scale / 16), 1) * 16 for side in picture.shape[1::-1]]
    resized = cv2.resize(picture, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)
    with torch.no_grad():
        output = net(torch.from_numpy(resized)[None].permute(0, 3, 1, 2) / 255)[0]
    heat = output[:1].sigmoid()
    rows, columns = np.nonzero(((heat == functional.max_pool2d(heat, 3, 1, 1)) & (heat > least_score))[0].numpy())
    values, scores = output.numpy()[:, rows, columns].T, heat.numpy()[0, rows, columns]
    centres = (np.column_stack([columns, rows]) + 0.5 + values[:, 1:3]) * STRIDE
    halves = UNIT_BOX_PX * np.exp(values[:, 3:]) / 2
    boxes = np.hstack([centres - halves, centres + halves]) * np.tile(np.divide(picture.shape[1::-1], size), 2)
    return np.column_stack([boxes, scores])[np.argsort(-scores)]
