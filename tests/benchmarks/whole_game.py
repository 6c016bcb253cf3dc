"""Ingests hours of real film in one file, and checks that memory stays flat and that every play is found.

The file is the Canadian clips, joined and repeated. Each runs on, without a cut, into a minute of dead time: its own
last seconds, backward and forward. It prints `name value` lines.
"""

import argparse
import csv
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from ingest_speed import seconds_of, tell
from register_stills import ffmpeg

FIELD = "cfl"
ENCODING = "-an -c:v libx264 -preset superfast -crf 23"
TAIL_FRAMES = 60
DEAD_TIME_S = 60
SNAP_TOLERANCE_S = 0.5  # as in `score.py games`


@dataclass
class Snap:
    clip: str
    time_s: float


def pieces_of(clip: Path, folder: Path) -> list[Path]:
    """The clip and its dead time, as files that can be joined without encoding them again."""
    play, tail = folder / f"{clip.stem}.mp4", folder / f"{clip.stem}_tail.mp4"
    ffmpeg("-i", clip, "-vf", "setpts=PTS-STARTPTS,fps=30,setsar=1", *ENCODING.split(), play)
    start = round(30 * seconds_of(play)) - TAIL_FRAMES
    there_and_back = f"trim=start_frame={start},setpts=PTS-STARTPTS,split[a][b];[a]reverse[back];[back][b]concat"
    ffmpeg("-i", play, "-filter_complex", there_and_back, *ENCODING.split(), tail)
    return [play, *[tail] * round(DEAD_TIME_S / seconds_of(tail))]


def write_game(data: Path, hours: float, game: Path) -> list[Snap]:
    """Returns the snaps of its runs and passes."""
    with (data / "answers/games.csv").open(newline="") as file:
        plays = [row for row in csv.DictReader(file) if row["field"] == FIELD and row["play_type"] in ("run", "pass")]
    plays = [play for play in plays if play["starts"] == "before_snap" and play["snap_s"]]
    pieces = [pieces_of(data / "film" / play["clip"], game.parent) for play in plays]
    lengths_s = {path: seconds_of(path) for some in pieces for path in set(some)}
    snaps: list[Snap] = []
    listing, length_s = "", 0.0
    while length_s < 3600 * hours:
        turn = len(snaps) % len(plays)
        snaps.append(Snap(plays[turn]["clip"], length_s + float(plays[turn]["snap_s"])))
        listing += "".join(f"file {path.name}\n" for path in pieces[turn])
        length_s += sum(lengths_s[path] for path in pieces[turn])
    (game.parent / "pieces.txt").write_text(listing)
    ffmpeg("-f", "concat", "-i", game.parent / "pieces.txt", "-c", "copy", game)
    return snaps


def ingest(binary: Path, game: Path, library: Path) -> None:
    """Tells the time, and the most memory that had been used by the end of each quarter of it."""
    started, peaks_mb = time.monotonic(), []
    process = subprocess.Popen([binary, "ingest", game, "-o", library, "--field", FIELD], stdout=subprocess.DEVNULL)
    while (ended := os.wait4(process.pid, os.WNOHANG))[0] == 0:
        lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
        peaks_mb += [int(line.split()[1]) / 1024 for line in lines if line.startswith("VmHWM")]
        time.sleep(1)
    _, status, usage = ended
    if status != 0:
        raise SystemExit(f"{binary} failed")
    tell(wall_s=time.monotonic() - started, cpu_s=usage.ru_utime + usage.ru_stime)
    tell(**{f"peak_mb_by_quarter_{i}": peaks_mb[i * len(peaks_mb) // 4] for i in (1, 2, 3)})
    tell(peak_mb=usage.ru_maxrss / 1024)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=3)
    parser.add_argument("--data", type=Path, default=Path("../shared"))
    parser.add_argument("--binary", type=Path, default=Path("build/filmroom"))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        game, library = Path(scratch, "game.mp4"), Path(scratch, "library")
        snaps = write_game(arguments.data, arguments.hours, game)
        tell(film_s=seconds_of(game), plays=len(snaps))
        ingest(arguments.binary, game, library)
        subprocess.run([arguments.binary, "export", library, "--csv", library], check=True, capture_output=True)
        with (library / "plays.csv").open(newline="") as file:
            rows = [row for row in csv.DictReader(file) if row["status"] != "skipped"]

    def matches(snap: Snap, row: dict[str, str]) -> bool:
        return bool(row["snap_s"]) and abs(float(row["snap_s"]) - snap.time_s) <= SNAP_TOLERANCE_S

    missed = [snap for snap in snaps if not any(matches(snap, row) for row in rows)]
    extra = [row for row in rows if not any(matches(snap, row) for snap in snaps)]
    tell(found=len(snaps) - len(missed), extra=len(extra), extra_marked_ok=sum(row["status"] == "ok" for row in extra))
    for snap in missed:
        print(f"missed {snap.clip} at {snap.time_s:.1f} s")
    for row in extra:
        print(f"extra {row['play']} at {row['snap_s']} s: {row['note']}")


if __name__ == "__main__":
    main()
