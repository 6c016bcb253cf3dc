"""Large pretrained networks that label training frames. None of them ships."""

from collections.abc import Mapping
from typing import Any

import cv2
import numpy as np
import torch
from labeled_frames import Array
from torch import Tensor, nn
from transformers import AutoModel, DetrForObjectDetection, Sam2Model

IMAGENET_MEAN, IMAGENET_SIGMA = np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], np.float32)
COCO_PERSON = 1


def run(model: nn.Module, pictures: list[Array], **inputs: object) -> Mapping[str, Tensor]:
    normalized = (np.stack(pictures)[..., ::-1] / np.float32(255) - IMAGENET_MEAN) / IMAGENET_SIGMA
    with torch.no_grad(), torch.autocast("cpu", torch.bfloat16):
        return model(pixel_values=torch.from_numpy(normalized).permute(0, 3, 1, 2), **inputs)


def close_up(picture: Array, box: Array, size: tuple[int, int]) -> tuple[Array, Array]:
    """A window of `size` that the box nearly fills, and the box in it."""
    scale = 0.85 * min(np.divide(size, box[2:4] - box[:2]))
    shift = np.divide(size, 2) - scale * (box[:2] + box[2:4]) / 2
    warp = np.column_stack([scale * np.eye(2), shift])
    window = cv2.warpAffine(picture, warp, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    return window, scale * box[:4] + np.tile(shift, 2)


class PersonTeacher:
    """DETR (Carion and others, 2020), which finds people of every kind, though few of those in a pile."""

    def __init__(self) -> None:
        self.model: Any = DetrForObjectDetection.from_pretrained("facebook/detr-resnet-50")
        # In 16 bits, the boxes would be off by several pixels.
        predictor = self.model.bbox_predictor
        predictor.forward = torch.autocast("cpu", enabled=False)(predictor.forward)
        predictor.register_forward_pre_hook(lambda _, inputs: (inputs[0].float(),))

    def __call__(self, picture: Array, scale: float) -> Array:
        """A row a person: left, top, right, bottom, score."""
        output = run(self.model, [cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)])
        scores = output["logits"][0].float().softmax(-1)[:, COCO_PERSON].numpy()
        centers, sizes = np.hsplit(output["pred_boxes"][0].numpy() * np.tile(picture.shape[1::-1], 2), 2)
        return np.asarray(np.column_stack([centers - sizes / 2, centers + sizes / 2, scores])[scores > 0.25])


class AppearanceTeacher:
    """DINOv2 (Oquab and others, 2023), whose features let a linear classifier carry over to other film."""

    def __init__(self) -> None:
        self.model: Any = AutoModel.from_pretrained("facebook/dinov2-small")

    def __call__(self, people: list[tuple[Array, Array]]) -> Array:
        """A row of features for each picture and box."""
        windows = [close_up(picture, box, (56, 112))[0] for picture, box in people]
        batches = (
            run(self.model, windows[i : i + 64])["last_hidden_state"].float() for i in range(0, len(windows), 64)
        )
        return np.concatenate([torch.cat([tokens[:, 0], tokens[:, 1:].mean(1)], 1).numpy() for tokens in batches])


class OutlineTeacher:
    """SAM 2 (Ravi and others, 2024), which outlines what a box holds."""

    SIDE_PX = 1024
    CELL = (128, 256)  # it takes seconds a picture, so people are tiled into one

    def __init__(self) -> None:
        self.model: Any = Sam2Model.from_pretrained("facebook/sam2.1-hiera-tiny")

    def __call__(self, people: list[tuple[Array, Array]]) -> list[Array]:
        """Each person as a BGRA picture."""
        width, height = self.CELL
        corners = [(x, y) for y in range(0, self.SIDE_PX, height) for x in range(0, self.SIDE_PX, width)]
        cutouts = []
        for first in range(0, len(people), len(corners)):
            tiles, boxes = np.zeros((self.SIDE_PX, self.SIDE_PX, 3), np.uint8), []
            for (x, y), (picture, box) in zip(corners, people[first:], strict=False):
                tiles[y : y + height, x : x + width], box_in_cell = close_up(picture, box, self.CELL)
                boxes.append(box_in_cell + np.tile((x, y), 2))
            prompts = torch.tensor(np.array([boxes]), dtype=torch.float32)
            masks = run(self.model, [tiles], input_boxes=prompts, multimask_output=False)["pred_masks"][0, :, 0]
            for mask, box in zip(masks.float().numpy(), np.array(boxes).astype(int), strict=True):
                window = np.s_[box[1] : box[3], box[0] : box[2]]
                alpha = cv2.resize(mask, tiles.shape[:2])[window] > 0
                cutouts.append(np.dstack([tiles[window], 255 * alpha.astype(np.uint8)]))
        return cutouts
