"""Compares filmroom's tracker with ByteTrack and OC-SORT, fed the same detections, on rendered plays and a real one.

Every tracker's output is placed on the field by filmroom's camera, and scored there with TrackEval.
"""

import argparse
import csv
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import supervision
from numpy.typing import NDArray
from trackers import ByteTrackTracker, OCSORTTracker
from trackeval.metrics import CLEAR, HOTA, Identity

Array = NDArray[Any]
Positions = dict[float, dict[str, Array]]  # by time, then by player

# The field's code, and the camera's yards behind the sideline and above the ground.
CAMERAS = {
    "Stadium roof": ("nfl", 65, 42),
    "College press box": ("ncaa", 40, 25),
    "High-school press box": ("nfhs", 22, 13),
    "High-school low stand": ("nfhs", 10, 6),
}
PLAYS_A_CAMERA = 10
# Similarity falls from 1 to 0 over this distance, so IDF1 counts a position within half of it.
UNLIKE_YD = 2.0
CHIP_CLIP_PLAY_S = (4.8, 8.8)
STEADY_BOX_YD = (1.6, 2.4)  # along and across the field
CONFIDENT = 0.4  # the detector's scores are lower than those that the peers' defaults expect


def byte_track() -> ByteTrackTracker:
    return ByteTrackTracker(
        frame_rate=10,
        lost_track_buffer=60,
        track_activation_threshold=CONFIDENT,
        high_conf_det_threshold=CONFIDENT,
        minimum_iou_threshold=0.1,
    )


def oc_sort() -> OCSORTTracker:
    return OCSORTTracker(
        frame_rate=10, lost_track_buffer=60, high_conf_det_threshold=0.8 * CONFIDENT, minimum_iou_threshold=0.1
    )


def in_picture(detections: Array) -> Array:
    return detections[:, 1:5]


def on_field(detections: Array) -> Array:
    """Boxes around the places on the field, which spares a peer the camera's motion."""
    half = np.divide(STEADY_BOX_YD, 2)
    return 20 * np.hstack([detections[:, 6:] - half, detections[:, 6:] + half])


PEERS: dict[str, tuple[Callable[[], Any], Callable[[Array], Array]]] = {
    "ByteTrack": (byte_track, in_picture),
    "OC-SORT": (oc_sort, in_picture),
    "ByteTrack on the field": (byte_track, on_field),
}


def read_positions(path: Path) -> Positions:
    positions: Positions = defaultdict(dict)
    with path.open(newline="") as file:
        for row in csv.DictReader(file):
            positions[float(row["time_s"])][row["player"]] = np.array([float(row["x"]), float(row["y"])])
    return positions


def run_peer(name: str, detections: Array) -> Positions:
    make, boxes_of = PEERS[name]
    tracker = make()
    positions: Positions = defaultdict(dict)
    for time_s in np.unique(detections[:, 0]):
        now = detections[detections[:, 0] == time_s]
        found = tracker.update(supervision.Detections(boxes_of(now), confidence=now[:, 5], data={"at": now[:, 6:]}))
        if len(found):
            positions[time_s] = {str(i): at for i, at in zip(found.tracker_id, found.data["at"], strict=True) if i >= 0}
    return positions


def as_sequence(truth: Positions, found: Positions) -> dict[str, Any]:
    """TrackEval's form of one play."""
    sequence: dict[str, Any] = {"num_timesteps": len(truth), "similarity_scores": []}
    for side, positions in (("gt", truth), ("tracker", found)):
        numbers = {who: n for n, who in enumerate(sorted({who for time_s in truth for who in positions[time_s]}))}
        sequence[f"{side}_ids"] = [np.array([numbers[who] for who in positions[time_s]], int) for time_s in truth]
        sequence[f"num_{side}_ids"] = len(numbers)
        sequence[f"num_{side}_dets"] = sum(map(len, sequence[f"{side}_ids"]))
    for time_s in truth:
        real, told = (np.reshape(list(positions[time_s].values()), (-1, 2)) for positions in (truth, found))
        sequence["similarity_scores"].append((1 - np.linalg.norm(real[:, None] - told, axis=2) / UNLIKE_YD).clip(0))
    return sequence


