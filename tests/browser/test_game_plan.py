"""The game plan: tells, their defense, special teams, our ranked plays, and the printed packet."""

from playwright.sync_api import expect
from test_names import add_table

HEADER = "PLAY #,OFF TEAM,DEF TEAM,DN,DIST,YARD LN,PLAY TYPE,RESULT,GN/LS,OFF FORM,OFF PLAY,DEF FRONT,BLITZ,WIND"


def add_sheet(room, tmp_path):
    """The Hawks pass from TRIPS and blitz on third down. POWER gains against them, and DIVE does not."""
    rows = []
    for i in range(40):
        formation = ["TRIPS RT", "TRIPS LT", "ACE", "ACE"][i % 4]
        passes = formation != "ACE" or i in (2, 3, 6)
        play = f"Pass,Complete,6,{formation},<b>MESH" if passes else f"Run,Rush,3,{formation},ZONE"
        rows.append(f"Hawks,Owls,{1 + i % 3},8,-30,{play},,,{'calm' if i % 5 else 'gusty'}")
    for i in range(36):
        play = "1,ACE,DIVE" if i % 2 else "7,ACE,POWER"
        rows.append(f"Owls,Hawks,{1 + i % 3},8,-30,Run,Rush,{play},OVER,{'FIRE' if i % 3 == 2 else ''},calm")
    rows += ["Hawks,Owls,4,8,-30,Punt,,,,,,,", "Hawks,Owls,4,2,15,FG,Good,,,,,,"]
    sheet = tmp_path / "week1.csv"
    sheet.write_text("\n".join([HEADER, *(f"{number},{row}" for number, row in enumerate(rows, 1))]))
    room.ingest(sheet)


def open_plan(room, page, team="Hawks"):
    page.goto(room.address + "#/plan")
    page.get_by_label("Their team").select_option(team)
    expect(page.get_by_role("heading", name=f"Game plan: {team}")).to_be_visible()


def test_a_tell_is_found_across_mirror_images_and_leads_to_its_plays(room, page, tmp_path):
    add_sheet(room, tmp_path)
    open_plan(room, page)
    tell = page.locator(".tell", has_text="From TRIPS, they always pass.")
    expect(tell).to_contain_text("20 of 20 snaps")
    expect(page.locator(".tell", has_text="On 3rd down, they always blitz.")).to_contain_text("12 of 12")
    tell.get_by_role("link", name="See the plays").click()
    expect(page.locator(".plays tbody tr")).to_have_count(20)
    room.restart()
    page.reload()
    expect(page.locator(".plays tbody tr")).to_have_count(20)


def test_the_tabs_show_their_defense_and_kicking_and_the_packet_has_them_all(room, page, tmp_path):
    add_sheet(room, tmp_path)
    open_plan(room, page)
    page.get_by_role("tab", name="Their defense").click()
    front = page.get_by_role("row").filter(has=page.locator("th:text-is('OVER')"))
    front.get_by_role("link", name="POWER 7.0 yd").click()
    expect(page.locator(".plays tbody tr")).to_have_count(18)
    page.go_back()
    expect(page.get_by_role("tab", name="Their defense")).to_have_attribute("aria-selected", "true")
    page.get_by_role("tab", name="Special teams").click()
    expect(page.get_by_role("row", name="39 yd")).to_contain_text("100%")
    expect(page.get_by_text("they always pass")).to_be_hidden()
    page.emulate_media(media="print")
    for part in ["tells", "offense", "defense", "special teams"]:
        expect(page.get_by_role("heading", name=f"Hawks: {part}")).to_be_visible()
    expect(page.get_by_role("tablist")).to_be_hidden()


def test_any_column_can_be_a_tables_rows_and_calls_stay_text(room, page, tmp_path):
    add_sheet(room, tmp_path)
    page.goto(room.address + "#/scouting?team=Hawks")
    page.get_by_label("Add a table by").select_option("WIND")
    gusty = page.get_by_role("row", name="gusty")
    expect(gusty).to_contain_text("<b>MESH")
    expect(page.locator("main")).not_to_contain_text("nconfirmed")
    gusty.get_by_role("link").first.click()
    expect(page.locator(".plays tbody tr")).to_have_count(8)


def test_with_sheets_alone_our_calls_are_ranked_by_their_real_gains(room, page, tmp_path):
    add_sheet(room, tmp_path)
    open_plan(room, page)
    page.get_by_role("tab", name="Our plays").click()
    page.get_by_label("Our team").select_option("Owls")
    expect(page.locator(".method")).to_contain_text("Ranked by real gains alone")
    expect(page.locator(".ranking .call")).to_have_text(["1POWER", "2DIVE"])
    expect(page.get_by_role("button", name="simulator")).to_have_count(0)


def test_our_filmed_plays_are_simulated_against_their_defense_and_the_result_is_kept(room, page, tmp_path):
    add_table(room, tmp_path, [(1, 1, "LA", "OAK", 1), (1, 2, "LA", "OAK", -1), (2, 1, "SF", "OAK", 1)])
    page.goto(room.address + "#/plan?team=oak&us=la&tab=ours")
    page.get_by_role("button", name="Run them in the simulator").click()
    expect(page.locator(".method")).to_contain_text("Simulated gains are rough")
    simulated = page.locator(".ranking .estimate").first.inner_text()
    assert "±" in simulated
    room.restart()
    page.reload()
    expect(page.locator(".method")).to_contain_text("Ranked by the simulator")
    expect(page.locator(".ranking .estimate").first).to_have_text(simulated)
