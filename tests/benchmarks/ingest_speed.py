"""Times `filmroom ingest` on a folder of real film against the film's own length, and measures its peak memory."""

import argparse
import csv
import resource
import subprocess
import tempfile
import time
from collections import defaultdict
from pathlib import Path


def seconds_of(clip: Path) -> float:
    probe = ["ffprobe", "-v", "error", "-show_entries", "format=duration", "-of", "csv=p=0", str(clip)]
    return float(subprocess.run(probe, check=True, capture_output=True, text=True).stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("group", nargs="?", default="high", help="a folder of film/")
    parser.add_argument("--data", type=Path, default=Path("../shared"))
    parser.add_argument("--binary", type=Path, default=Path("build/filmroom"))
    parser.add_argument("--threads", default="2")
    arguments = parser.parse_args()
    clips: dict[str, list[Path]] = defaultdict(list)
    with (arguments.data / "answers/film.csv").open(newline="") as file:
        for row in csv.DictReader(file):
            if row["clip"].startswith(f"{arguments.group}/"):
                clips[row["field"]].append(arguments.data / "film" / row["clip"])

    with tempfile.TemporaryDirectory() as library:
        started = time.monotonic()
        for field, paths in clips.items():
            options = ["-o", library, "--field", field, "--threads", arguments.threads]
            subprocess.run([arguments.binary, "ingest", *paths, *options], check=True, capture_output=True)
        ingest_s = time.monotonic() - started
    peak_mb = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    film_s = sum(seconds_of(clip) for paths in clips.values() for clip in paths)
    print(
        f"film_s {film_s:.1f}\ningest_s {ingest_s:.1f}\ntimes_real_time {film_s / ingest_s:.2f}\npeak_mb {peak_mb:.0f}"
    )


if __name__ == "__main__":
    main()
