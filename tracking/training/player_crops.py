"""Draws augmented training crops for the player detector."""

from dataclasses import dataclass

import cv2
import numpy as np
from detector import STRIDE
from labeled_frames import LINE_RADIUS_HEIGHTS, NON_PLAYER, PLAYER, UNSURE, Array, Frame, ModelLabels

SIZE = 160


@dataclass
class Crop:
    picture: Array
    boxes: Array  # as Frame.all_boxes gives them
    labeled: Array  # one flag a heatmap cell: is a missing box evidence of no player?
    has_non_players: bool  # whether they are labeled too
    helmets: Array | None


def cut_out_players(frames: list[Frame]) -> list[list[Array]]:
    """Whole, sharp, unhidden players as BGRA pictures, grouped by frame so that a pile shares its uniforms."""
    groups = []
    for frame in frames:
        group = []
        for index, outline in enumerate(frame.outlines):
            box = frame.boxes[index]
            left, top, right, bottom = box.astype(int)
            shared = np.minimum(frame.boxes[:, 2:], box[2:]) - np.maximum(frame.boxes[:, :2], box[:2])
            alone = np.prod(shared.clip(0), axis=1).sum() < 1.1 * np.prod(box[2:] - box[:2])
            inside = min(left, top) > 1 and right < frame.picture.shape[1] - 2 and bottom < frame.picture.shape[0] - 2
            if alone and inside and bottom - top >= 32 and 0.25 < (right - left) / (bottom - top) < 1.3:
                alpha = np.zeros(frame.picture.shape[:2], np.uint8)
                cv2.fillPoly(alpha, [outline.round().astype(np.int32)], (255,))
                group.append(np.dstack([frame.picture, alpha])[top : bottom + 1, left : right + 1].copy())
        if len(group) >= 2:
            groups.append(group)
    return groups


def darkened(picture: Array, rng: np.random.Generator) -> Array:
    """Black cloth for all but the top of the picture and its brightest parts, as with a light helmet and numbers."""
    brightness = picture.min(axis=2, keepdims=True) / 255
    helmet = np.linspace(1.6, -6, len(picture)).clip(0, 1)[:, None, None]
    kept = np.maximum(helmet, (brightness - rng.uniform(0.6, 1.1)) * 6).clip(rng.uniform(0.12, 0.4), 1)
    return np.asarray(picture * kept, np.uint8)


def in_dark_kit(frame: Frame, rng: np.random.Generator) -> Array:
    """The frame with its outlined players dressed in black, which on dim turf leaves little but their shapes."""
    picture = frame.picture.copy()
    for outline, box in zip(frame.outlines, frame.boxes.clip(0).astype(int), strict=True):
        window = np.s_[box[1] : box[3] + 1, box[0] : box[2] + 1]
        if picture[window].size:
            alpha = np.zeros(picture[window].shape[:2], np.uint8)
            cv2.fillPoly(alpha, [(outline - box[:2]).round().astype(np.int32)], (1,))
            picture[window][alpha > 0] = darkened(frame.picture[window], rng)[alpha > 0]
    return picture


