"""Labels film with the detector itself, so that it can learn from film that nobody has labelled.

The labels are better than the detector, for two reasons. Each frame is seen in several ways, which must agree. And a
person is judged by all the frames through which he can be followed, so his good moments label his bad ones.
"""

import csv
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from detector import Detector, detect
from labelled_frames import Array, Frame

FRAMES_PER_S = 6
HEIGHT_PX = 540  # as the product decodes
VIEWS = ((0.7, False), (1.05, True), (1.45, False))  # the scale, and whether it is mirrored
BRIGHT_ENOUGH = 95  # the mean green of turf by day
# A chain's score is the upper quartile of its detections'. Between these two it is left unlabelled.
PLAYER_SCORE = 0.43
NOBODY_SCORE = 0.3
UNSURE_SCORE = (PLAYER_SCORE + NOBODY_SCORE) / 2
SHORTEST_CHAIN = 4
# Every chain that is alone for this many frames has been looked at, so a lower score will do for it.
LONG_ALONE = 6
LONER_SCORE = 0.35
# Officials and marks that the detector takes for players, picked out by a vision model. A frame counts as read here.
NOT_PLAYERS = Path(__file__).with_name("not_players.csv")

Chain = list[tuple[int, int]]  # a frame, and a row of its detections


def read_film(path: Path) -> Iterator[Array]:
    film = cv2.VideoCapture(str(path))
    step, index = round(film.get(cv2.CAP_PROP_FPS) / FRAMES_PER_S), 0
    while film.grab():
        if (index := index + 1) % step == 0 and (picture := film.retrieve()[1]).std() > 10:  # not a grey frame
            yield cv2.resize(picture, None, fx=(scale := HEIGHT_PX / len(picture)), fy=scale)


def shared_areas(first: Array, second: Array) -> Array:
    sides = np.minimum(first[:, None, 2:4], second[:, 2:4]) - np.maximum(first[:, None, :2], second[:, :2])
    return np.asarray(sides.clip(0).prod(axis=2))


def areas(boxes: Array) -> Array:
    return np.asarray((boxes[:, 2:4] - boxes[:, :2]).prod(axis=1))


def overlaps(first: Array, second: Array) -> Array:
    shared = shared_areas(first, second)
    return np.asarray(shared / (areas(first)[:, None] + areas(second) - shared))


