"""Shows how the labeler's figures fall with film's faults, and how it charts the four highlight files."""

import argparse
import csv
import subprocess
import sys
import tempfile
from pathlib import Path

# Drift in yards, players lost, and whether two linemen are swapped.
FAULTS = {
    "none": (0, 0, 0),
    "0.5 yd of drift": (0.5, 0, 0),
    "one player lost": (0, 1, 0),
    "two linemen swapped": (0, 0, 1),
    "all three": (0.5, 1, 1),
}


def add_faults(build: Path, table: Path, copy: Path, faults: tuple[float, int, int]) -> None:
    subprocess.run([build / "tests/add_film_faults", table, copy, *map(str, faults)], check=True)


def figures(data: Path, build: Path, games: list[str], faults: tuple[float, int, int]) -> dict[str, float]:
    """The figures of `score.py labels`, with the faults added to the tables that it hands the product."""
    import score

    bare_copy = score.bare_copy

    def faulty_copy(game: Path, target: Path) -> dict[tuple[str, str], str]:
        aliases = bare_copy(game, bare := target.with_suffix(".bare"))
        add_faults(build, bare, target, faults)
        return aliases

    score.bare_copy = faulty_copy
    with tempfile.TemporaryDirectory() as scratch:
        result = score.score_labels(score.Job(build / "filmroom", data, Path(scratch), games, False))
    score.bare_copy = bare_copy
    return result


def chart(build: Path, table: Path, scratch: Path) -> str:
    library = scratch / f"{table.name}.library"
    subprocess.run([build / "filmroom", "run", table, "-o", library], check=True, capture_output=True)
    with (library / "tables/plays.csv").open(newline="") as file:
        play = next(csv.DictReader(file))
    gain = f"{float(play['gain']):.0f} yd" if play["gain"] else ""
    return ", ".join(filter(None, [play["play_type"], play["outcome"], play["pass_zone"], gain, play["status"]]))


def show_highlights(data: Path, build: Path) -> None:
    for table in sorted((data / "tracking/highlights").iterdir()):
        with table.open(newline="") as file, tempfile.TemporaryDirectory() as scratch:
            print(f"\n{table.name}: {next(csv.DictReader(file, delimiter=chr(9)))['playDescription']}")
            print(f"  as published: {chart(build, table, Path(scratch))}")
            add_faults(build, table, bare := Path(scratch) / "bare.csv", FAULTS["none"])
            print(f"  tracks alone: {chart(build, bare, Path(scratch))}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="game ids; all by default")
    parser.add_argument("--data", type=Path, default=Path("../shared"))
    parser.add_argument("--build", type=Path, default=Path("build"))
    arguments = parser.parse_args()
    data, build = arguments.data.resolve(), arguments.build.resolve()
    sys.path.insert(0, str(data))
    columns = {name: figures(data, build, arguments.games, faults) for name, faults in FAULTS.items()}
    print("| Figure | " + " | ".join(columns) + " |\n" + "| --- " * (len(columns) + 1) + "|")
    for figure in columns["none"]:
        print(f"| {figure} | " + " | ".join(f"{column[figure]:.3g}" for column in columns.values()) + " |")
    show_highlights(data, build)


if __name__ == "__main__":
    main()
