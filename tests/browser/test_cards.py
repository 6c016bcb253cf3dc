"""Scout cards: decks, the editor, printing, and running a drawing in Rush."""

import json
import re
import subprocess
import urllib.request
import zipfile

import pytest
from conftest import PROGRAM
from playwright.sync_api import expect
from test_names import add_table


def api(room, endpoint, body=None):
    data = body and json.dumps(body).encode()
    request = urllib.request.Request(f"{room.address}api/{endpoint}", data, {"Content-Type": "application/json"})
    with urllib.request.urlopen(request) as response:
        return json.load(response)


@pytest.fixture
def play(room, tmp_path):
    """The id of a tracked run in the room's library."""
    add_table(room, tmp_path, [(1, 1, "LA", "OAK", 1)])
    return api(room, "ids")[0]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def center_of(page, man):
    box = page.locator(f'.board [aria-label="{man}"]').first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def saved(page):
    return page.expect_response(lambda response: response.url.endswith("deck/card?") and response.request.post_data)


def drag(page, man, *steps, onto=None):
    """Drags from a man by steps in pixels, and then onto another man."""
    x, y = center_of(page, man)
    page.mouse.move(x, y)
    page.mouse.down()
    for right, down in steps:
        x, y = x + right, y + down
        page.mouse.move(x, y, steps=4)
    if onto:
        page.mouse.move(*center_of(page, onto), steps=4)
    with saved(page):
        page.mouse.up()


def start_blank(room, page, **choices):
    page.goto(f"{room.address}#/cards")
    button(page, "Blank card").click()
    for label, value in choices.items():
        page.get_by_role("dialog").get_by_label(label.replace("_", " "), exact=True).select_option(value)
    button(page, "Start drawing").click()
    expect(page.locator(".board svg")).to_be_visible()


def name_deck(page, action, name):
    button(page, action).click()
    page.get_by_label("Deck's name").fill(name)
    button(page, "Save").click()


def printed_sheets(page, path):
    with page.expect_popup() as opened:
        button(page, "Print cards").click()
    opened.value.wait_for_url(re.compile("/cards"))
    page.goto(opened.value.url)  # that tab is held by its print dialog
    page.pdf(path=path, prefer_css_page_size=True)
    return subprocess.run(["pdftotext", path, "-"], check=True, capture_output=True, text=True).stdout.split("\f")[:-1]


def test_a_play_is_drawn_on_a_blank_card_kept_run_and_exported(room, page, tmp_path):
    start_blank(room, page, Formation="Pro I")
    expect(page.locator(".board .offense")).to_have_count(11)
    expect(page.locator(".board .defense")).to_have_count(11)
    page.get_by_label("Block the line").select_option("base")
    expect(page.locator(".board .block")).to_have_count(8)
    button(page, "Pull").click()
    drag(page, "offense LG", (10, 45), (170, 0), onto="defense S")
    expect(page.locator(".board .pull")).to_have_count(1)
    button(page, "Route").click()
    drag(page, "offense H", (100, -110), (0, -250))
    button(page, "Ball").click()
    page.mouse.click(*center_of(page, "offense H"))
    expect(page.get_by_label("Ball by")).to_have_value("handoff")
    button(page, "Motion").click()
    drag(page, "offense Z", (-150, 30))
    expect(page.locator(".board .motion")).to_have_count(1)
    page.keyboard.press("z")
    expect(page.locator(".board .motion")).to_have_count(0)
    page.get_by_label("Title").fill("Power Rt <b>")
    page.get_by_label("Note").fill("Guard wraps to the Sam")
    button(page, "Run in Rush").click()
    expect(page.locator(".rush-pane h3")).to_contain_text("In the simulator: run")

    room.restart()
    page.reload()
    expect(page.locator("h1")).to_have_text("Power Rt <b>")
    expect(page.locator(".board .pull")).to_have_count(1)
    drawing = api(room, f"deck/card?{page.url.split('?')[1]}")["drawing"]
    guard = next(man for man in drawing["offense"] if man["role"] == "LG")
    assert [man["letter"] for man in drawing["defense"] if man["role"] == guard["target"]] == ["S"]
    button(page, "Done").click()
    with page.expect_download() as download:
        button(page, "Export playbook").click()
    zipfile.ZipFile(download.value.path()).extractall(tmp_path / "rush")
    assert "pulled-and-led" in (tmp_path / "rush/plays/1-power-rt-b.play").read_text()
    subprocess.run([PROGRAM, "simulate", tmp_path / "rush", "--runs", "1"], check=True)

    button(page, "Repeat").click()
    page.get_by_label("Cards to a page").select_option("1")
    button(page, "Flip").last.click()
    expect(page.locator(".card h3")).to_have_text(["Power Rt <b>", "Power Lt <b>"])
    assert [sheet.count("Guard wraps to the Sam") for sheet in printed_sheets(page, tmp_path / "cards.pdf")] == [1, 1]


