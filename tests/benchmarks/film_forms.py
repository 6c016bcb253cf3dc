"""Checks that real film gives the same plays in the forms in which it arrives: re-packed, joined, or unbroken."""

import argparse
import csv
import os
import subprocess
import tempfile
from pathlib import Path

from ingest_speed import seconds_of
from register_stills import ffmpeg

Row = dict[str, str]

H264 = "-c:v libx264 -preset ultrafast -crf 16"
# The file's name, and what makes it from the clean clip.
FORMS = {
    "rotated.mov": f"-vf transpose=1 {H264}",
    "variable rate.mp4": f"-vf select='not(eq(mod(n,7),3)+eq(mod(n,11),5))' -fps_mode vfr {H264}",
    "interlaced.MTS": f"-vf scale=1920:1080,fps=60,interlace=lowpass=off -flags +ildct+ilme {H264} -f mpegts",
    "non-square.mp4": f"-vf scale=960:720,setsar=4/3 {H264}",
    "ten-bit.mp4": "-pix_fmt yuv420p10le -c:v libx265 -preset ultrafast -crf 18 -x265-params log-level=none",
    "4K.mp4": f"-vf scale=3840:2160 {H264}",
    "bars.mp4": f"-vf pad=iw*1.4:ih*1.3:(ow-iw)/2:(oh-ih)/2 {H264}",
    "trimmed.mp4": "-c copy",
    "tracks.mov": "-f lavfi -i sine -map 1 -map 0:v -map 1 -shortest -c:v copy -timecode 01:00:00:00",
    "-Équipe: 1.mp4": "-c copy",
}
TRIM_S = 1.3
SCOREBOARD_S = 2
TOLERANCES = {"snap_s": 0.3, "yards_to_goal": 1.5, "gain": 3.0}
FACTS = ("direction", "yards_to_goal", "snap_s", "backfield", "receivers", "play_type", "gain")


def size_of(clip: Path) -> str:
    command = ["ffprobe", "-v", "error", "-select_streams", "v", "-show_entries", "stream=width,height"]
    done = subprocess.run([*command, "-of", "csv=p=0", str(clip)], check=True, capture_output=True, text=True)
    return done.stdout.split()[0].rstrip(",").replace(",", "x")


def differences(got: Row, want: Row, later_s: float) -> str:
    def agrees(fact: str) -> bool:
        if fact not in TOLERANCES or not (got[fact] and want[fact]):
            return got[fact] == want[fact]
        shift = later_s if fact == "snap_s" else 0
        return abs(float(got[fact]) - shift - float(want[fact])) <= TOLERANCES[fact] + 1e-6

    return ", ".join(f"{fact} {got[fact]} for {want[fact]}" for fact in FACTS if not agrees(fact)) or "same"


