"""What really happened in each tracked play, from the official answers, the events and the ball."""

import csv
import gzip
import math
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

PHASES = ["holding", "awaiting", "down", "missed"]
ENDINGS = ("tackle", "out_of_bounds", "touchdown", "pass_outcome_touchdown", "qb_sack")
MISSES = ("pass_outcome_incomplete", "pass_outcome_interception")


@dataclass
class Truth:
    facts: dict[str, str]
    quarterback: str = ""
    eligible: list[str] = field(default_factory=list)
    routes: dict[str, str] = field(default_factory=dict)
    events: dict[str, int] = field(default_factory=dict)  # the first frame of each, from 0
    positions: dict[tuple[str, int], tuple[float, float]] = field(default_factory=dict)

    def first(self, *names: str) -> int | None:
        return min((self.events[name] for name in names if name in self.events), default=None)

    def target(self) -> str:
        """Who ran with the ball or was thrown it. For a miss, the receiver nearest to where it came down."""
        frame = self.first("pass_arrived", *MISSES)
        if self.facts["carrier"] or frame is None:
            return self.facts["carrier"] or self.quarterback
        return min(self.eligible, key=lambda who: math.dist(self.positions[who, frame], self.positions["ball", frame]))

    def phases(self) -> list[tuple[float, str, str]]:
        """The ball's story as (frame at which it ends, player, phase); empty if the events do not tell it."""
        target, down, thrown = self.target(), self.first(*ENDINGS), self.first("pass_forward", "pass_shovel")
        match self.facts["outcome"]:
            case "complete":
                caught = self.first("pass_outcome_caught") or self.first("pass_arrived")
                ends, last = [(thrown, "holding"), (caught, "awaiting"), (down, "holding")], "down"
            case "incomplete" | "interception":
                ends, last = [(thrown, "holding"), (self.first(*MISSES), "awaiting")], "missed"
            case _ if target == self.quarterback:
                ends, last = [(down, "holding")], "down"
            case _:
                ends, last = [(self.first("handoff"), "holding"), (down, "holding")], "down"
        story: list[tuple[float, str, str]] = []
        for end, phase in ends:
            if end is None:
                return []
            story.append((end, target if story else self.quarterback, phase))
        # An interception's return looks like no other aftermath, so only its start is taught.
        return [*story, (story[-1][0] + 8 if self.facts["outcome"] == "interception" else math.inf, target, last)]


def read_rows(path: Path) -> list[tuple[str, dict[str, str]]]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", newline="") as file:
        return [(f"{row['gameId']}-{row['playId']}", row) for row in csv.DictReader(file)]


def read_truth(data: Path) -> dict[str, Truth]:
    truth = {play: Truth(row) for play, row in read_rows(data / "answers/plays.csv")}
    for play, row in read_rows(data / "answers/players.csv"):
        if row["role"] == "QB":
            truth[play].quarterback = row["nflId"]
        elif row["side"] == "offense" and not row["role"]:
            truth[play].eligible.append(row["nflId"])
    routes: dict[str, dict[str, str]] = defaultdict(dict)
    for play, row in read_rows(data / "answers/routes.csv"):
        routes[play][row["nflId"]] = row["route"]
    for table in sorted((data / "tracking").glob("game_*.csv.gz")):
        for play, row in read_rows(table):
            frame, who = int(row["frameId"]) - 1, "ball" if row["club"] == "football" else row["nflId"]
            truth[play].positions[who, frame] = (float(row["x"]), float(row["y"]))
            truth[play].events.setdefault(row["event"], frame)
            truth[play].routes = routes[play]
    return truth
