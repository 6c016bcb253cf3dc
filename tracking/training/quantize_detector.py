"""Turns the trained player detector into the 8-bit one that filmroom runs.

Every activation becomes a byte, with a scale for each channel that is set on training frames. Each layer's weights are
rounded one at a time, and the rest adjusted to make up for the error (Frantar and others, "GPTQ", 2022).
"""

import argparse
import pickle
import struct
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import onnx
from labeled_frames import Array, ModelLabels
from numpy.lib.stride_tricks import sliding_window_view

PICTURES = 96
SIZE = (480, 272)  # of the part of each that is used
CLIPPED_SHARE = 2e-6  # of a channel's activations
HEADROOM = 1.15
CONVOLUTION, SUM, HEAD = 0, 1, 2


@dataclass
class Layer:
    kind: int
    inputs: list[int]  # 0 is the picture, and n the output of the n-th layer
    stride: int
    weights: Array  # by output, row, column and input
    bias: Array


def read_layers(path: Path) -> list[Layer]:
    """A sum's second input is enlarged to the size of its first. Every convolution but the last ends in a ReLU."""
    graph = onnx.load(path).graph
    values = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    number = {"input": 0}
    layers: list[Layer] = []
    for node in graph.node:
        if node.op_type == "Conv":
            stride = next(attribute.ints[0] for attribute in node.attribute if attribute.name == "strides")
            weights, bias = values[node.input[1]].transpose(0, 2, 3, 1), values[node.input[2]]
            kind = HEAD if node.output[0] == "output" else CONVOLUTION
            layers.append(Layer(kind, [number[node.input[0]]], stride, weights, bias))
        elif node.op_type == "Add":
            layers.append(Layer(SUM, [number[name] for name in node.input], 1, np.empty(0), np.empty(0)))
        if node.op_type != "Constant":
            number[node.output[0]] = len(layers) if node.op_type in ("Conv", "Add") else number[node.input[0]]
    return layers


