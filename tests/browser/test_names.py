"""A name is given once: games, teams, jerseys, players and formations."""

import subprocess

from playwright.sync_api import expect

# Where each man of gun trips right lines up, in yards to the right of the ball and past it, and where he is 3 s later.
OFFENSE = {
    **{f"line{i}": ((1.5 * i, -1), (1.5 * i, 1)) for i in range(-2, 3)},
    "passer": ((0, -5), (-2, -6)),
    "back": ((-2, -5), (9, 5)),
    "single": ((-15, -1), (-15, 5)),
    "inside": ((8, -2), (8, 4)),
    "middle": ((13, -1), (13, 5)),
    "outside": ((19, -2), (19, 4)),
}
DEFENSE = [(-4, 1), (-1, 1), (1, 1), (4, 1), (-3, 5), (3, 5), (9, 5), (-15, 7), (19, 7), (-8, 13), (8, 13)]
EVENTS = {15: "ball_snap", 22: "handoff", 45: "tackle"}


def run_rows(game, play, offense, defense, side):
    """One run at 10 Hz, with trips to the right if `side` is 1 and to the left if it is -1."""
    men = [(f"{offense}-{man}", offense, *path) for man, path in OFFENSE.items()]
    men += [(f"{defense}-d{i}", defense, (x, y), (x + 1, y + 1)) for i, (x, y) in enumerate(DEFENSE)]
    for frame in range(1, 51):
        share = min(max(frame - 15, 0) / 30, 1)
        places = {
            man: (team, x + share * (to_x - x), y + share * (to_y - y)) for man, team, (x, y), (to_x, to_y) in men
        }
        holder = places[f"{offense}-{'passer' if frame < 22 else 'back'}"]
        places["NA"] = ("football", *(holder[1:] if frame > 15 else (0, -0.3)))
        for man, (team, x, y) in places.items():
            yield [game, play, man, frame, team, round(42 + y, 2), round(26.7 - side * x, 2), EVENTS.get(frame, "NA")]


def add_table(room, tmp_path, plays, roster=None):
    """Each play is its game, its number, its offense, its defense and its side. `roster` has jerseys and names."""
    rows = [row for play in plays for row in run_rows(*play)]
    header = "gameId,playId,nflId,frameId,club,x,y,event"
    if roster:
        header += ",jerseyNumber,displayName"
        rows = [[*row, *roster.get(row[2], ("NA", "NA"))] for row in rows]
    table = tmp_path / "tracks.csv"
    table.write_text("\n".join([header, *(",".join(map(str, row)) for row in rows)]))
    room.ingest(table)


def type_in(page, box, text, endpoint):
    box.fill(text)
    with page.expect_response(f"**/api/{endpoint}?"):
        box.press("Enter")


def restart_at(room, page, address):
    room.restart()
    page.goto(room.address + address)
    page.reload()


def choose_player(page, role):
    page.locator(".roster").get_by_role("button", name=role).click()


TWO_GAMES = [(1, 1, "LA", "OAK", 1), (1, 2, "LA", "OAK", -1), (2, 1, "LA", "SF", 1)]


def test_a_team_and_a_game_are_named_once(room, page, tmp_path):
    add_table(room, tmp_path, TWO_GAMES)
    page.goto(room.address + "#/film")
    type_in(page, page.get_by_label("Team in la").first, "Rams <b>", "game")
    expect(page.get_by_label("Team in la").last).to_have_value("Rams <b>")
    type_in(page, page.get_by_label("Game's name").first, "Week 9/10", "game")
    expect(page.get_by_label("Game's name").last).to_have_value("Week 9/10")
    type_in(page, page.get_by_label("Game's name").first, "week 9/10", "game")
    expect(page.locator("#toast")).to_contain_text("another game is called")
    expect(page.get_by_label("Game's name").first).to_have_value("2")

    page.get_by_role("button", name="Rams <b>").click()
    page.get_by_label("This is our team").check()
    expect(page.get_by_role("button", name="Rams <b> (us)")).to_be_visible()
    type_in(page, page.get_by_label("Rename the team"), "Bears", "team")

    restart_at(room, page, "#/film")
    expect(page.get_by_role("button", name="Bears (us)")).to_be_visible()
    for game in (0, 1):
        expect(page.get_by_label("Team in la").nth(game)).to_have_value("Bears")
    page.get_by_role("link", name="2 plays").click()
    expect(page.locator(".plays tbody tr")).to_contain_text(["Week 9/10", "Week 9/10"])