def figures(sequences: list[dict[str, Any]]) -> list[float]:
    """HOTA, IDF1, and the mean error in yards of the positions that match a player's."""
    metrics = [HOTA(), Identity({"PRINT_CONFIG": False}), CLEAR({"THRESHOLD": 0.05, "PRINT_CONFIG": False})]
    hota, identity, clear = (
        metric.combine_sequences(dict(enumerate(map(metric.eval_sequence, sequences)))) for metric in metrics
    )
    return [hota["HOTA"].mean(), identity["IDF1"], (1 - clear["MOTP"]) * UNLIKE_YD]


def compare(label: str, folders: list[Path]) -> None:
    tracked = [folder for folder in folders if (folder / "tracks.csv").exists()]
    sequences = defaultdict(list)
    for folder in tracked:
        truth = dict(sorted(read_positions(folder / "truth.csv").items()))
        sequences["filmroom"].append(as_sequence(truth, read_positions(folder / "tracks.csv")))
        detections = np.loadtxt(folder / "detections.csv", delimiter=",", skiprows=1)
        for name in PEERS:
            sequences[name].append(as_sequence(truth, run_peer(name, detections)))
    cells = [" / ".join(f"{figure:.2f}" for figure in figures(each)) for each in sequences.values()]
    print(f"| {label} | {len(tracked)} of {len(folders)} | " + " | ".join(cells) + " |", flush=True)


def trial(program: Path, *words: object) -> None:
    done = subprocess.run([program, *map(str, words)], capture_output=True, text=True, check=False)
    if done.returncode:
        print(f"{words[1]}: {done.stderr.strip()}", file=sys.stderr)


def track_rendered(program: Path, tables: list[Path], number: int, scratch: Path) -> Path:
    field, back_yd, up_yd = list(CAMERAS.values())[number // PLAYS_A_CAMERA]
    (folder := scratch / str(number)).mkdir(exist_ok=True)
    video, truth = folder / "play.mp4", folder / "chips.csv"
    trial(program, "render", tables[number % len(tables)], 2 * number, field, back_yd, up_yd, video, truth)
    trial(program, "track", video, field, truth, folder)
    return folder


def track_chip_clip(program: Path, data: Path, scratch: Path) -> Path:
    (folder := scratch / "real").mkdir(exist_ok=True)
    with (data / "answers/nfl_toss_chips.csv").open(newline="") as file:
        rows = [r for r in csv.DictReader(file) if CHIP_CLIP_PLAY_S[0] <= float(r["time_s"]) <= CHIP_CLIP_PLAY_S[1]]
    lines = [f"1,{r['player']},{r['side']},{r['time_s']},{r['x']},{r['y']}\n" for r in rows]
    (truth := folder / "chips.csv").write_text("play,player,team,time_s,x,y\n" + "".join(lines))
    trial(program, "track", data / "film/high/nfl_toss.mp4", "nfl", truth, folder)
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared"))
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--keep", type=Path, help="a folder in which to leave the film and the tracks")
    arguments = parser.parse_args()
    program, tables = arguments.build / "film_trial", sorted((arguments.data / "tracking").glob("game_*.csv.gz"))
    print("Each cell is HOTA / IDF1 / yards.\n")
    print("| Film | Registered | filmroom | " + " | ".join(PEERS) + " |\n" + "| --- " * (len(PEERS) + 3) + "|")
    with tempfile.TemporaryDirectory() as temporary, ThreadPoolExecutor(2) as pool:
        (scratch := arguments.keep or Path(temporary)).mkdir(exist_ok=True)
        compare("The chip clip (real)", [track_chip_clip(program, arguments.data, scratch)])
        for index, camera in enumerate(CAMERAS):
            numbers = range(index * PLAYS_A_CAMERA, (index + 1) * PLAYS_A_CAMERA)
            folders = pool.map(lambda number: track_rendered(program, tables, number, scratch), numbers)
            compare(f"{camera} (rendered)", list(folders))


if __name__ == "__main__":
    main()