def test_a_scout_defense_for_twelve_is_drawn_by_touch(room, page):
    tablet = page.context.browser.new_context(viewport={"width": 820, "height": 1180}, has_touch=True).new_page()
    start_blank(room, tablet, Card_for="defense", Men_a_side="12")
    expect(tablet.locator(".board .defense")).to_have_count(12)
    tablet.get_by_label("Coverage").select_option("cover_3")
    expect(tablet.locator(".board .zone")).to_have_count(8)
    button(tablet, "Man").tap()
    tablet.touchscreen.tap(*center_of(tablet, "defense M"))
    tablet.touchscreen.tap(*center_of(tablet, "offense H"))
    expect(tablet.locator(".board .man")).to_have_count(1)

    button(tablet, "Rush").tap()
    touch = tablet.context.new_cdp_session(tablet)
    x, y = center_of(tablet, "defense W")
    for kind, points in ("touchStart", [y]), ("touchMove", [y - 60]), ("touchMove", [y - 150]), ("touchEnd", []):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": at} for at in points]})
    expect(tablet.locator(".board .rush")).to_have_count(5)
    room.restart()
    tablet.reload()
    expect(tablet.locator("h1")).to_have_text("4-3 · cover 3")
    expect(tablet.locator(".board .zone")).to_have_count(6)


def test_a_filmed_card_is_redrawn_put_back_and_outlives_its_play(room, page, play, tmp_path):
    passer = next(man for man in api(room, f"play?id={play}")["players"] if man["role"] == "QB")
    edits = [{"fix": "jersey", "player": passer["id"], "value": "17"}, {"fix": "call", "value": "Sweep Rt"}]
    api(room, "corrections", {"plays": [play], "edits": edits})
    page.goto(f"{room.address}#/cards")
    button(page, "Add all 1").click()
    button(page, "Repeat").click()
    button(page, "Flip").nth(1).click()
    expect(page.locator(".card h3")).to_have_text(["Sweep Rt", "Sweep Lt"])
    page.get_by_label("Labels").select_option("jerseys")
    page.get_by_label("Front of every card").select_option("3-4")
    expect(page.get_by_label("Front", exact=True).last).to_have_value("3-4")

    button(page, "Edit").last.click()
    expect(page.locator(".board text", has_text="17")).to_have_count(1)
    filmed = center_of(page, "offense X")
    drag(page, "offense X", (-60, 0))
    page.get_by_label("His jersey").fill("88")
    page.keyboard.press("Enter")
    expect(page.locator(".board text", has_text="88")).to_have_count(1)
    assert center_of(page, "offense X")[0] == pytest.approx(filmed[0] - 60, abs=8)
    button(page, "Back to the filmed play").click()
    expect(page.locator(".board text", has_text="88")).to_have_count(0)
    assert center_of(page, "offense X") == pytest.approx(filmed, abs=2)
    button(page, "Undo").click()
    expect(page.locator(".board text", has_text="88")).to_have_count(1)
    button(page, "Done").click()

    api(room, "remove", {"plays": [play]})
    room.restart()
    page.reload()
    expect(page.locator(".card .doubts")).to_have_text([re.compile("nothing to draw"), re.compile("drawing is kept")])
    (sheet,) = printed_sheets(page, tmp_path / "cards.pdf")
    assert sheet.count("no longer in the library") == 2
    assert "88" in sheet


def test_decks_are_shared_and_two_browsers_lose_nothing(room, page, play):
    page.goto(room.address)
    cards = [{"play": id, "flip": True, "hash": "left", "front": "4-4"} for id in (play, "gone")]
    page.evaluate(
        "([key, cards]) => localStorage.setItem(key, JSON.stringify(cards))",
        [f"{api(room, 'library')['name']}:cards", cards],
    )
    page.goto(f"{room.address}#/cards")
    expect(page.get_by_label("Front", exact=True).last).to_have_value("4-4")
    page.reload()
    name_deck(page, "Rename", "Tuesday")
    name_deck(page, "Copy", "tuesday")
    expect(page.get_by_role("dialog")).to_contain_text("already called 'Tuesday'")
    page.get_by_label("Deck's name").fill("Wednesday")
    button(page, "Save").click()
    decks = page.get_by_label("Deck", exact=True).locator("option")
    expect(decks).to_have_text(["Tuesday", "Wednesday"])
    page.once("dialog", lambda question: question.accept())
    button(page, "Delete").click()
    expect(decks).to_have_text(["Tuesday"])

    other = page.context.browser.new_page()
    other.goto(f"{room.address}#/cards")
    button(other, "Edit").click()
    expect(other.locator(".board svg")).to_be_visible()
    button(page, "Repeat").click()
    button(page, "Edit").first.click()
    with saved(page):
        page.get_by_label("Title").fill("Mine")
        page.keyboard.press("Enter")
    button(other, "Flip").click()
    expect(other.locator("#toast")).to_contain_text("somebody else has just changed this card")
    expect(other.locator("h1")).to_have_text("Mine")
    button(other, "Done").click()
    button(page, "Done").click()
    button(page, "Later").first.click()
    expect(other.locator(".card h3").nth(1)).to_have_text("Mine")
    room.restart()
    page.reload()
    expect(page.locator(".card h3").nth(1)).to_have_text("Mine")


def test_a_row_with_no_film_gets_a_stock_card_under_its_call(room, page, tmp_path):
    sheet = tmp_path / "week1.csv"
    sheet.write_text("PLAY #,ODK,DN,DIST,HASH,OFF FORM,OFF PLAY,PLAY TYPE,GN/LS\n1,O,1,10,L,Trips Lt,Stick,Pass,6\n")
    subprocess.run([PROGRAM, "ingest", sheet, "-o", room.library], check=True)
    page.goto(f"{room.address}#/cards")
    button(page, "Add all 1").click()
    expect(page.locator(".card")).to_contain_text("No film, so this is a stock Trips formation")
    button(page, "Edit").click()
    expect(page.locator("h1")).to_have_text("Stick")
    assert center_of(page, "offense Z")[0] < center_of(page, "offense Q")[0]
