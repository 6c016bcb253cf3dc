"""Measures how many amateur charts stay the same under other seeds, and after encoding again at another size."""

import argparse
import csv
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

from register_stills import ffmpeg

Row = dict[str, str]

FACTS = ("direction", "backfield", "receivers", "play_type", "outcome", "gain")
SAME_GAIN_YD = 2.0
SEEDS = (2, 3, 4, 5)


def charts(binary: Path, film: Path, library: Path, field: str, seed: int) -> dict[str, Row]:
    ingest = ["ingest", film, "-o", library, "--field", field, "--tracker-seed", seed]
    for words in (ingest, ["export", library, "--csv", library]):
        subprocess.run([binary, *map(str, words)], check=True, capture_output=True)
    with (library / "plays.csv").open(newline="") as file:
        return {Path(row["source"]).name: row for row in csv.DictReader(file)}


def agrees(fact: str, first: Row, second: Row) -> bool:
    a, b = (row[fact].replace("pistol", "shotgun") for row in (first, second))
    return abs(float(a) - float(b)) <= SAME_GAIN_YD if fact == "gain" and a and b else a == b


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared"))
    parser.add_argument("--binary", type=Path, default=Path("build/filmroom"))
    parser.add_argument("--height", type=int, default=432, help="of the film that is encoded again")
    arguments = parser.parse_args()
    games = defaultdict(list)
    with (arguments.data / "answers/games.csv").open(newline="") as file:
        for row in csv.DictReader(file):
            games[row["game"]].append(row)

    pairs: dict[str, list[tuple[Row, Row]]] = defaultdict(list)
    for clips in games.values():
        with tempfile.TemporaryDirectory() as temporary:
            scratch, field = Path(temporary), clips[0]["field"]
            for folder in ("clean", "encoded"):
                (scratch / folder).mkdir()
            for clip in clips:
                source = (arguments.data / "film" / clip["clip"]).resolve()
                (scratch / "clean" / clip["name"]).write_bytes(source.read_bytes())
                options = f"-an -vf scale=-2:{arguments.height} -c:v libx264 -preset superfast -crf 21"
                ffmpeg("-i", source, *options.split(), scratch / "encoded" / clip["name"])
            plays = [clip["name"] for clip in clips if clip["play_type"] not in ("kick", "none")]
            first = charts(arguments.binary, scratch / "clean", scratch / "clean library", field, 1)
            for form, seed in [*(("clean", seed) for seed in SEEDS), ("encoded", 1)]:
                other = charts(arguments.binary, scratch / form, scratch / f"{form} library", field, seed)
                pairs["Encoded again" if form == "encoded" else "Another seed"] += [(first[p], other[p]) for p in plays]

    print("| Change | Charts | Same in all | " + " | ".join(FACTS) + " |\n" + "| --- " * (len(FACTS) + 3) + "|")
    for change, compared in pairs.items():
        same = [[agrees(fact, *pair) for fact in FACTS] for pair in compared]
        shares = [sum(column) / len(same) for column in (map(all, same), *zip(*same, strict=True))]
        print(f"| {change} | {len(same)} | " + " | ".join(f"{share:.2f}" for share in shares) + " |")


if __name__ == "__main__":
    main()