def patches(layer: Layer, picture: Array) -> Array:
    size = layer.weights.shape[1]
    padded = np.pad(picture, [(size // 2, size // 2), (size // 2, size // 2), (0, 0)]).astype(np.float32)
    windows = sliding_window_view(padded, (size, size), (0, 1))[:: layer.stride, :: layer.stride]
    return windows.transpose(0, 1, 3, 4, 2).reshape(*windows.shape[:2], -1)


def apply(layer: Layer, inputs: list[Array]) -> Array:
    if layer.kind == SUM:
        factor = len(inputs[0]) // len(inputs[1])
        return inputs[0] + inputs[1].repeat(factor, 0).repeat(factor, 1)
    output = patches(layer, inputs[0]) @ layer.weights.reshape(len(layer.bias), -1).T + layer.bias
    return output if layer.kind == HEAD else np.maximum(output, 0)


def calibration_pictures(labels: ModelLabels) -> list[Array]:
    """Parts of training frames around a player, some of them darkened or blurred as amateur film is."""
    rng = np.random.default_rng(0)
    every = labels.outlined[::5] + labels.positions + labels.amateur
    pictures = []
    for index in rng.choice(len(every), PICTURES, replace=False):
        frame = every[index]
        scale = rng.uniform(24, 70) / frame.player_height()
        center = scale * frame.boxes[rng.integers(len(frame.boxes))].reshape(2, 2).mean(axis=0)
        transform = np.column_stack([np.eye(2), np.divide(SIZE, 2) - center])
        scaled = cv2.resize(frame.picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        picture = cv2.warpAffine(scaled, transform, SIZE, borderMode=cv2.BORDER_REFLECT)
        picture = cv2.GaussianBlur(picture, (0, 0), rng.choice([0.3, 0.3, 1.0]))
        pictures.append(np.round(picture * rng.choice([1, 1, 0.6])).astype(np.float32))
    return pictures


def activation_steps(layers: list[Layer], exact: list[list[Array]]) -> list[Array]:
    """What one unit of each byte stands for. A sum and its inputs share theirs, so that bytes can just be added."""
    steps = [np.full(3, 1 / 255)]
    for tensors in exact[1:]:
        values = np.concatenate([tensor.reshape(-1, tensor.shape[-1]) for tensor in tensors])
        steps.append(np.maximum(HEADROOM * np.quantile(values, 1 - CLIPPED_SHARE, axis=0), 1e-3) / 255)
    for number, layer in enumerate(layers, 1):
        if layer.kind == SUM:
            for source in layer.inputs:
                steps[source] = steps[number]
    steps[-1] = np.ones_like(steps[-1])
    return steps


def rounded(weights: Array, moments: Array) -> tuple[Array, Array]:
    """Whole weights, and each output's step. `moments` is the covariance of the inputs.

    Processors without VNNI add the products of two neighboring channels in 16 bits. No such pair of weights may
    come to more than 128, so that nothing overflows there and every processor gives the same bytes.
    """
    outputs, *_, channels = weights.shape
    even = np.pad(weights, [(0, 0), (0, 0), (0, 0), (0, channels % 2)]).reshape(outputs, -1, 2)
    step = np.maximum(np.abs(even).max(axis=(1, 2)), np.abs(even.sum(axis=2)).max(axis=1)) / 127 + 1e-12
    left = weights.reshape(outputs, -1) / step[:, None]
    damped = moments + 0.01 * np.mean(np.diag(moments)) * np.eye(len(moments))
    spread = np.linalg.cholesky(np.linalg.inv(damped)).T
    whole = np.zeros_like(left)
    for i in range(left.shape[1]):
        partner = whole[:, i - 1] if i % channels % 2 else np.zeros(outputs)
        whole[:, i] = np.clip(np.round(left[:, i]), -127 - np.minimum(partner, 0), 127 - np.maximum(partner, 0))
        left[:, i:] -= np.outer((left[:, i] - whole[:, i]) / spread[i, i], spread[i, i:])
    return whole, step


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--labels", type=Path, required=True, help="the folder that label_people.py wrote")
    parser.add_argument("--model", type=Path, required=True, help="the ONNX file of train_detector.py")
    parser.add_argument("--output", type=Path, required=True)
    arguments = parser.parse_args()
    layers = read_layers(arguments.model)
    coarse = [calibration_pictures(pickle.loads((arguments.labels / "labels.pickle").read_bytes()))]
    exact = [[picture / 255 for picture in coarse[0]]]
    for layer in layers:
        exact.append([apply(layer, [exact[source][i] for source in layer.inputs]) for i in range(PICTURES)])
    steps = activation_steps(layers, exact)

    content = b"filmroom byte network 1\n"
    for number, layer in enumerate(layers, 1):
        if layer.kind == SUM:
            content += struct.pack("<5i", SUM, *layer.inputs, 0, 0)
        else:
            rows = np.concatenate([patches(layer, picture)[::2, ::3] for picture in coarse[layer.inputs[0]]])
            rows = rows.reshape(-1, rows.shape[-1]).astype(np.float64)
            wanted = layer.weights * steps[layer.inputs[0]] / steps[number][:, None, None, None]
            whole, step = rounded(wanted, np.cov(rows.T))
            error = (wanted.reshape(len(step), -1) - whole * step[:, None]) @ rows.mean(axis=0)
            bias = layer.bias / steps[number] + error
            content += struct.pack("<5i", layer.kind, layer.inputs[0], len(step), wanted.shape[1], layer.stride)
            content += np.concatenate([step, bias]).astype("<f4").tobytes() + whole.astype(np.int8).tobytes()
            layer.weights = (whole * step[:, None]).reshape(wanted.shape).astype(np.float32)
            layer.bias = bias.astype(np.float32)
        outputs = [apply(layer, [coarse[source][i] for source in layer.inputs]) for i in range(PICTURES)]
        coarse.append(outputs if layer.kind == HEAD else [np.minimum(np.round(output), 255) for output in outputs])
    arguments.output.write_bytes(content)
    warm = np.array(exact[-1])[..., 0] > -2.5
    print("error of each output near players", np.abs(np.array(exact[-1]) - np.array(coarse[-1]))[warm].mean(axis=0))


if __name__ == "__main__":
    main()