def agreed_detections(net: Detector, picture: Array) -> Array:
    """Merges the views' detections. A score is the mean of the best two views', since one scale may not suit."""
    green = picture[len(picture) // 3 :, :, 1].mean()
    gamma = min(np.log(BRIGHT_ENOUGH / 255) / np.log(green / 255), 1)
    picture = cv2.LUT(picture, (255 * np.linspace(0, 1, 256) ** gamma).astype(np.uint8))
    views = []
    for scale, mirrored in VIEWS:
        views.append(found := detect(net, cv2.flip(picture, 1) if mirrored else picture, scale, 0.1))
        if mirrored:
            found[:, [0, 2]] = picture.shape[1] - found[:, [2, 0]]
    left = np.vstack(views)
    left = left[np.argsort(-left[:, 4])]
    merged = []
    while len(left):
        same = overlaps(left[:1], left)[0] > 0.5
        group = left[same][: len(VIEWS)]
        merged.append([*np.average(group[:, :4], axis=0, weights=group[:, 4] ** 2), group[:2, 4].sum() / 2])
        left = left[~same]
    rows = np.reshape(merged, (-1, 5))
    return np.asarray(rows[rows[:, 4] > 0.1])


def link(pictures: list[Array], detections: list[Array]) -> list[Chain]:
    """Links each frame's detections to the last one's."""
    greys = [cv2.pyrDown(cv2.pyrDown(picture[..., 1])).astype(np.float32) for picture in pictures]
    chains = [[[(frame, row)] for row in range(len(found))] for frame, found in enumerate(detections)]
    for now in range(1, len(pictures)):
        pan = 4 * np.array(cv2.phaseCorrelate(greys[now - 1].copy(), greys[now].copy())[0])
        links = overlaps(detections[now - 1][:, :4] + np.tile(pan, 2), detections[now])
        while links.size and links.max() > 0.3:
            earlier, later = np.unravel_index(links.argmax(), links.shape)
            chains[now - 1][earlier].extend(chains[now][later])
            chains[now][later] = chains[now - 1][earlier]
            links[earlier], links[:, later] = 0, 0
    return [chain for frame, rows in enumerate(chains) for chain in rows if chain[0][0] == frame]


def alone(found: Array, row: int) -> bool:
    others = found[(found[:, 4] > NOBODY_SCORE) & (np.arange(len(found)) != row)]
    return bool((shared_areas(found[row : row + 1], others) < 0.25 * areas(found[row : row + 1])).all())


def chain_scores(chains: list[Chain], detections: list[Array], not_players: Array) -> list[Array]:
    """Gives each detection its chain's score. `not_players` has rows of frame, x and y."""
    scores = [np.zeros(len(found)) for found in detections]
    for chain in chains:
        rows = np.array([[frame, *detections[frame][row]] for frame, row in chain])
        score = np.quantile(rows[:, 5], 0.75) * min(len(chain) / SHORTEST_CHAIN, 1) ** 0.25
        if score > LONER_SCORE and sum(alone(detections[frame], row) for frame, row in chain) >= LONG_ALONE:
            score = max(score, 1.01 * PLAYER_SCORE)
        spots = not_players[:, None]
        ruled_out = ((spots >= rows[:, :3]) & (spots <= rows[:, [0, 3, 4]])).all(axis=2).any()
        for frame, row in chain:
            # In a crowd, the chain may have passed to a player.
            scores[frame][row] = (0 if alone(detections[frame], row) else UNSURE_SCORE) if ruled_out else score
    return scores


def read_not_players(clip: Path) -> Array:
    with NOT_PLAYERS.open(newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["clip"] == clip.name]
    return np.reshape([[float(row[key]) for key in ("frame", "x", "y")] for row in rows], (-1, 3))


def of_a_players_size(found: Array, scores: Array) -> Array:
    """False for a helmet or a patch of turf. On flat ground, a man's height is linear in the row of his feet."""
    feet, heights, sure = found[:, 3], found[:, 3] - found[:, 1], scores > PLAYER_SCORE
    if sure.sum() < 6:
        return np.zeros(len(found), bool)
    apart = np.subtract.outer(feet[sure], feet[sure])
    slopes = np.subtract.outer(heights[sure], heights[sure])[apart > 10] / apart[apart > 10]
    slope = max(float(np.median(slopes)), 0) if len(slopes) else 0
    expected = slope * feet + np.median(heights[sure] - slope * feet[sure])
    cut_off = feet > HEIGHT_PX - 4
    return np.asarray(cut_off | ((heights > 0.58 * expected) & (heights < 1.9 * expected)))


def label_frame(picture: Array, found: Array, scores: Array) -> Frame:
    plausible = of_a_players_size(found, scores)
    found, scores = found[plausible], scores[plausible]
    players: list[int] = []
    inside = shared_areas(found, found) / np.minimum.outer(areas(found), areas(found))
    for index in np.argsort(-scores - found[:, 4]):
        if scores[index] > PLAYER_SCORE and (inside[index, players] < 0.7).all():
            players.append(int(index))
    # Among players, even a faint detection may be a man who is mostly hidden.
    others = np.isin(np.arange(len(found)), players, invert=True)
    nearest = inside[:, players].max(axis=1, initial=0)
    crowded = (inside[:, players] > 0.1).sum(axis=1) >= 2
    unsure = others & (crowded | ((scores > NOBODY_SCORE) & (nearest < 0.7)) | ((nearest > 0.1) & (nearest < 0.7)))
    return Frame(picture, found[players, :4], unsure=found[unsure, :4])


def label_film(net: Detector, path: Path) -> list[Frame]:
    pictures = list(read_film(path))
    detections = [agreed_detections(net, picture) for picture in pictures]
    scores = chain_scores(link(pictures, detections), detections, read_not_players(path))
    frames = map(label_frame, pictures, detections, scores)
    return [frame for frame in frames if len(frame.boxes) >= 4]


def cut_out_loners(frame: Frame) -> list[Array]:
    """The players who stand alone, as BGRA pictures. Their edges are rough, so they suit only their own turf."""
    everyone = np.vstack([frame.boxes, frame.unsure])
    loners = []
    for box in frame.boxes[(shared_areas(frame.boxes, everyone) > 0).sum(axis=1) == 1]:
        left, top, right, bottom = box.round().astype(int)
        if min(left, top) < 4 or right > frame.picture.shape[1] - 4 or bottom > HEIGHT_PX - 4 or bottom - top < 24:
            continue
        patch = frame.picture[top - 3 : bottom + 3, left - 3 : right + 3]
        colours = cv2.cvtColor(patch, cv2.COLOR_BGR2Lab).astype(np.float32)
        turf = np.median(np.vstack([colours[:, 0], colours[:, -1], colours[-1]]), axis=0)
        unlike = np.linalg.norm((colours - turf) * (45 / (turf[0] + 20), 1, 1), axis=2)
        alpha = cv2.morphologyEx(((unlike - 7) / 9).clip(0, 1), cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
        loners.append(np.dstack([patch, (255 * alpha).astype(np.uint8)])[3:-3, 3:-3])
    return loners
