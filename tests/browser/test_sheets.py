"""Sheets without film, and the filter bar."""

from playwright.sync_api import expect

SHEET = """OPP TEAM,PLAY #,ODK,QTR,DN,DIST,YARD LN,PLAY TYPE,RESULT,GN/LS,OFF PLAY,PERS,BC,STUNT
Owls,1,D,1,1,10,-25,Run,Rush,14,Power,11,22,
Owls,2,D,1,1,10,-39,Pass,Incomplete,0,Smash,10,7,<b>Twist</b>
Owls,3,D,2,2,10,-39,Pass,"Complete, TD",61,Smash,11,7,
Bears,1,D,1,1,10,-30,Run,Rush,2,Power,11,22,<b>Twist</b>
Bears,2,D,1,2,8,-32,Run,Rush,3,Counter,12,5,Slant
"""


def drop_sheet(page, room, tmp_path):
    sheet = tmp_path / "Eagles.csv"
    sheet.write_text(SHEET)
    page.goto(room.address)
    page.locator("input[type=file]").first.set_input_files(sheet)
    expect(page.get_by_role("combobox", name="Game")).to_have_value("Eagles")
    page.get_by_role("button", name="Add 1 file").click()
    expect(page.locator(".job")).to_contain_text("Eagles vs Owls: 3 plays with no film")


def open_library(page, room):
    page.goto("about:blank")
    page.goto(room.address)
    return page.locator("table.plays tbody tr")


def test_a_dropped_sheet_is_in_the_library_after_a_restart(page, room, tmp_path):
    drop_sheet(page, room, tmp_path)
    room.restart()
    rows = open_library(page, room)
    expect(rows).to_have_count(5)
    page.get_by_role("combobox", name="Defense").select_option("Bears")
    expect(rows).to_have_count(2)
    expect(rows.last).to_contain_text("Counter")


def test_the_bar_filters_by_call_personnel_quarter_result_and_carrier(page, room, tmp_path):
    drop_sheet(page, room, tmp_path)
    rows = open_library(page, room)
    expect(rows).to_have_count(5)
    expect(page.get_by_role("combobox", name="Call")).to_have_count(0)
    page.get_by_role("button", name="More filters").click()
    for menu, choice, count in [
        ("Call", "Power (2)", 2),
        ("Personnel", "11 (3)", 3),
        ("Quarter", "2 (1)", 1),
        ("Result", "explosive", 2),
        ("Carrier", "5 (1)", 1),
    ]:
        page.get_by_role("combobox", name=menu).select_option(label=choice)
        expect(rows).to_have_count(count)
        page.get_by_role("link", name="Clear").click()
        expect(rows).to_have_count(5)


def test_any_column_is_a_filter_and_chosen_ones_stay_in_sight(page, room, tmp_path):
    drop_sheet(page, room, tmp_path)
    rows = open_library(page, room)
    page.get_by_role("button", name="More filters").click()
    page.get_by_role("combobox", name="Any column").select_option("STUNT")
    page.get_by_role("combobox", name="Its value").select_option(label="<b>Twist</b> (2)")
    expect(rows).to_have_count(2)
    page.get_by_role("combobox", name="Call").select_option(label="Smash (1)")
    expect(rows).to_have_count(1)
    page.get_by_role("button", name="More filters").click()
    expect(page.get_by_role("combobox", name="Personnel")).to_have_count(0)

    room.restart()
    page.reload()
    expect(page.get_by_role("combobox", name="Call")).to_have_value("Smash")
    page.get_by_role("link", name="STUNT: <b>Twist</b>").click()
    expect(rows).to_have_count(2)
