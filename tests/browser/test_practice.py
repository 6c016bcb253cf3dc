from playwright.sync_api import expect


def run_down(page, role):
    """Snaps the ball, and returns how far right that player went."""
    frames = []

    def keep(response):
        if response.url.endswith("practice/step?"):
            frames.append(response)

    page.on("response", keep)
    page.keyboard.press("Space")
    expect(page.locator("figcaption")).to_have_text("Live")
    expect(page.locator("figcaption")).not_to_have_text("Live")
    page.remove_listener("response", keep)
    path = [player["at"][0] for frame in frames[:15] for player in frame.json()["players"] if player["role"] == role]
    return path[-1] - path[0]


def test_a_recorded_player_is_put_in_as_a_teammate_and_taken_out(room, page):
    page.goto(room.address)
    page.get_by_role("link", name="Practice").click()
    page.get_by_label("You play").first.select_option("S1")
    expect(page.get_by_role("button", name="Record")).to_be_enabled()
    page.keyboard.press("r")
    page.keyboard.down("ArrowRight")
    shown = run_down(page, "S1")
    page.keyboard.up("ArrowRight")
    assert shown > 4

    page.get_by_role("textbox", name="Teammate").fill("Rover <i>")
    page.get_by_role("button", name="Keep").click()
    expect(page.locator(".teammate h3")).to_have_text("Rover <i>")
    page.get_by_role("button", name="Put in").click()
    expect(page.get_by_label("You play").first).to_have_value("")
    expect(page.get_by_role("button", name="Take out")).to_be_visible()
    assert abs(run_down(page, "S1") - shown) < 1.5

    page.get_by_role("button", name="Take out").click()
    expect(page.locator("figcaption")).to_have_text("Ready")
    assert run_down(page, "S1") < shown - 2


def test_the_players_are_drawn_even_if_the_lineup_comes_before_the_page_is_shown(room, page):
    def slowly(route):
        page.wait_for_timeout(1000)
        route.continue_()

    page.route("**/api/teammates*", slowly)
    page.goto(room.address + "#/practice")
    page.wait_for_function(
        """() => {
          const field = document.querySelector("canvas");
          const pixels = field?.getContext("2d").getImageData(0, 0, field.width || 1, field.height || 1);
          return pixels?.data.some(Boolean);
        }"""
    )
