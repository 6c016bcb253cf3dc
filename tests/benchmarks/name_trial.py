"""Measures how far one typed name spreads, and how often one man keeps a place. docs/names.md has the figures.

Usage: name_trial.py PROGRAM LIB ANSWERS, where ANSWERS is the folder with games.csv and plays.csv. LIB is not changed.
"""

import csv
import itertools
import json
import random
import shutil
import subprocess
import sys
import tempfile
import urllib.parse
import urllib.request
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Row = dict[str, Any]

MAX_EXAMPLES = 40
OPPOSITES = {"left": "right", "right": "left"}


def read(path: Path) -> list[Row]:
    with path.open() as file:
        return list(csv.DictReader(file))


def with_answers(plays: list[Row], folder: Path) -> Iterator[Row]:
    """The runs and passes that have an answer. A table's answer has no receivers, so its own tracks give them."""
    of_film = {(row["game"], row["name"]): row for row in read(folder / "games.csv")}
    of_tables = {f"{row['gameId']}-{row['playId']}": row for row in read(folder / "plays.csv")}
    for play in plays:
        answer = of_film.get((play["game"], Path(play["source"]).name)) or of_tables.get(play["play"])
        if answer and answer["backfield"] and play["play_type"] in ("run", "pass"):
            under = answer["backfield"] == "under_center"
            receivers = answer.get("receivers", play["receivers"])
            yield {**play, "under": under, "receivers": receivers, "play_side": answer["play_side"]}


def call(address: str, endpoint: str, body: Row | None = None) -> Row:
    data = json.dumps(body).encode() if body else None
    request = urllib.request.Request(f"{address}api/{endpoint}", data, {"Content-Type": "application/json"})
    with urllib.request.urlopen(request) as reply:
        return json.load(reply)


def count_spread(example: Row, play: Row, row: Row, counts: Counter[str]) -> None:
    counts["formation named"] += row["formation"].startswith("Zed")
    if example["receivers"] and play["receivers"] and row["formation"].startswith("Zed"):
        expected = example["receivers"] if row["formation"] == "Zed Rt" else example["receivers"][::-1]
        counts["formation checked"] += 1
        counts["formation wrong"] += (play["under"], play["receivers"]) != (example["under"], expected)
    counts["call named"] += row["call"].startswith("Yak")
    if example["play_type"] == "run" and example["play_side"] and play["play_side"] and row["call"].startswith("Yak"):
        side: str = example["play_side"]
        expected = side if row["call"] == "Yak Rt" else OPPOSITES.get(side, side)
        counts["run checked"] += 1
        counts["run to another third"] += play["play_side"] != expected
        counts["run to the opposite side"] += play["play_side"] == OPPOSITES.get(expected, "")


def measure_names(address: str, plays: dict[str, Row]) -> None:
    counts: Counter[str] = Counter()
    edits = [{"fix": "formation", "value": "Zed Rt"}, {"fix": "call", "value": "Yak Rt"}]
    for example in random.Random(1).sample(list(plays.values()), min(MAX_EXAMPLES, len(plays))):
        counts["examples"] += 1
        call(address, "corrections", {"plays": [example["play"]], "edits": edits})
        query = urllib.parse.urlencode({"limit": 500, "game": example["game"], "team": example["team"]})
        for row in call(address, f"plays?{query}")["plays"]:
            if row["id"] != example["play"] and row["id"] in plays:
                count_spread(example, plays[row["id"]], row, counts)
        call(address, "undo", {"plays": [example["play"]]})
    for name, count in sorted(counts.items()):
        print(name, count)


def measure_places(plays: dict[str, Row], players: list[Row]) -> None:
    """Over all pairs of one offense's tracked plays, prints how often the same man has a role in both."""
    holders = defaultdict(list)
    for player in players:
        play = plays.get(player["play"])
        if not play or not play["play"].startswith(play["game"]):
            continue
        role = player["role"]
        moves = role[1:] in ("WR", "SR", "TE", "WB")
        formation = (play["formation"], play["personnel"]) if moves else None
        holders[role[1:] if moves else role, role, play["game"], play["team"], formation].append(player["player"])
    same: defaultdict[str, list[bool]] = defaultdict(list)
    for (place, *_), men in holders.items():
        same[place] += [one == other for one, other in itertools.combinations(men, 2)]
    for place, pairs in sorted(same.items()):
        if len(pairs) >= 200:
            print(f"{place} {sum(pairs) / len(pairs):.2f}")


def main(program: str, library: str, answers: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        copy, tables = Path(scratch, "library"), Path(scratch, "tables")
        shutil.copytree(library, copy, ignore=shutil.ignore_patterns("cache"))
        subprocess.run([program, "export", copy, "--csv", tables], check=True)
        plays = {play["play"]: play for play in with_answers(read(tables / "plays.csv"), Path(answers))}
        measure_places(plays, read(tables / "players.csv"))
        with subprocess.Popen([program, "serve", copy, "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                measure_names(server.stdout.readline().split()[-1], plays)
            finally:
                server.kill()


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
