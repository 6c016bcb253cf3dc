"""Draws the card of every play in a library, checks its men, and runs it in Rush.

Usage: card_check.py PROGRAM LIBRARY. It adds decks to the library while it runs, so give it a copy.
"""

import itertools
import json
import math
import subprocess
import sys
import urllib.error
import urllib.request
from collections import Counter
from typing import Any

ON_LINE_YD = -0.8
DECK_SIZE = 20  # small decks are quick to store


def call(address: str, endpoint: str, body: dict[str, Any] | None = None) -> Any:  # noqa: ANN401 (JSON)
    data = json.dumps(body).encode() if body else None
    request = urllib.request.Request(f"{address}api/{endpoint}", data, {"Content-Type": "application/json"})
    with urllib.request.urlopen(request) as response:
        return json.load(response)


def faults_of(drawing: dict[str, Any]) -> dict[str, bool]:
    offense, defense = drawing["offense"], drawing["defense"]
    men = 12 if drawing["field"].startswith("cfl") else 8 if drawing["field"] in ("nfhs8", "nfhs100x40") else 11
    pairs = itertools.combinations(offense + defense, 2)
    return {
        "wrong number of men": len(offense) != men or len(defense) != men,
        "wrong number on the line": sum(man["place"][1] == ON_LINE_YD for man in offense) != (7 if men > 9 else 5),
        "men overlap": any(math.dist(a["place"], b["place"]) < 1.25 for a, b in pairs),
        "a block has no defender": any(man["job"] not in ("", "route") and not man["target"] for man in offense),
    }


def check(address: str, plays: list[str], counts: Counter[str]) -> None:
    deck = call(address, "decks", {"name": "card_check.py"})["id"]
    added = call(address, "deck/add", {"deck": deck, "cards": [{"play": play} for play in plays]})
    counts.update(added["refused"])
    for card in added["cards"]:
        query = f"?deck={deck}&card={card['id']}"
        drawing = call(address, f"deck/card{query}")["drawing"]
        counts.update({"cards": 1, "from a stock formation": bool(card["notice"]), **faults_of(drawing)})
        counts["with an unseen man"] += any(man["unseen"] for man in drawing["offense"] + drawing["defense"])
        # The server takes a drawing back only if it finds no fault in it.
        call(address, "deck/card", {"deck": deck, "card": card["id"], "revision": 0, "drawing": drawing})
        try:
            rollout = call(address, f"deck/card/rollout{query}&defense={card['id'] % 32}")
        except urllib.error.HTTPError:
            counts["with no ball or route to run"] += 1
            continue
        counts["run in Rush"] += 1
        if drawing["delivery"] in ("handoff", "pitch"):
            counts["handoffs and pitches"] += 1
            counts["that reached the drawn runner"] += rollout["carrier"] == drawing["ball_to"]
    call(address, "deck/delete", {"deck": deck})


def main(program: str, library: str) -> None:
    with subprocess.Popen([program, "serve", library, "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            address = server.stdout.readline().split()[-1]
            plays = call(address, "ids")
            counts = Counter({"cards": 0})
            for first in range(0, len(plays), DECK_SIZE):
                check(address, plays[first : first + DECK_SIZE], counts)
        finally:
            server.terminate()
    for name, count in counts.items():
        print(f"{int(count):6} {name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
