"""Paints yard numerals as they look on rectified turf, for the numeral reader to learn from."""

from pathlib import Path

import cv2
import numpy as np
from labeled_frames import Array, Frame
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT = 64, 40
PIXELS_PER_YARD = 9
FINE = 3  # painted this much larger, then shrunk
CLASSES = 11  # nothing; 10 to 50 with the arrow to the reader's left; 50 to 10 with it to the right
FONT_PATTERNS = (
    "C059-[BR]o*",
    "URWBookman-Demi",
    "DejaVuS*-Bold",
    "Liberation*-Bold",
    "RobotoSlab-*",
    "LeagueSpartan-B*",
)

# Block numerals with cut corners, as strokes on a grid 4 wide and 8 tall.
BLOCK_STROKES: dict[str, list[list[tuple[float, float]]]] = {
    "0": [[(1, 0), (3, 0), (4, 1), (4, 7), (3, 8), (1, 8), (0, 7), (0, 1), (1, 0)]],
    "1": [[(0.8, 1), (2, 0), (2, 8)], [(0.6, 8), (3.4, 8)]],
    "2": [[(0, 2), (0, 1), (1, 0), (3, 0), (4, 1), (4, 3), (0, 6), (0, 8), (4, 8), (4, 7)]],
    "3": [[(0, 1), (1, 0), (3, 0), (4, 1), (4, 3), (3, 4), (1.5, 4), (3, 4), (4, 5), (4, 7), (3, 8), (1, 8), (0, 7)]],
    "4": [[(3, 8), (3, 0), (0, 5.5), (4, 5.5)]],
    "5": [[(4, 0), (0, 0), (0, 3.5), (3, 3.5), (4, 4.5), (4, 7), (3, 8), (1, 8), (0, 7)]],
}


def trimmed(mask: Array) -> Array:
    left, top, width, height = cv2.boundingRect(mask)
    return mask[top : top + height, left : left + width]


def typefaces(folder: Path) -> list[dict[str, Array]]:
    """Each face as a mask for each digit, and for letters that logos are made of."""
    faces = []
    for path in sorted(p for pattern in FONT_PATTERNS for p in folder.rglob(f"{pattern}.[ot]tf")):
        if "Italic" in path.name or "Thin" in path.name:
            continue
        font, face = ImageFont.truetype(path, 80), {}
        for character in "012345ABEGHKMNRSTW":
            page = Image.new("L", (140, 140))
            ImageDraw.Draw(page).text((20, 10), character, font=font, fill=255)
            face[character] = trimmed(np.array(page))
        faces.append(face)
    if not faces:
        raise SystemExit(f"{folder}: no fonts; install those that the model card lists")
    for thickness in (8, 10, 12, 14, 16, 18):
        face = dict(faces[0])
        for character, strokes in BLOCK_STROKES.items():
            mask = np.zeros((120, 80), np.uint8)
            cv2.polylines(mask, [(np.array(s) * 10 + 20).astype(np.int32) for s in strokes], False, (255,), thickness)
            face[character] = trimmed(mask)
        faces.append(face)
    return faces


def fine_from_yards(points: ArrayLike) -> Array:
    return (np.array(points) * PIXELS_PER_YARD * FINE + (WIDTH * FINE / 2, HEIGHT * FINE / 2)).astype(np.int32)


def stamp(paint: Array, glyph: Array, center_yd: tuple[float, float], size_yd: tuple[float, float]) -> None:
    corner, far = fine_from_yards(
        [np.subtract(center_yd, np.divide(size_yd, 2)), np.add(center_yd, np.divide(size_yd, 2))]
    )
    warp = np.column_stack([np.diag((far - corner) / glyph.shape[::-1]), corner])
    np.maximum(paint, cv2.warpAffine(glyph, warp, paint.shape[::-1]), out=paint)


def paint_numeral(face: dict[str, Array], label: int, arrow: bool, rng: np.random.Generator) -> Array:
    paint = np.zeros((HEIGHT * FINE, WIDTH * FINE), np.uint8)
    width, height, gap = rng.uniform(0.95, 1.6), rng.uniform(1.5, 2.5), rng.uniform(0.15, 0.65)
    if label:
        tens = str(min(label, CLASSES - label))
        narrow = rng.uniform(0.45, 0.9) if tens == "1" else 1.0
        stamp(paint, face[tens], (-gap - width * rng.uniform(narrow, 1) / 2, 0), (width * narrow, height))
        stamp(paint, face["0"], (gap + width / 2, 0), (width, height))
        if arrow:
            base, level = gap + width + rng.uniform(0.1, 0.4), -height * rng.uniform(0.0, 0.35)
            half = rng.uniform(0.17, 0.3)
            corners = np.array([(base, level - half), (base, level + half), (base + rng.uniform(0.6, 1.1), level)])
            cv2.fillPoly(paint, [fine_from_yards(corners * (-1 if label <= 5 else 1, 1))], (255,))
    elif rng.random() < 0.3:
        start, size = rng.uniform(-4, 0), rng.uniform(0.8, 3)
        for place in range(rng.integers(1, 5)):
            letter = face[rng.choice(list("ABEGHKMNRSTW"))]
            stamp(paint, letter, (start + place * size * 1.1, 0), (size, height * size / 1.5))
    if rng.random() < 0.95:
        cv2.line(paint, *fine_from_yards([(0, -9), (0, 9)]).tolist(), (255,), int(rng.integers(2, 6)))
    return paint