def crop_frame(frame: Frame, height: float, rng: np.random.Generator, spot: Array | None = None) -> Crop:
    """A window on the frame, scaled so that its players are about `height` pixels tall."""
    scale = min(height / frame.player_height(), 2.2)
    picture = in_dark_kit(frame, rng) if frame.outlines and rng.random() < 0.2 else frame.picture
    if scale < 0.6:
        picture = cv2.GaussianBlur(picture, (0, 0), 0.35 / scale)
    if spot is not None:
        center = spot + rng.uniform(-50, 50, 2) / scale
    elif rng.random() < 0.7:
        center = frame.boxes[rng.integers(len(frame.boxes))].reshape(2, 2).mean(axis=0)
        center += rng.uniform(-60, 60, 2) / scale
    else:  # anywhere, which finds logos, numerals, graphics and crowds
        center = rng.uniform(0.08, 0.92, 2) * picture.shape[1::-1]
    margin = np.minimum(0.4 * SIZE / scale, np.array(picture.shape[1::-1]) / 2)
    center = center.clip(margin, picture.shape[1::-1] - margin)
    gain = scale * np.array([rng.choice([-1, 1]) * rng.uniform(0.85, 1.25), 1])  # children are stockier
    shift = SIZE / 2 - gain * center
    warp = np.column_stack([np.diag(gain), shift + (gain - 1) / 2])
    turf = picture[::16, ::16].mean(axis=(0, 1)).tolist()
    window = cv2.warpAffine(picture, warp, (SIZE, SIZE), borderValue=turf)
    boxes = frame.all_boxes()
    corners = boxes[:, :4].reshape(-1, 2, 2) * gain + shift
    boxes = np.column_stack([corners.min(axis=1), corners.max(axis=1), boxes[:, 4]])
    labeled = np.ones((SIZE // STRIDE, SIZE // STRIDE), np.uint8)
    for left, top, right, bottom in (boxes[boxes[:, 4] == UNSURE, :4] / STRIDE).clip(0).astype(int):
        labeled[top : bottom + 1, left : right + 1] = 0
    if frame.unlabeled_center is not None:
        x, y = (frame.unlabeled_center * gain + shift) / STRIDE
        radius = LINE_RADIUS_HEIGHTS * frame.player_height() * scale / STRIDE
        cv2.circle(labeled, (round(x), round(y)), round(radius), (0,), cv2.FILLED)
    helmets = None if frame.helmets is None else frame.helmets * gain + shift
    return Crop(window, boxes[boxes[:, 4] != UNSURE], labeled, frame.others is not None, helmets)


def paste(crop: Crop, cutout: Array, foot: Array, height: float, kind: int) -> None:
    """Those whom he partly hides keep their whole boxes, which teaches the network where hidden feet are."""
    size = np.maximum(np.array(cutout.shape[1::-1]) * height / cutout.shape[0], 2).astype(int)
    corner = (foot - size * (0.5, 1)).round()
    centers = (crop.boxes[:, :2] + crop.boxes[:, 2:4]) / 2
    if (np.abs(centers - (corner + size / 2)) < 0.24 * size).all(axis=1).any():
        return  # he would hide someone altogether
    small = cv2.resize(np.ascontiguousarray(cutout), size.tolist(), interpolation=cv2.INTER_AREA)
    layer = cv2.warpAffine(small, np.column_stack([np.eye(2), corner]), (SIZE, SIZE))
    alpha = layer[..., 3] / np.float32(255)
    crop.picture = cv2.blendLinear(np.ascontiguousarray(layer[..., :3]), crop.picture, alpha, 1 - alpha)
    crop.boxes = np.vstack([crop.boxes, [*corner, *(corner + size), kind]])
    crop.helmets = None


def paste_non_players(crop: Crop, cutouts: list[Array], height: float, rng: np.random.Generator) -> None:
    """An official among the players, or a few coaches between them and a low camera."""
    foreground = rng.random() < 0.35
    y = rng.uniform(0.7, 1.2) * SIZE if foreground else rng.uniform(0.3, 1) * SIZE
    for _ in range(rng.integers(1, 4) if foreground else 1):
        cutout = cutouts[rng.integers(len(cutouts))][:, :: rng.choice([-1, 1])]
        tall = height * (rng.uniform(1.3, 2.2) if foreground else rng.uniform(0.9, 1.4))
        paste(crop, cutout, np.array([rng.uniform(10, SIZE - 10), y]), min(tall, 130), NON_PLAYER)


def paste_pile(crop: Crop, players: list[Array], height: float, rng: np.random.Generator) -> None:
    """Pastes two facing rows of overlapping players, far ones first, as a sideline camera sees the line."""
    start = rng.uniform(30, SIZE - 30, 2)
    along = np.array([rng.uniform(-0.35, 0.35), rng.uniform(0.22, 0.5)]) * height
    if rng.random() < 0.5:  # from a low stand, the line runs across the picture
        along = np.array([rng.choice([-1, 1]) * rng.uniform(0.25, 0.65), rng.uniform(0.04, 0.25)]) * height
    across = np.array([rng.uniform(0.4, 1.1), rng.uniform(-0.2, 0.2)]) * height
    feet = [
        start + (place - 1) * along + row * across + rng.normal(0, 0.09 * height, 2)
        for row in range(rng.integers(1, 3))
        for place in range(rng.integers(1, 6))
    ]
    for foot in sorted(feet, key=lambda point: float(point[1])):
        player = players[rng.integers(len(players))][:, :: rng.choice([-1, 1])]
        crouch = np.clip(1.25 - 0.55 * player.shape[1] / player.shape[0], 0.65, 1.05) * rng.uniform(0.85, 1.1)
        paste(crop, player, foot, height * crouch, PLAYER)


def paint_arc(picture: Array, rng: np.random.Generator) -> Array:
    """A soccer circle, whose tight end from a low stand is about a player's size."""
    axes = (width := int(rng.integers(40, 220)), int(width * rng.uniform(0.1, 0.4)))
    center = rng.integers(20, SIZE - 20, 2) + np.array([rng.choice([-1, 1]) * width, 0])
    color = [(60, 200, 230), (235, 235, 235), (50, 50, 190), (180, 80, 40)][rng.integers(4)]
    painted = cv2.ellipse(picture.copy(), center.tolist(), axes, 0, 0, 360, color, int(rng.integers(1, 4)), cv2.LINE_AA)
    strength = rng.uniform(0.2, 0.8) * (picture.argmax(axis=2) == 1)[..., None]  # on turf only
    return np.asarray(picture + strength * (painted.astype(np.float32) - picture), np.uint8)


def degrade(picture: Array, rng: np.random.Generator) -> Array:
    """Other light, other uniforms' colors, haze, blur, noise and compression."""
    if rng.random() < 0.25:
        picture = picture[..., ::-1]  # red for blue, on turf that stays green
    values = picture.astype(np.float32) / 255
    gray = values.mean(axis=2, keepdims=True)
    values = (gray + (values - gray) * rng.uniform(0.4, 1.4)).clip(0, 1) ** float(np.exp(rng.normal(0, 0.25)))
    values *= (rng.uniform(0.45, 1.3) * rng.uniform(0.9, 1.1, 3)).astype(np.float32)
    if rng.random() < 0.15:  # floodlights, which leave turf dark and burn out white jerseys
        values = (values * rng.uniform(1.1, 1.7)).clip(0, 1) ** rng.uniform(1.2, 1.8)
    if rng.random() < 0.15:  # a phone's sharpening
        values += rng.uniform(0.5, 1.5) * (values - cv2.GaussianBlur(values, (0, 0), 1.2))
    if rng.random() < 0.15:  # rain or fog
        values += rng.uniform(0.2, 0.6) * (rng.uniform(0.3, 0.6) - values)
    if rng.random() < 0.3:
        values = cv2.GaussianBlur(values, (0, 0), rng.uniform(0.4, 1.4), sigmaY=rng.uniform(0.3, 0.9))
    if rng.random() < 0.2:
        values += rng.standard_normal(values.shape, np.float32) * rng.uniform(0, 0.03)
    result = (values * 255).clip(0, 255).astype(np.uint8)
    if rng.random() < 0.3:
        _, packed = cv2.imencode(".jpg", result, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(25, 80))])
        return np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR))
    return result


