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
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

CLIP = "film/amateur/dark_5.mp4"
CLIP_FIELD = "cfl"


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
    cpu_s = usage.ru_utime + usage.ru_stime
    return f"{time.monotonic() - start:.1f} s, {cpu_s:.1f} s of CPU, {usage.ru_maxrss // 1024} MB"


class FilmRoom:
    """A running `filmroom serve`."""

    def __init__(self, address: str) -> None:
        self.address = address

    def ask(self, route: str, body: bytes | None = None, method: str = "GET") -> bytes:
        headers = {"Content-Type": "application/json"} if method == "POST" else {}
        request = urllib.request.Request(f"{self.address}api/{route}", body, headers, method=method)
        return bytes(urllib.request.urlopen(request).read())

    def post(self, route: str, body: object) -> None:
        self.ask(route, json.dumps(body).encode(), "POST")

    def wait_for(self, is_done: Callable[[dict[str, Any]], bool]) -> None:
        while not is_done(json.loads(self.ask("jobs"))):
            time.sleep(0.05)

    def wait_for_skills(self) -> None:
        self.wait_for(lambda jobs: not jobs["learning"])

    def wait_for_film(self) -> None:
        """Learning is queued once the film has been read to the end."""
        self.wait_for(lambda jobs: jobs["learning"] or any(job["state"] == "failed" for job in jobs["film"]))


def time_film_room(binary: Path, library: Path, play: str, clip: Path) -> Iterator[tuple[str, float]]:
    with subprocess.Popen([binary, "serve", library, "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        room = FilmRoom(server.stdout.readline().split()[-1])
        routes = ["library", "plays", "plays?down=3&type=pass&sort=-result", "columns", "scouting", "plan"]
        correction = {"plays": [play], "edits": [{"fix": "outcome", "value": "sack"}]}
        upload = f"film?game={clip.parent.name}&name=clip.mp4&field={CLIP_FIELD}"
        steps: list[tuple[str, Callable[[], object]]] = [
            ("/api/library, at first", partial(room.ask, "library")),
            *((f"/api/{route}", partial(room.ask, route)) for route in routes),
            ("a correction", partial(room.post, "corrections", correction)),
            ("  then the play", partial(room.ask, f"play?id={play}")),
            ("  then the skills", room.wait_for_skills),
            ("  then the scouting report", partial(room.ask, "scouting")),
            ("  then the game plan", partial(room.ask, "plan")),
            ("an upload", partial(room.ask, upload, clip.read_bytes(), "PUT")),
            ("  then its film is read", room.wait_for_film),
            ("  then the skills", room.wait_for_skills),
        ]
        try:
            for name, step in steps:
                start = time.monotonic()
                step()
                yield name, time.monotonic() - start
        finally:
            server.kill()


def time_updates(binary: Path, library: Path, clips: list[Path], runs: int) -> Iterator[tuple[str, str]]:
    """Takes a library that has been ingested, and four clips that are not in it."""
    listed = subprocess.run([binary, "list", library, "--type", "pass"], capture_output=True, text=True, check=True)
    passes = re.findall(r"\b3\d{9}-\d+", listed.stdout)
    play, other = passes[len(passes) // 2], passes[len(passes) // 3]
    to_library = ["-o", library, "--field", CLIP_FIELD]
    commands: list[tuple[str, list[object]]] = [
        ("learn", ["learn", library]),
        ("learn, with nothing new", ["learn", library]),
        (f"run --runs {runs}, at first", ["run", clips[0], *to_library, "--runs", runs]),
        ("run, with nothing new", ["run", clips[0], *to_library, "--runs", runs]),
        ("run, with one more clip", ["run", clips[1], *to_library, "--runs", runs]),
        ("correct a gain", ["correct", library, play, "gain", 1]),
        ("  then report", ["report", library]),
        ("correct an outcome", ["correct", library, play, "outcome", "sack"]),
        ("  then report", ["report", library]),
        ("ingest one clip", ["ingest", clips[2], *to_library]),
        ("  then learn", ["learn", library]),
        ("  then report", ["report", library]),
        ("list --down 3 --type pass", ["list", library, "--down", 3, "--type", "pass"]),
    ]
    for name, words in commands:
        yield name, timed(binary, *words)
    for name, seconds in time_film_room(binary, library, other, clips[3]):
        yield name, f"{seconds:.2f} s"


def copy_clips(clip: Path, folder: Path) -> list[Path]:
    """Each copy has its own game, and its own padding so that it is not taken for one that has been read."""
    copies = [folder / f"film{n}" / "clip.mp4" for n in range(4)]
    for copy in copies:
        copy.parent.mkdir(parents=True)
        copy.write_bytes(clip.read_bytes() + b"\0\0\0\x18free" + os.urandom(16))
    return copies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[1000, 10000])
    parser.add_argument("--data", type=Path, default=Path("../shared"))
    parser.add_argument("--binary", type=Path, default=Path("build/filmroom"))
    parser.add_argument("--runs", type=int, default=1, help="rollouts of each play in `run`")
    arguments = parser.parse_args()
    for size in arguments.sizes:
        with tempfile.TemporaryDirectory() as scratch:
            season, library = Path(scratch, "season"), Path(scratch, "library")
            plays = write_games(sorted((arguments.data / "tracking").glob("*.gz")), size, season)
            for name in ("ingest", "ingest, with nothing new"):
                print(f"{plays} plays, {name}: {timed(arguments.binary, 'ingest', season, '-o', library)}", flush=True)
            if (stored := len(list(library.glob("plays/*.h5")))) != plays:
                raise SystemExit(f"the library has {stored} plays, not {plays}")
            clips = copy_clips(arguments.data / CLIP, Path(scratch, "clips"))
            for name, figures in time_updates(arguments.binary, library, clips, arguments.runs):
                print(f"{plays} plays, {name}: {figures}", flush=True)


if __name__ == "__main__":
    main()
