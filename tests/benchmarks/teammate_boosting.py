"""Predicts each player's place 2.5 s ahead by untuned gradient boosting, as a baseline for `teammate evaluate`.

It has the grid engine's features, and is scored on the same players at the same ticks.
"""

import argparse
import csv
import itertools
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import HistGradientBoostingRegressor

Array = NDArray[np.float64]
Row = dict[str, str]

# These equal the constants of features.cc and evaluation.cc in sim_bridge/teammates.
TICK_S = 0.1
ACCELERATION_TICKS = 3
MAX_BALL_YD_PER_S = 10
FORECAST_TICKS = 25
TICKS_PER_SAMPLE = 3
# A row of features starts with this many vectors, each as lateral and downfield.
VECTORS = 10
VELOCITY = slice(6, 8)


def plays(binary: Path, library: Path) -> Iterator[list[list[Row]]]:
    """Yields each play's percepts, by tick and then by player."""
    with tempfile.TemporaryDirectory() as folder:
        command = [str(binary.resolve()), "export", str(library), "--csv", folder]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        with (Path(folder) / "percepts.csv").open(newline="") as file:
            for _, rows in itertools.groupby(csv.DictReader(file), lambda row: row["play"]):
                yield [list(state) for _, state in itertools.groupby(rows, lambda row: row["time_s"])]


def rate(values: Array, ticks: int) -> Array:
    return (values - values[np.maximum(np.arange(len(values)) - ticks, 0)]) / (ticks * TICK_S)


def situations(play: list[list[Row]]) -> tuple[Array, Array]:
    """Returns the features of SituationOf in features.cc, and the positions, by tick and then by player."""
    position = np.array([[(float(row["lateral"]), float(row["downfield"])) for row in state] for state in play])
    ball = np.array([[(float(state[0]["ball_lateral"]), float(state[0]["ball_downfield"]))] for state in play])
    side, role = (np.array([row[column] for row in play[0]]) for column in ("side", "role"))
    holder = np.array([[state[0]["ball_holder"]] for state in play])
    tick = np.arange(len(play))[:, None]

    distance = np.linalg.norm(position[:, :, None] - position[:, None], axis=-1)
    opponents = np.argsort(np.where(side[:, None] == side, np.inf, distance), kind="stable")
    nearest, second = position[tick, opponents[..., 0]], position[tick, opponents[..., 1]]
    velocity, ball_velocity = rate(position, 1), rate(ball, 1)
    ball_velocity /= np.maximum(np.linalg.norm(ball_velocity, axis=-1, keepdims=True) / MAX_BALL_YD_PER_S, 1)
    vectors = [position - ball, nearest - ball, second - ball, velocity, rate(velocity, ACCELERATION_TICKS)]
    vectors += [ball_velocity, position[0], ball, velocity[tick, opponents[..., 0]], nearest - position]
    scalars = [tick * TICK_S, holder == "QB", side == "offense", holder == role]
    features = np.dstack([*np.broadcast_arrays(*vectors), *np.broadcast_arrays(*scalars)])
    known = np.isin(side, ("offense", "defense"))
    return features[:, known], position[:, known]


def examples(binary: Path, library: Path, ticks: slice) -> tuple[Array, Array]:
    """Returns a row of features, and the move that followed, for each player at those ticks of each play."""
    rows, moves = [], []
    for features, position in map(situations, plays(binary, library)):
        rows.append(features[:-FORECAST_TICKS][ticks].reshape(-1, features.shape[-1]))
        moves.append((position[FORECAST_TICKS:] - position[:-FORECAST_TICKS])[ticks].reshape(-1, 2))
    return np.concatenate(rows), np.concatenate(moves)


def with_mirror_images(rows: Array) -> Array:
    mirrored = rows.copy()
    mirrored[:, : 2 * VECTORS : 2] *= -1
    return np.concatenate([rows, mirrored])


def boosted(features: Array, moves: Array, test_features: Array) -> Array:
    models = (HistGradientBoostingRegressor(random_state=0).fit(features, axis) for axis in moves.T)
    return np.column_stack([model.predict(test_features) for model in models])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("train_library", type=Path)
    parser.add_argument("test_library", type=Path)
    parser.add_argument("--binary", type=Path, default=Path("build/filmroom"))
    arguments = parser.parse_args()
    features, moves = examples(arguments.binary, arguments.train_library, slice(None))
    test_features, test_moves = examples(arguments.binary, arguments.test_library, slice(1, None, TICKS_PER_SAMPLE))

    forecasts = {
        "constant_velocity": FORECAST_TICKS * TICK_S * test_features[:, VELOCITY],
        "boosting": boosted(features, moves, test_features),
        "mirrored_boosting": boosted(with_mirror_images(features), with_mirror_images(moves), test_features),
    }
    print("forecasts", len(test_moves))
    for name, forecast in forecasts.items():
        print(f"{name}_error_yd {np.linalg.norm(forecast - test_moves, axis=1).mean():.3f}")


if __name__ == "__main__":
    main()
