"""Times a library's commands at several sizes. Its games are copies of real tracked ones, each with a made-up sheet."""

import argparse
import gzip
import json
import os
import re
import subprocess
import tempfile
import time
import urllib.request
from pathlib import Path


def write_games(tables: list[Path], plays: int, folder: Path) -> int:
    texts = [gzip.decompress(table.read_bytes()) for table in tables]
    written = games = 0
    while written < plays:
        text = texts[games % len(texts)]
        game_id = text.split(b"\n", 2)[1].split(b",")[0]
        game = folder / f"week{(games := games + 1)}"
        game.mkdir(parents=True)
        renamed = text.replace(b"\n" + game_id, b"\n%d" % (3000000000 + games))
        (game / "tracks.csv").write_bytes(renamed)
        column = renamed[: renamed.index(b"\n")].strip().split(b",").index(b"playId")
        numbers = sorted({int(n) for n in re.findall(rb"\n(?:[^,]*,){%d}(\d+)" % column, renamed)})
        rows = [f"{n},,{1 + n % 4},{1 + n % 10},{'DUCK' if n % 3 == 0 else ''}\n" for n in numbers]
        (game / "sheet.csv").write_text("PLAY #,ODK,DN,DIST,OFF FORM\n" + "".join(rows))
        written += len(numbers)
    return written


def timed(*command: object) -> str:
    start = time.monotonic()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"{command} failed")
    return f"{time.monotonic() - start:.1f} s, {usage.ru_maxrss // 1024} MB"


def time_correction(address: str) -> float:
    play = json.load(urllib.request.urlopen(f"{address}api/ids?type=run"))[0]
    body = json.dumps({"plays": [play], "edits": [{"fix": "gain", "value": "1"}]}).encode()
    request = urllib.request.Request(f"{address}api/corrections", body, {"Content-Type": "application/json"})
    start = time.monotonic()
    urllib.request.urlopen(request).read()
    urllib.request.urlopen(f"{address}api/play?id={play}").read()
    return time.monotonic() - start


def time_pages(binary: Path, library: Path) -> dict[str, float]:
    routes = ["library", "library", "plays", "plays?down=3&type=pass&sort=-result", "columns", "scouting", "plan"]
    command = [str(binary), "serve", str(library), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        address = server.stdout.readline().split()[-1]
        seconds: dict[str, float] = {}
        try:
            for route in routes:
                start = time.monotonic()
                urllib.request.urlopen(f"{address}api/{route}").read()
                seconds[route if seconds else f"{route}, at first"] = time.monotonic() - start
            seconds["corrections, and the play again"] = time_correction(address)
        finally:
            server.kill()
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[1000, 10000])
    parser.add_argument("--data", type=Path, default=Path("../shared"))
    parser.add_argument("--binary", type=Path, default=Path("build/filmroom"))
    arguments = parser.parse_args()
    for size in arguments.sizes:
        with tempfile.TemporaryDirectory() as scratch:
            season, library = Path(scratch, "season"), Path(scratch, "library")
            plays = write_games(sorted((arguments.data / "tracking").glob("*.gz")), size, season)
            commands: dict[str, list[object]] = {
                "ingest": ["ingest", season, "-o", library],
                "ingest, with nothing new": ["ingest", season, "-o", library],
                "learn": ["learn", library],
                "simulate --runs 1": ["simulate", library, "--runs", 1],
                "list --down 3 --type pass": ["list", library, "--down", 3, "--type", "pass"],
            }
            for name, words in commands.items():
                print(f"{plays} plays, {name}: {timed(arguments.binary, *words)}", flush=True)
            for route, seconds in time_pages(arguments.binary, library).items():
                print(f"{plays} plays, /api/{route}: {seconds:.2f} s")
            if (stored := len(list(library.glob("plays/*.h5")))) != plays:
                raise SystemExit(f"the library has {stored} plays, not {plays}")


if __name__ == "__main__":
    main()
