"""Reads the labeled frames that the networks may be trained on."""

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

# What a box holds. An unsure one may hold nobody, and is left out of the loss.
NON_PLAYER, PLAYER, UNSURE = 0, 1, 2
LINE_RADIUS_HEIGHTS = 2.5  # how far from the center, in player heights, unboxed linemen stand


@dataclass
class Frame:
    picture: Array  # BGR
    boxes: Array  # one row a player: left, top, right, bottom
    outlines: list[Array] = field(default_factory=list)
    unlabeled_center: Array | None = None  # linemen near this point have no box
    helmets: Array | None = None  # their centers, if they are labeled
    others: Array | None = None  # everybody else, if a teacher has looked: a box, and what it holds

    def all_boxes(self) -> Array:
        """One row a box: left, top, right, bottom, and what it holds."""
        players = np.column_stack([self.boxes, np.full(len(self.boxes), PLAYER)])
        return players if self.others is None else np.vstack([players, self.others])

    def player_height(self) -> float:
        return float(np.percentile(np.max(self.boxes[:, 2:] - self.boxes[:, :2], axis=1), 60))


@dataclass
class ModelLabels:
    """All that the detector is trained on, as label_people.py leaves it."""

    outlined: list[Frame]
    positions: list[Frame]
    amateur: list[Frame] = field(default_factory=list)
    non_players: list[Array] = field(default_factory=list)  # BGRA cutouts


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
            helmets = np.reshape(record["helmets"], (-1, 2, 2)).mean(axis=1) * picture.shape[1::-1]
            result.append(Frame(picture, boxes, outlines, helmets=helmets))
    return result


def read_positions(frames: Path) -> list[Frame]:
    """Coaches' film, stretched back to 16:9. Of the linemen, only the center has a box."""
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
            center = boxes[positions.index("C")].reshape(2, 2).mean(axis=0)
            result.append(Frame(picture, boxes, unlabeled_center=center))
    return result


def read_film(clip: Path, every_s: float) -> list[Array]:
    """Pictures of a clip, without the blank ones that some exports open with."""
    video = cv2.VideoCapture(str(clip))
    pictures, due_s = [], 0.0
    while video.grab():
        if video.get(cv2.CAP_PROP_POS_MSEC) >= 1000 * due_s and (picture := video.retrieve()[1]).std() > 10:
            pictures.append(picture)
            due_s = video.get(cv2.CAP_PROP_POS_MSEC) / 1000 + every_s
    return pictures


def shared_areas(boxes: Array, others: Array) -> Array:
    """The area that each of `boxes` has in common with each of `others`."""
    sides = np.minimum(boxes[:, None, 2:4], others[:, 2:4]) - np.maximum(boxes[:, None, :2], others[:, :2])
    return np.asarray(sides.clip(0).prod(axis=2))


def areas(boxes: Array) -> Array:
    return np.asarray((boxes[:, 2:4] - boxes[:, :2]).prod(axis=1))


def intersection_over_union(boxes: Array, others: Array) -> Array:
    shared = shared_areas(boxes, others)
    return np.asarray(shared / (areas(boxes)[:, None] + areas(others) - shared))
