"""Draws augmented training crops for the player detector."""

from dataclasses import dataclass

import cv2
import numpy as np
from detector import STRIDE
from labelled_frames import Array, Frame

SIZE = 160
LINE_RADIUS_HEIGHTS = 2.5  # how far from the centre, in player heights, unboxed linemen stand


@dataclass
class Crop:
    picture: Array
    boxes: Array
    labelled: Array  # one flag a heatmap cell: is a missing box evidence of no player?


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


def darkened(picture: Array, dice: np.random.Generator) -> Array:
    """Black cloth for all but the top of the picture and its brightest parts, as with a light helmet and numbers."""
    brightness = picture.min(axis=2, keepdims=True) / 255
    helmet = np.linspace(1.6, -6, len(picture)).clip(0, 1)[:, None, None]
    kept = np.maximum(helmet, (brightness - dice.uniform(0.6, 1.1)) * 6).clip(dice.uniform(0.12, 0.4), 1)
    return np.asarray(picture * kept, np.uint8)


def in_dark_kit(frame: Frame, dice: np.random.Generator) -> Array:
    """The frame with its outlined players dressed in black, which on dim turf leaves little but their shapes."""
    picture = frame.picture.copy()
    for outline, box in zip(frame.outlines, frame.boxes.clip(0).astype(int), strict=True):
        window = np.s_[box[1] : box[3] + 1, box[0] : box[2] + 1]
        if picture[window].size:
            alpha = np.zeros(picture[window].shape[:2], np.uint8)
            cv2.fillPoly(alpha, [(outline - box[:2]).round().astype(np.int32)], (1,))
            picture[window][alpha > 0] = darkened(frame.picture[window], dice)[alpha > 0]
    return picture


def crop_frame(frame: Frame, height: float, dice: np.random.Generator, spot: Array | None = None) -> Crop:
    """A window on the frame, scaled so that its players are about `height` pixels tall."""
    scale = min(height / frame.player_height(), 2.2)
    picture = in_dark_kit(frame, dice) if frame.outlines and dice.random() < 0.2 else frame.picture
    if scale < 0.6:
        picture = cv2.GaussianBlur(picture, (0, 0), 0.35 / scale)
    if spot is not None:
        centre = spot + dice.uniform(-50, 50, 2) / scale
    elif dice.random() < 0.7:
        centre = frame.boxes[dice.integers(len(frame.boxes))].reshape(2, 2).mean(axis=0)
        centre += dice.uniform(-60, 60, 2) / scale
    else:  # anywhere, which finds logos, numerals, graphics and crowds
        centre = dice.uniform(0.08, 0.92, 2) * picture.shape[1::-1]
    margin = np.minimum(0.4 * SIZE / scale, np.array(picture.shape[1::-1]) / 2)
    centre = centre.clip(margin, picture.shape[1::-1] - margin)
    gain = scale * np.array([dice.choice([-1, 1]) * dice.uniform(0.87, 1.15), 1])
    shift = SIZE / 2 - gain * centre
    warp = np.column_stack([np.diag(gain), shift + (gain - 1) / 2])
    turf = picture[::16, ::16].mean(axis=(0, 1)).tolist()
    window = cv2.warpAffine(picture, warp, (SIZE, SIZE), borderValue=turf)
    corners = frame.boxes.reshape(-1, 2, 2) * gain + shift
    labelled = np.ones((SIZE // STRIDE, SIZE // STRIDE), np.uint8)
    if frame.unlabelled_centre is not None:
        x, y = (frame.unlabelled_centre * gain + shift) / STRIDE
        radius = LINE_RADIUS_HEIGHTS * frame.player_height() * scale / STRIDE
        cv2.circle(labelled, (round(x), round(y)), round(radius), (0,), cv2.FILLED)
    return Crop(window, np.hstack([corners.min(axis=1), corners.max(axis=1)]), labelled)


def paste_pile(crop: Crop, players: list[Array], height: float, dice: np.random.Generator) -> None:
    """Pastes two facing rows of overlapping players, far ones first, as a sideline camera sees the line."""
    start = dice.uniform(30, SIZE - 30, 2)
    along = np.array([dice.uniform(-0.35, 0.35), dice.uniform(0.22, 0.5)]) * height
    if dice.random() < 0.5:  # from a low stand, the line runs across the picture
        along = np.array([dice.choice([-1, 1]) * dice.uniform(0.25, 0.65), dice.uniform(0.04, 0.25)]) * height
    across = np.array([dice.uniform(0.4, 1.1), dice.uniform(-0.2, 0.2)]) * height
    feet = [
        start + (place - 1) * along + row * across + dice.normal(0, 0.09 * height, 2)
        for row in range(dice.integers(1, 3))
        for place in range(dice.integers(1, 6))
    ]
    canvas = crop.picture.astype(np.float32)
    for foot in sorted(feet, key=lambda point: float(point[1])):
        player = players[dice.integers(len(players))][:, :: dice.choice([-1, 1])]
        crouch = np.clip(1.25 - 0.55 * player.shape[1] / player.shape[0], 0.65, 1.05) * dice.uniform(0.85, 1.1)
        size = np.maximum(np.array(player.shape[1::-1]) * height * crouch / player.shape[0], 2).astype(int)
        corner = (foot - size * (0.5, 1)).round()
        box = np.array([*corner, *(corner + size)])
        centres = (crop.boxes[:, :2] + crop.boxes[:, 2:]) / 2
        if (np.abs(centres - (corner + size / 2)) < 0.24 * size).all(axis=1).any():
            continue  # he would hide someone altogether
        small = cv2.resize(np.ascontiguousarray(player), size.tolist(), interpolation=cv2.INTER_AREA)
        layer = cv2.warpAffine(
            small, np.column_stack([np.eye(2), corner]), (SIZE, SIZE), borderMode=cv2.BORDER_CONSTANT
        )
        alpha = layer[..., 3:].astype(np.float32) / 255
        canvas += alpha * (layer[..., :3] - canvas)
        crop.boxes = np.vstack([crop.boxes, box])
    crop.picture = canvas.astype(np.uint8)


def paint_arc(picture: Array, dice: np.random.Generator) -> Array:
    """A soccer circle, whose tight end from a low stand is about a player's size."""
    axes = (width := int(dice.integers(40, 220)), int(width * dice.uniform(0.1, 0.4)))
    centre = dice.integers(20, SIZE - 20, 2) + np.array([dice.choice([-1, 1]) * width, 0])
    colour = [(60, 200, 230), (235, 235, 235), (50, 50, 190), (180, 80, 40)][dice.integers(4)]
    painted = cv2.ellipse(
        picture.copy(), centre.tolist(), axes, 0, 0, 360, colour, int(dice.integers(1, 4)), cv2.LINE_AA
    )
    strength = dice.uniform(0.2, 0.8) * (picture.argmax(axis=2) == 1)[..., None]  # on turf only
    return np.asarray(picture + strength * (painted.astype(np.float32) - picture), np.uint8)


def degrade(picture: Array, dice: np.random.Generator) -> Array:
    """Other light, other uniforms' colours, haze, blur, noise and compression."""
    if dice.random() < 0.25:
        picture = picture[..., ::-1]  # red for blue, on turf that stays green
    values = picture.astype(np.float32) / 255
    grey = values.mean(axis=2, keepdims=True)
    values = (grey + (values - grey) * dice.uniform(0.4, 1.4)).clip(0, 1) ** float(np.exp(dice.normal(0, 0.25)))
    values *= (dice.uniform(0.45, 1.3) * dice.uniform(0.9, 1.1, 3)).astype(np.float32)
    if dice.random() < 0.15:  # rain or fog
        values += dice.uniform(0.2, 0.6) * (dice.uniform(0.3, 0.6) - values)
    if dice.random() < 0.3:
        values = cv2.GaussianBlur(values, (0, 0), dice.uniform(0.4, 1.4), sigmaY=dice.uniform(0.3, 0.9))
    if dice.random() < 0.2:
        values += dice.standard_normal(values.shape, np.float32) * dice.uniform(0, 0.03)
    result = (values * 255).clip(0, 255).astype(np.uint8)
    if dice.random() < 0.3:
        _, packed = cv2.imencode(".jpg", result, [cv2.IMWRITE_JPEG_QUALITY, int(dice.integers(25, 80))])
        return np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR))
    return result


