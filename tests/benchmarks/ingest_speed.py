"""Times `filmroom` on real film and real games, beside the decoder alone and a tracker assembled in Python.

It prints `name value` lines. The part `peer` needs requirements.txt.
"""

import argparse
import csv
import os
import shutil
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from register_stills import ffmpeg

MEMORY_CLIP = "high/nfl_toss.mp4"
PEER_CLIPS = ("youth/IMG_7598.mp4", "amateur/dark_4.mp4")  # the peer is too slow for them all
PEER_HEIGHTS = (180, 270, 540)
THREADS = 2
RUNS = 16  # of each play


@dataclass
class Outcome:
    seconds: float
    cpu_s: float
    peak_mb: float
    printed: dict[str, str]


def run(*command: object) -> Outcome:
    started = time.monotonic()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    assert process.stdout
    lines = [line.partition(" ") for line in process.stdout.read().splitlines()]
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"{command} failed")
    printed = {name: value for name, _, value in lines}
    return Outcome(time.monotonic() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, printed)


def seconds_of(clip: Path) -> float:
    probe = ["ffprobe", "-v", "error", "-show_entries", "format=duration", "-of", "csv=p=0", str(clip)]
    return float(subprocess.run(probe, check=True, capture_output=True, text=True).stdout)


def decoder_times(clips: Iterable[Path]) -> Counter[str]:
    seconds: Counter[str] = Counter()
    for clip in clips:
        done = run("ffmpeg", "-nostdin", "-threads", THREADS, "-i", clip, "-an", "-f", "null", "-")
        seconds.update({"wall_s": done.seconds, "cpu_s": done.cpu_s})
    return seconds


def machine_gain(clips: list[Path]) -> float:
    """How much faster two cores are than one at jobs that share nothing. Virtual cores may be halves of a real one."""

    def seconds_with(workers: int) -> float:
        started = time.monotonic()
        with ThreadPoolExecutor(workers) as pool:
            list(pool.map(lambda clip: run("ffmpeg", "-nostdin", "-threads", 1, "-i", clip, "-f", "null", "-"), clips))
        return time.monotonic() - started

    return seconds_with(1) / seconds_with(THREADS)


def tell(**figures: float) -> None:
    for name, value in figures.items():
        print(f"{name} {value:.{3 if value < 1000 else 6}g}", flush=True)


