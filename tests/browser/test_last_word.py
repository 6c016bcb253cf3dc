"""The coach has the last word: on every fact of a play, and on its tracks."""

import json
import shutil
import urllib.request

import pytest
from playwright.sync_api import expect


def open_play(room, page):
    page.goto(room.address)
    page.locator(".plays tbody tr").first.get_by_role("link").last.click()
    expect(page.locator(".roster button").first).to_be_visible()


def the_play(room):
    with urllib.request.urlopen(f"{room.address}api/ids") as ids:
        first = json.load(ids)[0]
    with urllib.request.urlopen(f"{room.address}api/play?id={first}") as play:
        return json.load(play)


def fact(page, name):
    return page.locator(f"[data-fact={name}]")


def feet_on_screen(page, play, role, time_s):
    """Pauses at that time, and gives where the player stands on the screen and how tall he is there."""
    page.get_by_label("Time").fill(f"{time_s:.1f}")
    page.get_by_label("Time").blur()
    page.wait_for_function(
        """(time_s) => {
          const video = document.querySelector("video");
          return !video.seeking && Math.abs(video.currentTime - time_s) < 0.1;
        }""",
        arg=time_s,
    )
    # The players can be picked at their new places once they have been drawn there.
    page.evaluate("() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
    box = page.locator(".screen canvas").bounding_box()
    player = next(player for player in play["players"] if player["role"] == role)
    tick = round((round(time_s, 1) - play["first_tick_s"]) / 0.1)
    (x, y), (_, top) = player["feet"][tick], player["head"][tick]
    return box["x"] + x * box["width"], box["y"] + y * box["height"], (y - top) * box["height"]


def offense(play):
    return [player["role"] for player in play["players"] if player["side"] == "offense"]


@pytest.fixture
def game(room, clip, tmp_path):
    folder = tmp_path / "Week 1"
    folder.mkdir()
    shutil.copy(clip, folder / "Clip 001.mp4")
    room.ingest(folder)
    return folder


def test_a_sheet_stands_until_the_coach_types_and_each_fact_shows_its_source(room, page, game):
    filmed = round(the_play(room)["gain"])
    (game / "sheet.csv").write_text("PLAY #,ODK,GN/LS,DEF FRONT\n1,O,31,<b>Okie\n")
    room.ingest(game)
    open_play(room, page)
    gain = page.get_by_label("Gain", exact=True)
    expect(gain).to_have_value("+31")
    expect(fact(page, "gain").locator(".source")).to_have_text("sheet")
    expect(fact(page, "gain")).to_contain_text(f"film: +{filmed}")
    expect(fact(page, "receivers").locator(".source")).to_have_text("film")

    page.keyboard.type("-4\n")
    expect(fact(page, "gain")).to_contain_text("sheet: +31")
    page.get_by_label("Ball on").fill("opp 20")
    page.get_by_label("Receivers").fill("1x3")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Formation", exact=True)).to_have_attribute("placeholder", "gun trips right, 1x3")
    page.keyboard.press("t")
    expect(gain).to_have_value("+20")

    room.restart()
    page.reload()
    expect(page.get_by_role("button", name="Touchdown")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_label("Ball on")).to_have_value("opp 20")
    expect(fact(page, "line").locator(".source")).to_have_text("typed")
    page.get_by_text("The defense", exact=True).click()
    expect(page.get_by_label("Front call")).to_have_value("<b>Okie")

    gain.fill("nonsense")
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_contain_text("expected a whole number")
    expect(gain).to_have_value("+20")
    page.get_by_role("button", name="Right →").click()
    page.get_by_role("button", name="← Left").click()
    expect(page.locator(".history")).to_contain_text("direction: left")
    assert the_play(room)["chart"]["type"]["value"] != "kick"

    # A gain that is still in its box is kept by the click that confirms the play.
    gain.fill("6")
    page.get_by_role("button", name="Confirm and go on").click()
    expect(page.locator(".plays .status")).to_have_text("confirmed")
    assert the_play(room)["gain"] == 6


def test_players_are_removed_added_and_dragged_and_the_ball_is_pointed_at(room, page, game):
    filmed = the_play(room)
    snap_s = filmed["snap_s"]
    open_play(room, page)
    page.wait_for_function("() => !document.querySelector('video').paused")
    history = page.locator(".history")

    x, y, height = feet_on_screen(page, filmed, "RWR", snap_s)
    page.mouse.click(x, y - height / 2)
    page.get_by_role("button", name="Not a player").click()
    expect(page.get_by_text("10 on offense")).to_be_visible()
    assert the_play(room)["formation"] != filmed["formation"]
    page.get_by_title("Add a player to the offense").click()
    page.mouse.click(x, y)
    expect(page.get_by_text("11 on offense")).to_be_visible()
    assert the_play(room)["formation"] == filmed["formation"]

    x, y, height = feet_on_screen(page, the_play(room), "RWR", snap_s + 2)
    to_x, to_y, _ = feet_on_screen(page, filmed, "RWR", snap_s + 2)
    page.mouse.move(x, y - height / 2)
    page.mouse.down()
    page.mouse.move(to_x, to_y - height / 2, steps=4)
    page.mouse.up()
    expect(history).to_contain_text("moved RWR")
    assert feet_on_screen(page, the_play(room), "RWR", snap_s + 2)[:2] == pytest.approx((to_x, to_y), abs=6)

    x, y, _ = feet_on_screen(page, filmed, "LWR", snap_s + 2.5)
    page.keyboard.press("b")
    page.mouse.click(x, y)
    expect(history).to_contain_text("pass to LWR")

    # The end of the play is clicked on the view from above.
    feet_on_screen(page, filmed, "LWR", snap_s + 3.5)
    page.get_by_role("button", name="From above").click()
    page.get_by_role("button", name="Play ended here").click()
    turf = page.locator("canvas.turf").first
    turf.click(position={"x": turf.bounding_box()["width"] / 3, "y": 12})
    expect(history).to_contain_text("down at")
    before = the_play(room)

    room.restart()
    page.reload()
    expect(fact(page, "gain").locator(".source")).to_have_text("typed")
    after = the_play(room)
    assert (after["gain"], after["players"]) == (before["gain"], before["players"])
    assert after["gain"] > 10
    assert after["end_s"] == pytest.approx(snap_s + 3.5, abs=0.2)
    assert sorted(offense(after)) == sorted(offense(filmed))