def test_a_jersey_a_name_and_a_formation_spread_from_one_play(room, page, tmp_path):
    add_table(room, tmp_path, TWO_GAMES)
    page.goto(room.address + "#/play?id=1-1")
    type_in(page, page.get_by_label("Formation", exact=True), "Trips Rt", "corrections")
    choose_player(page, "RB")
    type_in(page, page.get_by_label("Jersey", exact=True), "30", "corrections")
    expect(page.get_by_role("heading", name="#30")).to_be_visible()
    type_in(page, page.get_by_label("Name", exact=True), "Ames", "player")

    restart_at(room, page, "#/play?id=2-1")
    choose_player(page, "RB")
    expect(page.get_by_label("Jersey", exact=True)).to_have_value("30")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Ames")
    expect(page.locator(".player-name")).to_contain_text("#30 is from 1, play 1")
    page.goto(room.address + "#/play?id=1-2")
    expect(page.get_by_label("Formation", exact=True)).to_have_value("Trips Lt")


def test_a_roster_starts_from_its_table_and_can_be_changed(room, page, tmp_path):
    add_table(room, tmp_path, TWO_GAMES, {"LA-back": ("30.0", "Al Ames")})
    page.goto(room.address + "#/film")
    page.get_by_role("button", name="la", exact=True).click()
    expect(page.get_by_label("Name of LA-back")).to_have_value("Al Ames")
    expect(page.get_by_label("Jersey of LA-back")).to_have_value("30")
    type_in(page, page.get_by_label("Name of LA-single"), "Cooks", "player")
    type_in(page, page.get_by_label("Jersey of LA-single"), "12", "corrections")
    page.get_by_label("New player's jersey").fill("44")
    type_in(page, page.get_by_label("New player's name"), "Bell", "player")
    expect(page.get_by_label("Name of 44")).to_have_value("Bell")

    restart_at(room, page, "#/film")
    page.get_by_role("button", name="la", exact=True).click()
    expect(page.get_by_label("Name of LA-single")).to_have_value("Cooks")
    expect(page.get_by_label("Jersey of LA-single")).to_have_value("12")
    page.get_by_role("link", name="Scouting report").click()
    expect(page.locator("main")).to_contain_text("#30 Al Ames")


def test_a_long_list_of_games_is_shown_in_parts_and_searched(room, page, tmp_path):
    add_table(room, tmp_path, [(game, 1, "LA", f"T{game}", 1) for game in range(1, 15)])
    page.goto(room.address + "#/film")
    expect(page.locator(".game")).to_have_count(12)
    page.get_by_role("button", name="Show more").click()
    expect(page.locator(".game")).to_have_count(14)
    page.get_by_label("Find a game or a team").fill("t13")
    expect(page.get_by_label("Game's name")).to_have_value("13")


def test_a_team_on_film_is_offered_to_the_games_with_its_color(room, page, clip, tmp_path):
    for game in ("first", "second"):
        (tmp_path / "film" / game).mkdir(parents=True)
        copy = ["ffmpeg", "-v", "error", "-i", clip, "-t", "4", "-c", "copy", "-metadata", f"title={game}"]
        subprocess.run([*copy, tmp_path / "film" / game / "clip 1.mp4"], check=True)
    room.ingest(tmp_path / "film")
    page.goto(room.address + "#/film")
    expect(page.locator(".game.asking")).to_have_count(2)
    second = page.locator(".game").last
    type_in(page, page.get_by_label("Team in").first, "Eagles", "game")
    expect(page.locator(".game.asking")).to_have_count(1)
    expect(second.get_by_label("Team in").first).to_have_value("")
    second.get_by_role("button", name="Eagles?").first.click()
    expect(page.locator(".game.asking")).to_have_count(0)

    restart_at(room, page, "#/film")
    expect(second.get_by_label("Team in").first).to_have_value("Eagles")


def test_a_game_that_has_only_a_sheet_is_named_and_removed(room, page, tmp_path):
    sheet = tmp_path / "scrimmage.csv"
    sheet.write_text(
        "PLAY #,ODK,DN,DIST,YARD LN,PLAY TYPE,GN/LS\n1,O,1,10,-30,Run,4\n2,O,2,6,-34,Pass,9\n3,D,1,10,-20,Run,1\n"
    )
    room.ingest(sheet)
    page.goto(room.address + "#/film")
    expect(page.locator(".game")).to_contain_text("no film")
    type_in(page, page.get_by_label("Team in").first, "Eagles", "game")
    expect(page.get_by_role("button", name="Eagles")).to_be_visible()
    type_in(page, page.get_by_label("Game's name"), "Week 0", "game")

    restart_at(room, page, "#/library?team=Eagles&game=Week 0")
    expect(page.locator(".plays tbody tr")).to_have_count(2)
    page.goto(room.address + "#/film")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Remove").click()
    expect(page.locator(".game")).to_have_count(0)
