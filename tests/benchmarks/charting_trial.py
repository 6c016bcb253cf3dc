"""Counts the actions that it takes to make a library's charts match the answers, in Chromium.

Usage: charting_trial.py PROGRAM LIBRARY GAMES_CSV. It corrects and confirms the plays, so give it a copy.
An action is a click, a key, or a typed value with its Enter. The script knows the answers, so watching is not counted.
"""

import csv
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

Answer = dict[str, str]
Play = dict[str, Any]

# The answers' columns, in the order in which a coach would correct them, with their corrections.
FACTS = {
    "snap_s": "snap",
    "direction": "direction",
    "yards_to_goal": "line",
    "play_type": "type",
    "outcome": "outcome",
    "gain": "gain",
    "backfield": "backfield",
    "receivers": "receivers",
    "play_side": "side",
}
TOLERANCES = {"snap": 0.3, "line": 1.5, "gain": 1}
BOXES = {"line": "Ball on", "gain": "Gain", "receivers": "Receivers"}
BUTTONS = {"rush": "Run", "run": "Run", "pass": "Complete", "none": "No play", "shotgun": "Gun"}


def charted(play: Play, fact: str) -> str:
    if fact == "snap":
        return str(play["snap_s"] or "")
    if fact == "type" and play["chart"].get("mark", {}).get("value") == "no-play":
        return "none"
    return str(play["chart"].get(fact, {}).get("value", "")).replace("pistol", "shotgun")


def wrong_facts(play: Play, answer: Answer) -> list[tuple[str, str]]:
    def is_wrong(fact: str, wanted: str) -> bool:
        value = charted(play, fact)
        if fact in TOLERANCES and value:
            return abs(float(value) - float(wanted)) > TOLERANCES[fact]
        return value != wanted

    wrong = [(fact, answer[column]) for column, fact in FACTS.items() if answer[column]]
    return [
        (fact, wanted)
        for fact, wanted in wrong
        if is_wrong(fact, wanted) and not (fact == "type" and answer["outcome"])
    ]


def correct(page: Page, fact: str, value: str) -> int:
    """Returns the number of actions."""
    with page.expect_response("**/api/corrections?"):
        if fact == "snap":
            page.get_by_label("Time").fill(value)
            page.get_by_role("button", name="Snap is now").click()
        elif fact in BOXES:
            page.get_by_label(BOXES[fact], exact=True).fill(value)
            page.keyboard.press("Enter")
        else:
            within = page.locator(".chart" if fact == "type" else f"[data-fact={fact}]")
            within.get_by_role("button", name=BUTTONS.get(value, value), exact=value in BUTTONS).last.click()
    return 2 if fact == "snap" else 1


def chart_plays(page: Page, address: str, answers: dict[tuple[str, str], Answer]) -> None:
    def load(play: str) -> Play:
        return page.request.get(f"{address}api/play?id={play}").json()

    counts: list[int] = []
    listed = map(load, page.request.get(f"{address}api/ids?sort=game").json())
    plays = [play for play in listed if (play["game"], play["source"]) in answers]
    for play in plays:
        page.goto(f"{address}#/play?id={play['id']}")
        page.reload()
        page.wait_for_function("() => document.querySelector('video')?.paused === false")
        actions = 1
        for _ in FACTS:
            if wrong := wrong_facts(load(play["id"]), answers[play["game"], play["source"]]):
                actions += correct(page, *wrong[0])
        page.keyboard.press("c")
        page.wait_for_function("(id) => !location.hash.includes(id)", arg=play["id"])
        counts.append(actions)
    still_wrong = [play["id"] for play in plays if wrong_facts(load(play["id"]), answers[play["game"], play["source"]])]
    print(f"{sum(counts)} actions on {len(counts)} plays: {sum(counts) / len(counts):.2f} a play")
    print("plays by their actions:", dict(sorted(Counter(counts).items())))
    print("plays that are still wrong:", still_wrong)


def main(program: str, library: str, games: str) -> None:
    with Path(games).open() as file:
        answers = {(row["game"], row["name"]): row for row in csv.DictReader(file)}
    with subprocess.Popen([program, "serve", library, "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                chart_plays(browser.new_page(), server.stdout.readline().split()[-1], answers)
        finally:
            server.terminate()


if __name__ == "__main__":
    main(*sys.argv[1:])
