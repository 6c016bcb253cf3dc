"""Watching film, the library's table, playlists and the export page."""

import csv
import io
import re
import shutil
import subprocess
import zipfile

import pytest
from conftest import Room
from playwright.sync_api import expect

SHEET_ROWS = 60


@pytest.fixture(scope="module")
def charted_game(clip, tmp_path_factory):
    """A library of one game. Plays 1, 3 and 4 have film, play 1 from two angles, and the rest only their rows."""
    folder = tmp_path_factory.mktemp("watching")
    game = folder / "Week 1"
    game.mkdir()
    for number in (1, 3, 4):
        ffmpeg("-i", clip, "-c", "copy", "-metadata", f"title={number}", game / f"Wide - Clip 00{number}.mp4")
    # No browser plays this form.
    ffmpeg("-f", "lavfi", "-i", "testsrc=duration=1:size=320x240:rate=25", game / "End Zone - Clip 001.mpg")
    rows = [f"{number},O,1,10,{number % 7},WHEEL {number}" for number in range(1, SHEET_ROWS + 1)]
    (game / "sheet.csv").write_text("\n".join(["PLAY #,ODK,DN,DIST,GN/LS,TAG", *rows]))
    Room(folder / "library").ingest(game)
    return folder / "library"


@pytest.fixture
def room(charted_game, tmp_path):
    room = Room(shutil.copytree(charted_game, tmp_path / "library"))
    room.start()
    yield room
    room.stop()


def ffmpeg(*arguments):
    subprocess.run(["ffmpeg", "-v", "error", *arguments], check=True)


def restart(page, room):
    """The page is left first, since a request that was under way would fail."""
    address = page.url
    page.goto("about:blank")
    room.restart()
    page.goto(address)


def open_library(page, room):
    page.goto(f"{room.address}#/library?sort=game")
    expect(page.locator(".plays tbody tr")).to_have_count(50)


def link_to(page, number):
    return page.get_by_role("link", name=f"Week 1, play {number}", exact=True)


def row_of(page, number):
    return page.locator(".plays tbody tr").filter(has=link_to(page, number))


def select(page, *numbers):
    for number in numbers:
        row_of(page, number).get_by_role("checkbox").click()


def expect_play(page, number):
    expect(page.locator(".heading > .grow")).to_contain_text(re.compile(rf"Week 1, play {number}\b"))
    expect(page.locator("main")).not_to_have_attribute("aria-busy", "true")


def wait_for_video(page, condition):
    page.wait_for_function(f"() => {{ const video = document.querySelector('video'); return video && {condition}; }}")


def watch(page, room, number):
    open_library(page, room)
    link_to(page, number).click()
    wait_for_video(page, "!video.paused")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def pause_at(page, seconds):
    page.get_by_label("Time", exact=True).fill(str(seconds))
    wait_for_video(page, f"video.paused && !video.seeking && Math.abs(video.currentTime - {seconds}) < 0.01")


def play_to_the_end(page):
    wait_for_video(page, "!video.paused")
    end = float(page.get_by_label("Time", exact=True).get_attribute("max"))
    pause_at(page, round(end - 0.25, 2))
    press(page, "Play")


def expect_drawing(page, shown):
    page.wait_for_function(
        """(shown) => {
          const canvas = document.querySelector(".screen canvas");
          if (!canvas?.width) return false;
          return shown === canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
        }""",
        arg=shown,
    )


def make_playlist(page, name):
    press(page, "Add to playlist")
    page.get_by_label("New playlist's name").fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)


def submit(page, box, text, endpoint):
    box.fill(text)
    with page.expect_response(f"**/api/{endpoint}?*"):
        page.keyboard.press("Enter")


def exported_rows(page):
    with page.expect_download() as download:
        press(page, "Make the sheets")
    text = zipfile.ZipFile(download.value.path()).read("Week 1.csv").decode("utf-8-sig")
    return {int(row["PLAY #"]): row for row in csv.DictReader(io.StringIO(text))}


def test_the_film_fills_the_room_and_full_screen_keeps_its_drawing_from_play_to_play(room, page):
    watch(page, room, 3)
    video = page.locator("video")
    assert video.bounding_box()["width"] > 1050
    expect(page.get_by_label("Speed")).to_be_in_viewport()
    press(page, "Chart")
    expect(page.locator("aside")).to_be_hidden()
    assert video.bounding_box()["width"] > 1200

    press(page, "Full screen")
    page.wait_for_function("() => document.fullscreenElement")
    press(page, "Next play")
    expect(page.locator(".film-stage .top")).to_contain_text(re.compile("1st & 10.*play 4"))
    assert page.evaluate("Boolean(document.fullscreenElement)")
    assert video.bounding_box()["width"] > 1400
    expect_drawing(page, True)
    page.keyboard.press("u")
    expect(page.get_by_role("link", name="Playlists")).to_be_visible()