class PatchSource:
    def __init__(self, frames: list[Frame], cutouts: list[list[Array]], fonts: Path) -> None:
        self.scenery = [frame.picture.min(axis=2) for frame in frames]
        self.players = [player for group in cutouts for player in group]
        self.faces = typefaces(fonts)

    def background(self, rng: np.random.Generator) -> Array:
        scene = self.scenery[rng.integers(len(self.scenery))]
        width, height = rng.integers(30, 200), rng.integers(12, 80)
        left, top = rng.integers(scene.shape[1] - width), rng.integers(scene.shape[0] - height)
        return cv2.resize(scene[top : top + height, left : left + width], (WIDTH, HEIGHT)).astype(np.float32)

    def hide_behind_player(self, patch: Array, rng: np.random.Generator) -> None:
        player = self.players[rng.integers(len(self.players))]
        gain = np.array([rng.uniform(6, 14), rng.uniform(25, 60) * rng.choice([-1, 1])]) / player.shape[1::-1]
        warp = np.array(
            [[gain[0], rng.normal(0, 0.3) * gain[1], rng.uniform(0, WIDTH)], [0, gain[1], rng.uniform(0, HEIGHT)]]
        )
        layer = cv2.warpAffine(player, warp, (WIDTH, HEIGHT), borderMode=cv2.BORDER_CONSTANT)
        patch += layer[..., 3] / 255 * (layer[..., :3].min(axis=2) - patch)

    def draw(self, rng: np.random.Generator) -> tuple[Array, int]:
        """A patch of whiteness (the least of blue, green and red), normalized as the product does it, and its class."""
        label = 0 if rng.random() < 0.25 else int(rng.integers(1, CLASSES))
        arrow = rng.random() < (0.5 if label in (5, 6) else 0.85)  # only a Canadian 50 has one
        paint = paint_numeral(self.faces[rng.integers(len(self.faces))], label, arrow, rng)
        warp = np.eye(2, 3) + rng.normal(0, 1, (2, 3)) * [[0.03, 0.06, 0], [0.03, 0.06, 0]]
        middle = fine_from_yards((0, 0))
        warp[:, 2] = fine_from_yards(rng.normal(0, (0.17, 0.6))) - warp[:, :2] @ middle
        paint = cv2.warpAffine(paint, warp, paint.shape[::-1])
        cover = cv2.resize(paint, (WIDTH, HEIGHT), interpolation=cv2.INTER_AREA) / np.float32(255)

        patch = self.background(rng)
        turf = float(np.median(patch))
        patch = turf + (patch - turf) * (rng.uniform(0, 1) if label == 0 else rng.uniform(0, 0.6) ** 2)
        if rng.random() < 0.2:  # a dark outline
            patch *= 1 - 0.6 * cv2.dilate(cover, np.ones((3, 3))) * rng.random()
        wear = 1 - rng.uniform(0, 0.6) * cv2.resize(rng.random((5, 8), np.float32), (WIDTH, HEIGHT))
        patch += cover * wear * rng.uniform(25, 160)
        for _ in range(rng.poisson(0.4)):  # soccer lines, and television's
            ends = rng.uniform(-0.5, 1.5, (2, 2)) * (WIDTH, HEIGHT)
            cv2.line(patch, *ends.astype(int).tolist(), (rng.uniform(0, 200),), int(rng.integers(1, 4)))
        for _ in range(rng.poisson(0.5)):
            self.hide_behind_player(patch, rng)
        patch += rng.standard_normal(patch.shape, np.float32) * rng.uniform(0, 8)
        patch = cv2.GaussianBlur(patch, (0, 0), rng.uniform(0.3, 1.2), sigmaY=0.4 + 2.2 * rng.random() ** 2)
        if rng.random() < 0.35:  # cut off by the edge of the picture
            angle = rng.choice([0, 0.5, 1, 1, 1, 1.5]) * np.pi + rng.normal(0, 0.15)
            rows, columns = np.mgrid[:HEIGHT, :WIDTH]
            outside = (columns - WIDTH / 2) * np.sin(angle) - (rows - HEIGHT / 2) * np.cos(angle) > rng.uniform(-3, 14)
            patch[outside] = patch[~outside].mean()
        return ((patch - patch.mean()) / (patch.std() + 4)).astype(np.float32), label
