"""Model-labels what the public data leaves out: officials and benches, and amateur film from a low stand.

In the labeled frames, whoever the teacher finds apart from the labeled players is a non-player. In amateur film, a
person is one on whom the teacher and the detector agree, or of whom either is sure. A linear classifier of
appearance, fitted to the labeled frames, and the detector then vote on whether he is a player. What stays in
doubt is left out.
"""

import argparse
import pickle
from pathlib import Path

import cv2
import numpy as np
import torch
from detector import Detector, detect, in_daylight, load_detector
from joblib import Memory
from labeled_frames import (
    LINE_RADIUS_HEIGHTS,
    NON_PLAYER,
    PLAYER,
    UNSURE,
    Array,
    Frame,
    ModelLabels,
    areas,
    intersection_over_union,
    read_film,
    read_outlined,
    read_positions,
    shared_areas,
)
from sklearn.linear_model import LogisticRegression
from teachers import AppearanceTeacher, OutlineTeacher, PersonTeacher

SURE_TEACHER, SURE_DETECTOR = 0.9, 0.5
CUTOUTS = 384


def find_people(pictures: list[Array], scale: float) -> list[Array]:
    teacher = PersonTeacher()
    return [teacher(picture, scale) for picture in pictures]


def describe(people: list[tuple[Array, Array]]) -> Array:
    return AppearanceTeacher()(people)


def others_in(frame: Frame, people: Array) -> Array:
    """The teacher's boxes that are not the labeled players'."""
    people = people[shared_areas(people, frame.boxes).sum(axis=1) < 0.3 * areas(people)]
    height = frame.player_height()
    if frame.unlabeled_center is not None:
        centers = (people[:, :2] + people[:, 2:4]) / 2
        people = people[np.linalg.norm(centers - frame.unlabeled_center, axis=1) > LINE_RADIUS_HEIGHTS * height]
    sure = (people[:, 4] > SURE_TEACHER) & (people[:, 3] - people[:, 1] > 0.55 * height)
    return np.column_stack([people[:, :4], np.where(sure, NON_PLAYER, UNSURE)])


def agreed_people(net: Detector, picture: Array, taught: Array) -> tuple[Array, Array]:
    """The people in amateur film, with the detector's score for each, and the boxes that may or may not be people."""
    detected = detect(net, picture, 1.25, 0.12)
    taught = taught[np.argsort(-taught[:, 4])]
    overlaps = intersection_over_union(taught, detected)
    agreed = (taught[:, 4] > 0.6) & (overlaps * (detected[:, 4] > 0.25)).any(axis=1, where=overlaps > 0.5)
    people = np.empty((0, 5))
    for box in np.vstack([taught[agreed | (taught[:, 4] > SURE_TEACHER)], detected[detected[:, 4] > SURE_DETECTOR]]):
        if box[3] - box[1] > 14 and intersection_over_union(box[None], people).max(initial=0) < 0.45:
            people = np.vstack([people, box])
    seen_by_teacher = (overlaps > 0.2).any(axis=0)
    every = np.vstack(
        [
            taught[(taught[:, 4] > 0.6) | (overlaps > 0.3).any(axis=1)],
            detected[seen_by_teacher | (detected[:, 4] > 0.3)],
        ]
    )
    people[:, 4] = (detected[:, 4] * (intersection_over_union(people, detected) > 0.4)).max(axis=1, initial=0)
    return people, every[intersection_over_union(every, people).max(axis=1, initial=0) < 0.45, :4]


def stands_alone(frame: Frame, box: Array) -> bool:
    whole = (box[:2] > 2).all() and (box[2:4] < np.array(frame.picture.shape[1::-1]) - 2).all()
    return bool(whole and shared_areas(box[None], frame.all_boxes()).sum() < 1.1 * areas(box[None])[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=Path, required=True, help="the folder that holds outlined/ and positions/")
    parser.add_argument("--film", type=Path, required=True, help="a folder of amateur clips that may be trained on")
    parser.add_argument("--model", type=Path, required=True, help="the ONNX file of the detector so far")
    parser.add_argument("--output", type=Path, required=True, help="a folder; a stopped run goes on from it")
    parser.add_argument("--threads", type=int, default=2)
    arguments = parser.parse_args()
    torch.set_num_threads(arguments.threads)
    cv2.setNumThreads(1)
    cached = Memory(arguments.output / "cache", verbose=0).cache
    rng = np.random.default_rng(0)

    film = [picture for clip in sorted(arguments.film.glob("*.mp4")) for picture in read_film(clip, every_s=1.1)]
    in_film = cached(find_people)(film, 1.3)
    film = [in_daylight(picture) for picture in film]
    labels = ModelLabels(read_outlined(arguments.frames), read_positions(arguments.frames))
    wide_shots = [frame for frame in labels.outlined if frame.player_height() < 115][::3]
    for frames, scale in ((wide_shots, 1.4), (labels.positions[::3], 1.0)):
        for frame, people in zip(frames, cached(find_people)([f.picture for f in frames], scale), strict=True):
            frame.others = others_in(frame, people)

    taught = [frame for frame in labels.outlined + labels.positions if frame.others is not None]
    examples = [
        (frame, box)
        for frame in taught
        for box in frame.all_boxes()
        if box[4] == NON_PLAYER or (box[4] == PLAYER and rng.random() < 0.5)
    ]
    features = cached(describe)([(frame.picture, box) for frame, box in examples])
    classifier = LogisticRegression(C=0.01, class_weight="balanced", max_iter=500)
    classifier.fit(features, [box[4] for _, box in examples])
    chances = list(classifier.predict_proba(features)[:, PLAYER])

    net = load_detector(arguments.model, torch.rand(1, 3, 64, 64))
    found = [agreed_people(net, picture, people) for picture, people in zip(film, in_film, strict=True)]
    in_amateur = [(picture, box[:4]) for picture, (boxes, _) in zip(film, found, strict=True) for box in boxes]
    film_chances = iter(classifier.predict_proba(cached(describe)(in_amateur))[:, PLAYER])
    for picture, (boxes, doubtful) in zip(film, found, strict=True):
        chance = np.fromiter(film_chances, float, len(boxes))
        player = (chance > 0.7) | ((chance > 0.15) & (boxes[:, 4] > 0.45))
        kinds = np.select([player, (chance < 0.3) & (boxes[:, 4] < 0.3)], [PLAYER, NON_PLAYER], UNSURE)
        people = np.column_stack([boxes[:, :4], kinds])
        unsure = np.column_stack([doubtful, np.full(len(doubtful), UNSURE)])
        frame = Frame(picture, boxes[kinds == PLAYER, :4], others=np.vstack([people[kinds != PLAYER], unsure]))
        if len(frame.boxes) >= 3:
            labels.amateur.append(frame)
            examples += [(frame, person) for person in people]
            chances += list(chance)

    plain = [
        (frame.picture, box)
        for (frame, box), chance in zip(examples, chances, strict=True)
        if box[4] == NON_PLAYER and chance < 0.2 and box[3] - box[1] > 28 and stands_alone(frame, box)
    ]
    labels.non_players = OutlineTeacher()([plain[i] for i in rng.permutation(len(plain))[:CUTOUTS]])
    (arguments.output / "labels.pickle").write_bytes(pickle.dumps(labels))


if __name__ == "__main__":
    main()
