"""Reads the labelled frames that the networks may be trained on."""

import csv
import json
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


@dataclass
class Frame:
    picture: Array  # BGR
    boxes: Array  # one row a player: left, top, right, bottom
    outlines: list[Array] = field(default_factory=list)
    unlabelled_centre: Array | None = None  # linemen near this point have no box

    def player_height(self) -> float:
        return float(np.percentile(np.max(self.boxes[:, 2:] - self.boxes[:, :2], axis=1), 60))


def read_picture(path: Path) -> Array:
    picture = cv2.imread(str(path))
    if picture is None:
        raise SystemExit(f"{path}: not a picture")
    return picture


def read_outlined(frames: Path) -> list[Frame]:
    """Broadcast frames with every player outlined."""
    result = []
    for line in (frames / "outlined/shapes.jsonl").read_text().splitlines():
        record = json.loads(line)
        picture = read_picture(frames / "outlined" / record["image"])
        outlines = [np.reshape(points, (-1, 2)) * picture.shape[1::-1] for points in record["players"]]
        if outlines:
            boxes = np.array([[*outline.min(axis=0), *outline.max(axis=0)] for outline in outlines])
            result.append(Frame(picture, boxes, outlines))
    return result


def read_positions(frames: Path) -> list[Frame]:
    """Coaches' film, stretched back to 16:9. Of the linemen, only the centre has a box."""
    rows = defaultdict(list)
    with (frames / "positions/boxes.csv").open(newline="") as file:
        for row in csv.DictReader(file):
            if row["image"].startswith("clean/"):
                rows[row["image"]].append(row)
    result = []
    for name, players in rows.items():
        picture = cv2.resize(read_picture(frames / "positions" / name), (1138, 640), interpolation=cv2.INTER_CUBIC)
        boxes = np.array([[float(p[key]) for key in ("left", "top", "width", "height")] for p in players])
        boxes[:, 2:] += boxes[:, :2]
        boxes[:, ::2] *= 1138 / 640
        positions = [p["position"] for p in players]
        if positions.count("C") == 1:
            centre = boxes[positions.index("C")].reshape(2, 2).mean(axis=0)
            result.append(Frame(picture, boxes, unlabelled_centre=centre))
    return result
