"""Makes training examples: varies the real plays, has the product's own code describe them, and adds the answers."""

import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from plays import KINDS, OUTCOMES, Play, write_table

Values = NDArray[np.float32]

PHASES = ["holding", "awaiting", "down", "missed"]
UNTAUGHT = -100  # the label that PyTorch's losses pass over
FRAMES_PER_STEP = 2
ELIGIBLE = 0  # the feature that says who may get the ball
PLACES = 3  # how many values the writer adds to the ball network's features


@dataclass
class Example:
    game: str
    features: Values  # step, player, feature
    label: int
    # The rest are for the ball network.
    phases: NDArray[np.int64] | None = None  # by step: a player and a phase, as one number
    downfield: Values | None = None  # step, player
    gain: float = 0
    carried: bool = False


def write_examples(plays: list[Play], folder: Path, tools: Path, filmed: bool) -> None:
    """Does nothing if the folder is complete, and goes on with one that was interrupted."""
    if (folder / "done").exists():
        return
    folder.mkdir(parents=True, exist_ok=True)
    write_table(plays, table := folder / "plays.csv")
    if filmed:
        subprocess.run([tools / "film_plays", table, folder / "library"], check=True)
    subprocess.run([tools / "write_examples", folder, folder / "library" if filmed else table], check=True)
    table.unlink()
    (folder / "done").touch()


def read_keys(stem: Path) -> list[list[str]]:
    return [line.split(",") for line in stem.with_suffix(".keys").read_text().splitlines()]


def read_series(stem: Path) -> Iterator[tuple[list[str], Values]]:
    keys = read_keys(stem)
    sizes = [int(steps) * int(players) for _, steps, players, *_ in keys]
    values = np.fromfile(stem.with_suffix(".f32"), np.float32).reshape(sum(sizes), -1)
    for key, series in zip(keys, np.split(values, np.cumsum(sizes)[:-1]), strict=True):
        yield key, series.reshape(int(key[1]), int(key[2]), -1)


def kind_examples(plays: list[Play], folder: Path) -> list[Example]:
    by_name = {play.name: play for play in plays}
    return [
        Example(by_name[key[0]].game, series, KINDS.index(by_name[key[0]].kind))
        for key, series in read_series(folder / "kind")
    ]


def phase_at(play: Play, frame: int) -> tuple[int, str]:
    if frame < play.release:
        return play.passer, "holding"
    if frame < play.arrival:
        return play.target, "awaiting"
    if frame < play.end:
        return play.target, "holding"
    return play.target, "missed" if play.outcome in ("incomplete", "interception") else "down"


def phase_labels(play: Play, series: Values, snap_frame: int) -> NDArray[np.int64]:
    """The tracker may have lost or exchanged the player, so the label goes to the nearest eligible track."""
    labels = np.full(len(series), UNTAUGHT)
    for step, players in enumerate(series):
        frame = min(max(snap_frame + FRAMES_PER_STEP * step, 0), len(play.paths) - 1)
        player, phase = phase_at(play, frame)
        apart = np.linalg.norm(players[:, -PLACES:-1] - play.paths[frame, player], axis=1)
        # An interception's return looks like no other aftermath, so only its start is taught.
        if players[:, ELIGIBLE].any() and (play.outcome != "interception" or frame < play.end + 8):
            labels[step] = np.where(players[:, ELIGIBLE], apart, np.inf).argmin() * len(PHASES) + PHASES.index(phase)
    return labels


def ball_examples(plays: list[Play], folder: Path) -> list[Example]:
    """Leaves out a play whose snap or direction was misread, as its answers are of another scene."""
    by_name = {play.name: play for play in plays}
    examples = []
    for (name, _, _, snap_frame, sign), series in read_series(folder / "ball"):
        play = by_name[name]
        if play.outcome and int(sign) == play.sign and abs(int(snap_frame) - play.start) <= 8 and len(series) > 5:
            phases, label = phase_labels(play, series, int(snap_frame)), OUTCOMES.index(play.outcome)
            carried = play.outcome not in ("incomplete", "interception")
            examples.append(
                Example(play.game, series[..., :-PLACES], label, phases, series[..., -1], play.gain, carried)
            )
    return examples
