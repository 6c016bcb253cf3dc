"""The player detector: a center heatmap with box sizes (Zhou, Wang and Krähenbühl, 2019)."""

from pathlib import Path

import cv2
import numpy as np
import onnx
import torch
from labeled_frames import Array
from network import block
from torch import Tensor, nn
from torch.nn import functional

STRIDE = 4
UNIT_BOX_PX = 32.0  # box sizes are predicted as logarithms of multiples of this


class Detector(nn.Module):
    """Takes BGR in 0 to 1. Gives, at stride 4: the logit of a player's center, a center's offset in cells (x, y), the
    log size (width, height), and the logit of a non-player's center. While it trains, it adds the logit of a helmet's
    center, which teaches it what sets players apart."""

    def __init__(self) -> None:
        super().__init__()
        self.down4 = nn.Sequential(block(3, 16, 2), block(16, 24, 2), block(24, 24))
        self.down8 = nn.Sequential(block(24, 48, 2), block(48, 48))
        self.down16 = nn.Sequential(block(48, 80, 2), block(80, 80))
        self.context = nn.Sequential(block(80, 80), block(80, 80))
        self.from16 = block(80, 48, size=1)
        self.up8 = nn.Sequential(block(48, 48), block(48, 24, size=1))
        self.up4 = block(24, 32)
        self.head = nn.Conv2d(32, 6, 1)
        self.head.bias = nn.Parameter(torch.tensor([-4.0, 0, 0, 0, 0, -4]))
        self.helmet_head = nn.Conv2d(32, 1, 1)
        self.helmet_head.bias = nn.Parameter(torch.tensor([-4.0]))

    def forward(self, picture: Tensor) -> Tensor:
        at4 = self.down4(picture)
        at8 = self.down8(at4)
        at16 = self.down16(at8)
        at16 = at16 + self.context(at16)
        at8 = self.up8(at8 + functional.interpolate(self.from16(at16), scale_factor=2.0))
        at4 = self.up4(at4 + functional.interpolate(at8, scale_factor=2.0))
        with torch.autocast("cpu", enabled=False):
            output: Tensor = self.head(at4.float())
            return torch.cat([output, self.helmet_head(at4.float())], 1) if self.training else output


def load_detector(path: Path, pictures: Tensor) -> Detector:
    """An exported detector, ready to train on. Its batch normalization, which the export folded into the
    convolutions, is set to change nothing for `pictures`."""
    graph = onnx.load(path).graph
    values = {tensor.name: torch.tensor(onnx.numpy_helper.to_array(tensor)) for tensor in graph.initializer}
    *layers, head = [[values[name] for name in node.input[1:]] for node in graph.node if node.op_type == "Conv"]
    net = Detector().eval()
    convolutions = [module for module in net.modules() if isinstance(module, nn.Conv2d)]
    norms = [module for module in net.modules() if isinstance(module, nn.BatchNorm2d)]
    biases: dict[nn.BatchNorm2d, Tensor] = {}

    def calibrate(norm: nn.BatchNorm2d, inputs: tuple[Tensor]) -> None:
        norm.running_var, norm.running_mean = torch.var_mean(inputs[0], (0, 2, 3))
        norm.weight.copy_((norm.running_var + norm.eps).sqrt())
        norm.bias.copy_(norm.running_mean + biases[norm])

    with torch.no_grad():
        for convolution, norm, (weight, bias) in zip(convolutions, norms, layers, strict=False):
            convolution.weight.copy_(weight)
            biases[norm] = bias
        for parameter, value in zip(net.head.parameters(), head, strict=True):
            parameter[: len(value)] = value
        hooks = [norm.register_forward_pre_hook(calibrate) for norm in norms]
        net(pictures)
    for hook in hooks:
        hook.remove()
    return net


def in_daylight(picture: Array) -> Array:
    """Brightens night film, as filmroom does before it detects."""
    return cv2.convertScaleAbs(picture, alpha=np.clip(70 / (picture[len(picture) // 3 :, :, 1].mean() + 1), 1, 2.5))


def detect(net: Detector, picture: Array, scale: float, min_score: float) -> Array:
    """Runs the network on the picture at `scale`. A row a player, best first: left, top, right, bottom, score."""
    size = [max(round(side * scale / 16), 1) * 16 for side in picture.shape[1::-1]]
    resized = cv2.resize(picture, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)
    with torch.no_grad():
        output = net(torch.from_numpy(resized)[None].permute(0, 3, 1, 2) / 255)[0]
    heat = output[:1].sigmoid()
    rows, columns = np.nonzero(((heat == functional.max_pool2d(heat, 3, 1, 1)) & (heat > min_score))[0].numpy())
    values, scores = output.numpy()[:, rows, columns].T, heat.numpy()[0, rows, columns]
    centers = (np.column_stack([columns, rows]) + 0.5 + values[:, 1:3]) * STRIDE
    halves = UNIT_BOX_PX * np.exp(values[:, 3:5]) / 2
    boxes = np.hstack([centers - halves, centers + halves]) * np.tile(np.divide(picture.shape[1::-1], size), 2)
    return np.column_stack([boxes, scores])[np.argsort(-scores)]
