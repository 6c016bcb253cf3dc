"""Compares the `chance` that charts state with how often they are right (a reliability table).

Each tracked game is charted from its bare tracks, by classifiers that .ci/held_out has fitted to the other games.
"""

import argparse
import itertools
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

BIN_EDGES = (0, 0.5, 0.8, 0.95, float("inf"))
FACTS = ("play_type", "direction", "yards_to_goal", "snap_s", "outcome", "gain")  # that `chance` speaks for


def chances_and_verdicts(binary: Path, data: Path, game: Path) -> Iterator[tuple[float, bool]]:
    import score

    held_out = [".ci/held_out", str(data), game.name.removeprefix("game_").removesuffix(".csv.gz")]
    os.environ["FILMROOM_RESOURCES"] = subprocess.check_output(held_out, text=True).strip()
    with tempfile.TemporaryDirectory() as scratch:
        job = score.Job(binary, data, Path(scratch), [], False)
        score.bare_copy(game, bare := job.scratch / game.stem)
        tables = job.export(job.ingest("labels", [bare], "nfl"))
        charts = {row["play"]: row for row in score.read(tables / "plays.csv")}
        for (play,), answer in score.keyed(job.answers("plays"), [game]).items():
            is_right = all(score.agrees(fact, charts[play], answer) for fact in FACTS if answer[fact])
            yield float(charts[play]["chance"] or 0), is_right


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared"))
    parser.add_argument("--binary", type=Path, default=Path("build/filmroom"))
    arguments = parser.parse_args()
    data = arguments.data.resolve()
    sys.path.insert(0, str(data))
    games = sorted((data / "tracking").glob("game_*.csv.gz"))
    plays = [play for game in games for play in chances_and_verdicts(arguments.binary, data, game)]
    print("| Stated chance | Plays | Mean stated | Right |\n| --- | --- | --- | --- |")
    for low, high in itertools.pairwise(BIN_EDGES):
        if binned := [(chance, is_right) for chance, is_right in plays if low <= chance < high]:
            stated, right = map(fmean, zip(*binned, strict=True))
            print(f"| {low} to {min(high, 1)} | {len(binned)} | {stated:.2f} | {right:.3f} |")


if __name__ == "__main__":
    main()