class CropSource:
    """Random crops, weighted toward wide shots, which look most like coaches' film."""

    HEIGHTS_PX = (16, 42, 100)  # of players: the least, the most common and the greatest

    def __init__(self, labels: ModelLabels) -> None:
        self.cutouts = cut_out_players(labels.outlined)
        self.non_players = labels.non_players
        broadcast = [frame for frame in labels.outlined if frame.player_height() < 115]
        self.frames = broadcast + labels.positions + labels.amateur
        self.mistakes: list[tuple[Frame, Array]] = []  # places where a network saw a player who is not there
        chances = []
        for frames, share in ((broadcast, 0.42), (labels.positions, 0.3), (labels.amateur, 0.28)):
            weights = np.array([(min(len(f.boxes), 16) + 1.0) * (1 if f.others is None else 2) for f in frames])
            chances.append(share * weights / weights.sum())
        self.chances = np.concatenate(chances)

    def draw(self, rng: np.random.Generator) -> Crop:
        frame, spot = self.frames[rng.choice(len(self.frames), p=self.chances)], None
        if self.mistakes and rng.random() < 0.2:
            frame, spot = self.mistakes[rng.integers(len(self.mistakes))]
        height = float(np.exp(rng.triangular(*np.log(self.HEIGHTS_PX))))
        crop = crop_frame(frame, height, rng, spot)
        if rng.random() < 0.1:
            crop.picture = paint_arc(crop.picture, rng)
        if rng.random() < 0.3:
            players = self.cutouts[rng.integers(len(self.cutouts))]
            if rng.random() < 0.2:
                players = [np.dstack([darkened(player[..., :3], rng), player[..., 3]]) for player in players]
            paste_pile(crop, players, min(height, 72), rng)
        if rng.random() < 0.3:
            paste_non_players(crop, self.non_players, min(height, 72), rng)
        if spot is not None and rng.random() < 0.25:  # other teams' logos and end zones
            crop.picture = crop.picture[..., rng.permutation(3)]
        crop.picture = degrade(crop.picture, rng)
        return crop
