"""Chip-tracked plays, with what really happened in each: from the official answers, the events and the ball."""

import csv
import gzip
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

OUTCOMES = ["rush", "complete", "incomplete", "sack", "scramble", "interception"]
KINDS = ["scrimmage", "kickoff", "punt", "place_kick", "no_play"]
KICK_EVENTS = {
    "kickoff": "kickoff",
    "onside_kick": "kickoff",
    "punt": "punt",
    "field_goal_attempt": "place_kick",
    "extra_point_attempt": "place_kick",
}
ENDINGS = ("tackle", "out_of_bounds", "touchdown", "pass_outcome_touchdown", "qb_sack")
MISSES = ("pass_outcome_incomplete", "pass_outcome_interception")
# What follows one of these is no example of an outcome.
ODDITIES = ("fumble", "qb_strip_sack", "lateral", "pass_lateral", "qb_kneel", "qb_spike", "punt_fake", "punt_blocked")
# Official gains are this much less than the ball's chip gives.
CHIP_BIAS_YD = 0.35


@dataclass
class Play:
    """Times are in frames, ten a second from 0."""

    name: str
    game: str
    paths: Floats  # frame, player, x and y; the last player is the ball
    teams: NDArray[np.bool_]
    ids: list[str]
    kind: str
    start: int  # the snap or the kickoff
    highlight: bool = False
    # The rest are known only for a play from scrimmage that ends in the usual way.
    outcome: str = ""
    sign: int = 1  # 1 if the offense goes toward larger x
    passer: int = 0
    target: int = 0  # who ran with the ball or was thrown it
    release: int = 0  # when the passer gives the ball up
    arrival: int = 0
    end: int = 0
    gain: float = 0
    routes: dict[str, str] = field(default_factory=dict)  # by player
    coverage: str = ""

    @property
    def offense(self) -> NDArray[np.bool_]:
        return np.equal(self.teams, self.teams[self.passer])

    def nearest_to_ball(self, first: int, last: int, players: NDArray[np.bool_]) -> int:
        paths = self.paths[first : last + 1]
        apart = np.linalg.norm(paths[:, :-1] - paths[:, -1:], axis=2).mean(axis=0)
        return int(np.where(players, apart, np.inf).argmin())

    def progress(self, frame: int) -> float:
        """The yards gained, were the ball to be dead at that frame."""
        ball = self.sign * (self.paths[:, -1, 0] - self.paths[self.start, -1, 0])
        return float(ball[max(frame - 5, self.start) : frame + 1].max()) - CHIP_BIAS_YD


def read_rows(path: Path) -> Iterator[tuple[str, dict[str, str]]]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", newline="") as file:
        for row in csv.DictReader(file):
            yield f"{row['gameId']}-{row['playId']}", row


def follow_ball(play: Play, events: dict[str, int], quarterbacks: NDArray[np.bool_], facts: dict[str, str]) -> None:
    """Fills in the outcome and who had the ball, if the events tell them."""

    def first(*names: str) -> int | None:
        return min((events[name] for name in names if name in events), default=None)

    thrown, missed, down = first("pass_forward", "pass_shovel"), first(*MISSES), first(*ENDINGS)
    end = missed or down
    if end is None or first(*ODDITIES) or not quarterbacks.any():
        return
    play.passer, play.end = play.nearest_to_ball(play.start + 4, play.start + 8, quarterbacks), end
    offense = play.offense
    along = play.paths[play.start, :-1, 0]
    play.sign = 1 if along[offense].mean() < along[~offense].mean() else -1
    play.gain = float(facts.get("gain") or play.progress(end))
    carrier = play.ids.index(facts["carrier"]) if facts.get("carrier") in play.ids else -1
    if thrown:
        play.outcome = (
            "interception" if "pass_outcome_interception" in events else "incomplete" if missed else "complete"
        )
        play.release, play.arrival = thrown, min(missed or first("pass_outcome_caught", "pass_arrived") or end, end)
        offense[play.passer] = False
        arrived = min(first("pass_arrived") or play.arrival, end)
        play.target = carrier if carrier >= 0 else play.nearest_to_ball(arrived, arrived if missed else end, offense)
    else:
        since = max(end - 20, first("handoff") or play.start + 8)
        play.target = carrier if carrier >= 0 else play.nearest_to_ball(since, end, offense)
        kept = play.target == play.passer
        play.outcome = facts.get("outcome") or ("sack" if "qb_sack" in events else "scramble" if kept else "rush")
        with_target = np.linalg.norm(play.paths[:, play.target] - play.paths[:, -1], axis=1)[play.start + 4 :] < 1.2
        play.release = play.arrival = end if kept else first("handoff") or play.start + 4 + int(with_target.argmax())
    if play.outcome != (facts.get("outcome") or play.outcome):
        play.outcome = ""