class CropSource:
    """Random crops, weighted toward wide shots, which look most like coaches' film."""

    def __init__(self, outlined: list[Frame], positions: list[Frame]) -> None:
        self.cutouts = cut_out_players(outlined)
        usable = [frame for frame in outlined if frame.player_height() < 115]
        self.frames = usable + positions
        self.heights_px = (20, 46, 72)  # of players: the least, the most common and the greatest
        self.mistakes: list[tuple[Frame, Array]] = []  # places where a network saw a player who is not there
        weights = np.array([min(len(frame.boxes), 16) + 1.0 for frame in usable])
        self.chances = np.concatenate([0.55 * weights / weights.sum(), np.full(len(positions), 0.45 / len(positions))])

    def draw(self, dice: np.random.Generator) -> Crop:
        frame, spot = self.frames[dice.choice(len(self.frames), p=self.chances)], None
        if self.mistakes and dice.random() < 0.3:
            frame, spot = self.mistakes[dice.integers(len(self.mistakes))]
        height = float(np.exp(dice.triangular(*np.log(self.heights_px))))
        crop = crop_frame(frame, height, dice, spot)
        if dice.random() < 0.1:
            crop.picture = paint_arc(crop.picture, dice)
        if dice.random() < 0.3:
            players = self.cutouts[dice.integers(len(self.cutouts))]
            if dice.random() < 0.2:
                players = [np.dstack([darkened(player[..., :3], dice), player[..., 3]]) for player in players]
            paste_pile(crop, players, min(height, 72), dice)
        if spot is not None and dice.random() < 0.25:  # other teams' logos and end zones
            crop.picture = crop.picture[..., dice.permutation(3)]
        crop.picture = degrade(crop.picture, dice)
        return crop
