"""Registers a random sample of stills from many stadiums, and lays the results out in sheets to be judged by eye."""

import argparse
import csv
import random
import subprocess
from collections import Counter
from pathlib import Path

SIZE = "1138:640"  # the stills are stored squeezed into squares
SHEET_TILES = "2x3"


def ffmpeg(*words: object) -> None:
    subprocess.run(["ffmpeg", "-v", "error", "-y", *map(str, words)], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="a new folder, for the sheets")
    parser.add_argument("--data", type=Path, default=Path("../shared"))
    parser.add_argument("--binary", type=Path, default=Path("build/filmroom"))
    parser.add_argument("--count", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    stills, drawn, library = (arguments.output / name for name in ("stills", "drawn", "library"))
    for folder in (stills, drawn):
        folder.mkdir(parents=True)
    everything = sorted((arguments.data / "frames/positions/clean").iterdir())
    for number, path in enumerate(random.Random(arguments.seed).sample(everything, arguments.count)):
        (alone := stills / f"{number:03}").mkdir()  # so that no still helps another
        ffmpeg("-i", path, "-vf", f"scale={SIZE},setsar=1", "-q:v", 2, alone / "still.jpg")
    subprocess.run([arguments.binary, "run", stills, "-o", library], check=True)

    with (library / "tables/plays.csv").open(newline="") as file:
        plays = sorted(csv.DictReader(file), key=lambda play: play["source"])
    for number, play in enumerate(plays):
        picture = library / f"report/{play['play']}.jpg"
        caption = f"{number} {play['field']} {play['status']}"
        text = f"drawtext=text='{caption}':fontsize=28:fontcolor=white:box=1:boxcolor=black"
        ffmpeg(
            "-i",
            picture if picture.exists() else play["source"],
            "-vf",
            f"scale=960:540,{text}",
            drawn / f"{number:03}.png",
        )
    ffmpeg("-i", drawn / "%03d.png", "-vf", f"tile={SHEET_TILES}", "-q:v", 2, arguments.output / "sheet_%d.jpg")
    print("with_yard_line", sum(bool(play["yards_to_goal"]) for play in plays))
    for status, count in sorted(Counter(play["status"] for play in plays).items()):
        print(status, count)


if __name__ == "__main__":
    main()