def test_the_drawing_stays_hidden_and_the_simulator_runs_only_when_it_is_opened(room, page):
    rollouts = []
    page.on("request", lambda request: "/rollout" in request.url and rollouts.append(request))
    watch(page, room, 3)
    pause_at(page, 3)
    expect_drawing(page, True)
    press(page, "Drawing")
    expect_drawing(page, False)
    restart(page, room)
    wait_for_video(page, "!video.paused")
    pause_at(page, 3)
    expect_drawing(page, False)

    assert not rollouts
    expect(page.locator(".turf:visible")).to_have_count(0)
    press(page, "From above")
    press(page, "Simulator")
    expect(page.locator(".turf:visible")).to_have_count(2)
    expect(page.locator("figcaption b")).to_contain_text(re.compile("complete|sack|scramble|intercept"))
    assert len(rollouts) == 1


def test_film_is_rewound_stepped_and_slowed(room, page):
    watch(page, room, 3)
    pause_at(page, 5)
    page.keyboard.press("ArrowRight")
    wait_for_video(page, "video.paused && Math.abs(video.currentTime - 5.033) < 0.01")
    press(page, "Back 3 seconds")
    wait_for_video(page, "!video.paused && video.currentTime < 4")

    pause_at(page, 5)
    page.keyboard.down("j")
    wait_for_video(page, "video.paused && video.currentTime < 4.5")
    page.keyboard.up("j")
    wait_for_video(page, "!video.paused")
    pause_at(page, 5)
    page.get_by_role("button", name="Hold to rewind").hover()
    page.mouse.down()
    wait_for_video(page, "video.paused && video.currentTime < 4.5")
    page.mouse.up()
    page.keyboard.press("s")
    wait_for_video(page, "!video.paused && video.playbackRate === 0.25")


def test_a_clip_loops_or_goes_on_to_the_next_film_which_has_loaded_already(room, page):
    with page.expect_response(lambda response: "/api/play/film" in response.url and "angle=1" in response.url):
        watch(page, room, 1)
    page.get_by_label("At the end of the clip").select_option("loop")
    play_to_the_end(page)
    wait_for_video(page, "!video.paused && video.currentTime < 3")
    expect_play(page, 1)

    page.get_by_label("At the end of the clip").select_option("next")
    page.evaluate(
        """() => new MutationObserver(() => (window.readyOnArrival = document.querySelector("video").readyState))
             .observe(document.querySelector("main"), { childList: true })"""
    )
    play_to_the_end(page)
    expect_play(page, 3)
    assert page.evaluate("window.readyOnArrival") > 0


def test_the_other_angle_is_converted_and_played_in_its_turn(room, page):
    watch(page, room, 1)
    press(page, "End zone")
    wait_for_video(page, "video.videoWidth / video.videoHeight < 1.4 && video.currentTime > 0")
    expect(page.locator(".screen canvas").first).to_be_hidden()
    page.keyboard.press("v")
    expect(page.locator(".screen canvas").first).to_be_visible()

    page.get_by_label("At the end of the clip").select_option("angles")
    play_to_the_end(page)
    wait_for_video(page, "video.src.includes('angle=1')")
    expect_play(page, 3)


def test_a_row_with_no_film_shows_its_cells_and_cannot_be_typed_in(room, page):
    open_library(page, room)
    expect(row_of(page, 2).locator("img, input:not([type=checkbox])")).to_have_count(0)
    link_to(page, 2).click()
    expect(page.locator(".cells")).to_contain_text("TAGWHEEL 2")
    page.keyboard.press("n")
    wait_for_video(page, "!video.paused")
    expect_play(page, 3)


def test_gains_are_typed_down_the_table_and_a_tablet_shows_the_whole_down(room, page):
    page.set_viewport_size({"width": 820, "height": 1180})
    open_library(page, room)
    page.keyboard.type("g+12\nTD\n-3\n")
    expect(row_of(page, 4).locator(".result")).to_have_attribute("title", "You typed it")
    expect(row_of(page, 3).locator(".result")).to_contain_text(re.compile("touchdown|TD"))
    expect(row_of(page, 1).locator(".result")).to_have_attribute("title", "You typed it")
    restart(page, room)
    expect(row_of(page, 1).get_by_label("Gain")).to_have_value("+12")
    expect(row_of(page, 4).get_by_label("Gain")).to_have_value("-3")

    submit(page, row_of(page, 1).get_by_label("Gain"), "far", "corrections")
    expect(page.locator("#toast.failed")).to_be_visible()
    expect(row_of(page, 1).get_by_label("Gain")).to_have_value("+12")
    down = row_of(page, 1).get_by_label("Down and distance")
    expect(down).to_have_value("1 & 10")
    assert down.evaluate("(box) => box.scrollWidth <= box.clientWidth")