def play_of(name: str, rows: list[dict[str, str]], facts: dict[str, str]) -> Play | None:
    frames = max(int(row["frameId"]) for row in rows)
    people = {row["nflId"]: row for row in rows if row["club"] != "football"}
    columns = {who: i for i, who in enumerate(people)}
    paths = np.full((frames, len(people) + 1, 2), np.nan)
    events: dict[str, int] = {}
    for row in rows:
        frame = int(row["frameId"]) - 1
        paths[frame, columns.get(row["nflId"], -1)] = float(row["x"]), float(row["y"])
        events[row["event"]] = min(events.get(row["event"], frame), frame)
    for path in paths.reshape(frames, -1).T:
        known = np.flatnonzero(~np.isnan(path))
        if not len(known):
            return None
        path[:] = np.interp(np.arange(frames), known, path[known])

    kicks = [kind for event, kind in KICK_EVENTS.items() if event in events]
    kind = kicks[0] if kicks else "scrimmage" if "ball_snap" in events else "no_play"
    clubs = np.array([row["club"] for row in people.values()])
    start = events.get("ball_snap", events.get("kickoff", 0))
    play = Play(name, name.split("-")[0], paths, clubs == clubs[0], list(people), kind, start)
    if kind == "scrimmage":
        follow_ball(play, events, np.array([row["position"] == "QB" for row in people.values()]), facts)
    return play


def read_plays(data: Path, hold_out: str = "") -> list[Play]:
    answers = dict(read_rows(data / "answers/plays.csv")) | dict(read_rows(data / "answers/big_plays.csv"))
    routes: dict[str, dict[str, str]] = defaultdict(dict)
    for name, row in read_rows(data / "answers/routes.csv"):
        routes[name][row["nflId"]] = row["route"]
    snaps = dict(read_rows(data / "answers/snaps.csv"))
    plays = []
    for folder in ("tracking", "whole_games", "big_plays"):
        by_play: dict[str, list[dict[str, str]]] = defaultdict(list)
        for table in sorted((data / folder).glob("*.csv.gz")):
            for name, row in read_rows(table):
                by_play[name].append(row)
        for name, rows in by_play.items():
            if (play := play_of(name, rows, answers.get(name, {}))) and play.game != hold_out:
                play.highlight, play.routes = folder == "big_plays", routes[name] if folder == "tracking" else {}
                play.coverage = snaps.get(name, {}).get("coverage", "")
                plays.append(play)
    return plays


def write_table(plays: Iterable[Play], path: Path) -> None:
    """The table's only events are a kick, for which a simulated operator zooms out, a throw and the routes' end."""
    with path.open("w") as file:
        file.write("playId,nflId,club,frameId,event,x,y\n")
        for play in plays:
            people = [f"{who},{'home' if team else 'away'}" for who, team in zip(play.ids, play.teams, strict=True)]
            events = {0: "punt"} if play.kind in KICK_EVENTS.values() else {play.arrival: "pass_outcome_caught"}
            if play.coverage and play.release < play.arrival:
                events[play.release] = "pass_forward"
            for frame, places in enumerate(play.paths.round(2).tolist()):
                file.writelines(
                    f"{play.name},{who},{frame + 1},{events.get(frame, '')},{x},{y}\n"
                    for who, (x, y) in zip([*people, "NA,football"], places, strict=True)
                )