class Trial:
    def __init__(self, binary: Path, data: Path, scratch: Path) -> None:
        self.binary, self.film, self.scratch = binary.resolve(), data.resolve() / "film", scratch
        with (data / "answers/film.csv").open(newline="") as file:
            self.clips = list(csv.DictReader(file))
        self.peak_mb = 0

    def plays(self, field: str, *clips: Path) -> list[Row]:
        library = Path(tempfile.mkdtemp(dir=self.scratch))
        command: list[str | Path] = [self.binary, "ingest", "-o", library, "--field", field, "--", *clips]
        process = subprocess.Popen(command, cwd=self.scratch, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.peak_mb = os.wait4(process.pid, 0)[2].ru_maxrss // 1024
        subprocess.run([self.binary, "export", library, "--csv", library], check=True, capture_output=True)
        with (library / "plays.csv").open(newline="") as file:
            return list(csv.DictReader(file))

    def forms(self) -> None:
        clip = self.film / "high/nfl_toss.mp4"
        [clean] = self.plays("nfl", clip)
        for name, options in FORMS.items():
            path, start_s = self.scratch / name, TRIM_S if name == "trimmed.mp4" else 0
            ffmpeg("-ss", start_s, "-i", clip, *options.split(), f"file:{path}")
            if name == "rotated.mov":
                turned = path.rename(self.scratch / "turned.mov")
                ffmpeg("-i", turned, "-c", "copy", "-metadata:s:v", "rotate=90", path)
            found = self.plays("nfl", Path(name))
            print(f"{name}: {'; '.join(differences(play, clean, -start_s) for play in found)}", flush=True)

    def joined(self, field: str) -> None:
        """The whole-play clips of one code, with a scoreboard after each."""
        whole = [c for c in self.clips if c["field"] == field and c["starts"] == "before_snap" and c["snap_s"]]
        clips = [self.film / clip["clip"] for clip in whole]
        singly = {play["source"]: play for play in self.plays(field, *clips) if play["status"] != "skipped"}
        graph, starts_s, size = "", [0.0], size_of(clips[0])
        for i, clip in enumerate(clips):
            length_s = round(seconds_of(clip), 1)
            graph += f"[{i}:v]setpts=PTS-STARTPTS,scale={size},setsar=1,fps=30,tpad=stop_mode=clone:stop=30"
            graph += f",trim=end_frame={round(30 * length_s)}[clip{i}];"
            graph += f"color=navy:{size}:30:{SCOREBOARD_S},drawtext=text='HOME {i} AWAY 7':fontsize=90"
            graph += f":fontcolor=white:x=60:y=200[board{i}];"
            starts_s.append(starts_s[-1] + length_s + SCOREBOARD_S)
        graph += "".join(f"[clip{i}][board{i}]" for i in range(len(clips))) + f"concat={2 * len(clips)}"
        game = self.scratch / "game.mp4"
        ffmpeg(*(word for clip in clips for word in ("-i", clip)), "-filter_complex", graph, "-an", *H264.split(), game)
        found = [play for play in self.plays(field, game) if play["status"] != "skipped"]
        print(f"joined {field}: {len(found)} plays of {len(clips)}, {starts_s[-1]:.0f} s, {self.peak_mb} MB")
        for clip, start_s, end_s in zip(clips, starts_s, starts_s[1:], strict=False):
            within = [play for play in found if start_s <= float(play["snap_s"] or -1) < end_s]
            verdicts = [differences(play, singly[str(clip)], start_s) for play in within]
            print(f"  {clip.name}: {'; '.join(verdicts) or 'missing'}", flush=True)

    def unbroken(self, rounds: int) -> None:
        """One clip forward and backward, which has no cut. Its snaps after the first are replays."""
        clip, once, film = self.film / "amateur/dark_4.mp4", self.scratch / "once.mp4", self.scratch / "unbroken.mp4"
        ffmpeg(
            "-i", clip, "-filter_complex", "fps=30,split[a][b];[b]reverse[c];[a][c]concat", "-an", *H264.split(), once
        )
        ffmpeg("-stream_loop", rounds - 1, "-i", once, "-c", "copy", film)
        [clean] = self.plays("cfl", clip)
        found = self.plays("cfl", film)
        plays = [differences(play, clean, 0) for play in found if play["status"] != "skipped"]
        replays = sum("replay" in play["note"] for play in found)
        print(f"unbroken, {rounds} snaps in {seconds_of(film):.0f} s: {plays}, {replays} replays, {self.peak_mb} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checks", nargs="+", help="forms; a field's code, to join its clips; or a number of snaps")
    parser.add_argument("--data", type=Path, default=Path("../shared"))
    parser.add_argument("--binary", type=Path, default=Path("build/filmroom"))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        trial = Trial(arguments.binary, arguments.data, Path(scratch))
        for check in arguments.checks:
            if check == "forms":
                trial.forms()
            elif check.isdigit():
                trial.unbroken(int(check))
            else:
                trial.joined(check)


if __name__ == "__main__":
    main()