def test_selected_plays_become_a_playlist_that_is_edited_kept_and_watched_in_its_order(room, page):
    open_library(page, room)
    select(page, 4, 1)
    page.get_by_title("Next page").click()
    select(page, 55)
    page.get_by_role("link", name="Gain", exact=True).click()
    expect(page.get_by_role("link", name="Gain ↑")).to_be_visible()
    select(page, 3, 2)
    expect(page.locator(".bulk")).to_contain_text("5 selected")
    make_playlist(page, "3rd <b> & long")

    page.get_by_role("link", name="Playlists").click()
    lines = page.locator(".playlist li")
    order = page.locator(".playlist li small")
    expect(order).to_have_text([re.compile(rf"play {number}\b") for number in (4, 1, 55, 3, 2)])
    lines.nth(4).get_by_role("button", name="Take out").click()
    lines.nth(1).get_by_role("button", name="Later").click()
    lines.nth(3).locator(".handle").drag_to(lines.nth(0).locator(".handle"))
    submit(page, lines.nth(1).get_by_label("Note on this play"), "Watch the <i>guard</i>", "playlist/note")
    submit(page, page.get_by_label("Note on this playlist"), "For Monday", "playlist/note")
    submit(page, page.get_by_label("Playlist's name"), "Monday", "playlist/rename")
    expect(page.locator(".playlist-names span")).to_have_text(["Monday"])

    restart(page, room)
    expect(order).to_have_text([re.compile(rf"play {number}\b") for number in (3, 4, 55, 1)])
    expect(page.get_by_label("Note on this playlist")).to_have_value("For Monday")
    press(page, "Watch")
    expect_play(page, 3)
    play_to_the_end(page)
    expect(page.get_by_label("Note on this play")).to_have_value("Watch the <i>guard</i>")
    press(page, "Next play")
    expect_play(page, 1)

    page.get_by_role("link", name="Monday").click()
    press(page, "Export")
    expect(page.get_by_role("heading", name="Export the 4 plays of Monday")).to_be_visible()
    expect(page.locator(".downloads")).to_contain_text("3 plays in one MP4, in the playlist's order")
    page.go_back()
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Delete")
    expect(page.get_by_role("heading", name="No playlists yet")).to_be_visible()


def test_an_export_takes_the_plays_shown_or_else_the_selected_and_guesses_only_by_choice(room, page):
    open_library(page, room)
    page.evaluate("localStorage.setItem('library:team', JSON.stringify('red'))")  # as the scouting report remembers
    page.get_by_role("link", name=f"Export the {SHEET_ROWS} listed").click()
    expect(page.get_by_role("heading", name=f"Export all {SHEET_ROWS} plays")).to_be_visible()

    open_library(page, room)
    submit(page, row_of(page, 3).get_by_label("Gain"), "17", "corrections")
    select(page, 4)
    press(page, "Confirm")
    expect(row_of(page, 4).locator(".status")).to_have_text("confirmed")
    select(page, 3)
    page.get_by_role("link", name="Export the 2 selected").click()
    expect(page.get_by_role("heading", name="Export the 2 selected plays")).to_be_visible()
    rows = exported_rows(page)
    assert [rows[number]["FILMROOM CHECK"] for number in (1, 2, 3, 4)] == ["", "", "corrected", "confirmed"]
    assert [rows[number]["PLAY TYPE"] for number in (1, 3, 4)] == ["", "", "Pass"]
    assert rows[3]["GN/LS"] == "17"

    page.get_by_label("Also filmroom's guesses").check()
    restart(page, room)
    assert [row["PLAY TYPE"] for row in exported_rows(page).values()][:4] == ["", "", "Pass", "Pass"]
    expect(page.locator(".downloads li")).to_contain_text(["play 4", "play 3"])
    with page.expect_download() as download:
        press(page, "Make the cut-up")
    assert download.value.suggested_filename.endswith(".mp4")


def test_holding_c_down_confirms_only_one_play(room, page):
    watch(page, room, 1)
    page.keyboard.down("c")
    expect_play(page, 3)
    page.keyboard.down("c")  # a key that is already down repeats
    page.keyboard.up("c")
    page.keyboard.press("t")
    expect(page.locator(".history li")).to_have_count(1)
    expect(page.locator(".history li")).to_contain_text(re.compile("touchdown", re.IGNORECASE))
    expect_play(page, 3)