class Benchmark:
    def __init__(self, binary: Path, data: Path, peer_model: str, scratch: Path) -> None:
        self.binary, self.data, self.peer_model, self.scratch = binary, data, peer_model, scratch
        with (data / "answers/games.csv").open(newline="") as file:
            self.clips = {data / "film" / row["clip"]: row for row in csv.DictReader(file)}

    def folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def ingest(self, clips: Iterable[Path], library: Path, threads: int = THREADS) -> Counter[str]:
        """Reads the clips in a folder for each game, as a staff has them. Gives the seconds in all and by stage."""
        film = self.scratch / "film"
        shutil.rmtree(film, ignore_errors=True)
        for clip in clips:
            row = self.clips[clip]
            (game := film / row["field"] / row["game"]).mkdir(parents=True, exist_ok=True)
            shutil.copyfile(clip, game / row["name"])
        seconds: Counter[str] = Counter()
        for field in sorted(film.iterdir()):
            options = "--field", field.name, "--threads", threads, "--timings"
            done = run(self.binary, "ingest", *sorted(field.iterdir()), "-o", library, *options)
            stages = {name: float(value) for name, value in done.printed.items() if name.endswith("_s")}
            seconds.update({"wall_s": done.seconds, "cpu_s": done.cpu_s, **stages})
        return seconds

    def tables(self, library: Path) -> dict[str, bytes]:
        run(self.binary, "export", library, "--csv", folder := self.folder())
        return {table.name: table.read_bytes() for table in folder.glob("*.csv")}

    def film(self) -> None:
        """The film of `score.py games`. The decoder is timed before and after, since a machine's speed drifts."""
        decoder = decoder_times(self.clips)
        ours = self.ingest(self.clips, shared := self.folder())
        decoder += decoder_times(self.clips)
        tell(clips=len(self.clips), film_s=sum(map(seconds_of, self.clips)), **ours)
        tell(decoder_wall_s=decoder["wall_s"] / 2, decoder_cpu_s=decoder["cpu_s"] / 2)
        tell(times_decoder_cpu=2 * ours["cpu_s"] / decoder["cpu_s"])
        alone = self.ingest(self.clips, library := self.folder(), threads=1)
        tell(one_thread_wall_s=alone["wall_s"], one_thread_cpu_s=alone["cpu_s"])
        tell(two_threads_gain=alone["wall_s"] / ours["wall_s"], machine_gain=machine_gain(list(self.clips)))
        tell(same_results=self.tables(library) == self.tables(shared) != {})

    def memory(self) -> None:
        once, looped = self.scratch / "once.mp4", self.scratch / "looped.mp4"
        ffmpeg(
            "-i", self.data / "film" / MEMORY_CLIP, "-an", "-vf", "scale=-2:1080,fps=30", "-preset", "veryfast", once
        )
        for rounds in (1, 4, 16):
            ffmpeg("-stream_loop", rounds - 1, "-i", once, "-c", "copy", looped)
            done = run(self.binary, "ingest", looped, "-o", self.folder(), "--field", "nfl", "--threads", THREADS)
            tell(**{f"peak_mb_for_{seconds_of(looped):.0f}_s_at_1080p": done.peak_mb})

    def skills(self) -> None:
        """On one thread, with a game more each time, and from no skills each time."""
        games = sorted((self.data / "tracking").glob("*.gz"))
        for count in range(1, len(games) + 1):
            run(self.binary, "ingest", *games[:count], "-o", library := self.folder())
            plays = len(list(library.glob("plays/*.h5")))
            learned = run(self.binary, "learn", library, "--threads", 1)
            tell(**{f"learn_ms_a_play_of_{plays}": 1000 * learned.seconds / plays})
        # The difference leaves out the reading and storing of each play.
        for defense, options in {"stock": (), "filmed": ("--defense", "filmed")}.items():
            few, many = (
                run(self.binary, "simulate", library, "--runs", runs, "--threads", 1, *options)
                for runs in (1, 1 + RUNS)
            )
            rollouts = RUNS * int(many.printed["Ran"].split()[0])
            tell(**{f"rollouts_a_second_against_{defense}": rollouts / (many.cpu_s - few.cpu_s)})

    def peer(self) -> None:
        """The peer is timed at the least height at which it finds most of the players."""
        import assembled_peer  # PyTorch, which the other parts can do without

        able = []
        for height in PEER_HEIGHTS:
            peer = assembled_peer.Peer(self.peer_model, height, THREADS)
            recall, seconds = peer.recall_and_seconds(self.data / "frames/complete")
            tell(**{f"peer_recall_at_{height}p": recall, f"peer_s_a_picture_at_{height}p": seconds})
            if recall > 0.5:
                able.append(peer)
        if not able:
            raise SystemExit(f"{self.peer_model} does not find most of the players")
        clips = [self.data / "film" / clip for clip in PEER_CLIPS]
        started_cpu_s = time.process_time()
        peer_wall_s = sum(map(able[0].seconds_to_track, clips))
        peer_cpu_s = time.process_time() - started_cpu_s
        decoder, ours = decoder_times(clips), self.ingest(clips, self.folder())
        scored = run("python3", self.data / "score.py", "boxes", "--binary", self.binary)
        tell(our_recall=float(scored.printed["recall"]), peer_film_s=sum(map(seconds_of, clips)))
        tell(peer_wall_s=peer_wall_s, our_wall_s=ours["wall_s"], its_decoder_wall_s=decoder["wall_s"])
        tell(peer_cpu_s=peer_cpu_s, our_cpu_s=ours["cpu_s"], its_decoder_cpu_s=decoder["cpu_s"])


PARTS: dict[str, Callable[[Benchmark], None]] = {
    part.__name__: part for part in (Benchmark.film, Benchmark.memory, Benchmark.skills, Benchmark.peer)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--data", type=Path, default=Path("../shared"))
    parser.add_argument("--binary", type=Path, default=Path("build/filmroom"))
    parser.add_argument("--peer-model", default="facebook/detr-resnet-50", help="a detector that knows `person`")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(arguments.binary, arguments.data, arguments.peer_model, Path(scratch))
        for part in arguments.only:
            PARTS[part](benchmark)


if __name__ == "__main__":
    main()
