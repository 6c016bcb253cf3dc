import subprocess

from playwright.sync_api import expect


def player(page, role):
    return page.locator(".roster").get_by_role("button", name=role, exact=True)


def watch_until(page, seconds):
    """Waits for the video itself to pass that time, with frames on the screen."""
    page.wait_for_function(
        """(seconds) => {
          const video = document.querySelector("video");
          return video?.currentTime > seconds && video.getVideoPlaybackQuality().totalVideoFrames > 5;
        }""",
        arg=seconds,
    )


def test_a_coach_goes_from_a_clip_to_a_confirmed_play_and_its_card(room, page, clip):
    page.goto(room.address)
    page.locator("input[type=file]").first.set_input_files(clip)
    page.get_by_label("Game", exact=True).fill("Week 1")
    page.get_by_label("Field", exact=True).select_option("nfl")
    page.get_by_role("button", name="Add 1 file").click()
    expect(page.locator(".job.done")).to_contain_text("Clip <b> 001.mp4")
    page.get_by_label("Team in").first.fill("Eagles")
    page.keyboard.press("Enter")
    expect(page.locator(".game.asking")).to_have_count(0)

    page.get_by_role("link", name="Library", exact=True).click()
    page.get_by_role("link", name="Week 1, play 1").click()
    watch_until(page, 2)

    player(page, "RWR").click()
    goal = page.locator(".skills li").first
    before = goal.get_attribute("title")
    assert " RWR " in before
    page.get_by_label("Time").fill("5")
    page.keyboard.press("w")
    player(page, "RSR").click()
    expect(page.locator(".history")).to_contain_text("swap")
    expect(goal).not_to_have_attribute("title", before)
    after = goal.get_attribute("title")

    address = page.url
    page.goto("about:blank")  # a request that was under way would fail
    room.restart()
    page.goto(address)
    player(page, "RWR").click()
    expect(goal).to_have_attribute("title", after)

    page.keyboard.press("a")
    expect(page.locator("#toast")).to_contain_text("1 card")
    page.keyboard.press("c")
    expect(page.locator(".plays .status")).to_have_text("confirmed")


def test_film_that_the_browser_cannot_play_is_converted_and_figures_lead_to_it(room, page, clip, tmp_path):
    film = tmp_path / "clip 1.mpg"
    subprocess.run(["ffmpeg", "-v", "error", "-i", clip, "-q:v", "2", film], check=True)
    room.ingest(film)
    page.goto(room.address)
    expect(page.locator(".plays tbody tr")).to_have_count(1)
    page.keyboard.type("d3 7\n")
    page.get_by_role("link", name="Scouting report").click()
    page.get_by_role("row", name="3rd & 7").get_by_role("link").first.click()
    expect(page.locator(".filters .chip").first).to_contain_text("3rd & 7")
    page.keyboard.press("Enter")
    watch_until(page, 2)
    assert "converted=1" in page.locator("video").get_attribute("src")


def test_one_key_takes_a_reviews_alternative_and_a_gain_can_be_typed(room, page, clip, tmp_path):
    film = tmp_path / "clip 1.mp4"
    subprocess.run(["ffmpeg", "-v", "error", "-i", clip, "-t", "4.6", film], check=True)  # it stops during the throw
    room.ingest(film)
    page.goto(room.address)
    expect(page.locator(".plays tbody tr")).to_have_count(1)
    page.keyboard.press("Enter")
    expect(page.locator(".doubts li").first).to_contain_text("it may be")
    alternative = page.locator(".doubts li").first.inner_text().split()[-1]
    page.keyboard.press("f")
    expect(page.locator(".history")).to_contain_text(f": {alternative}")
    page.get_by_label("Gain", exact=True).fill("17")
    page.keyboard.press("Enter")
    expect(page.locator(".film-stage .top")).to_contain_text("+17")


def test_an_upload_that_is_cut_off_is_sent_again(room, page, clip):
    page.goto(room.address)
    page.route("**/api/film?*", lambda route: route.abort("connectionreset"), times=1)
    page.locator("input[type=file]").first.set_input_files(clip)
    page.get_by_label("Game", exact=True).fill("Week 1")
    page.get_by_label("Field", exact=True).select_option("nfl")
    with page.expect_event("requestfailed"):
        page.get_by_role("button", name="Add 1 file").click()
    expect(page.locator(".job.done")).to_contain_text("Clip <b> 001.mp4")


def test_a_coverage_is_corrected_and_the_play_runs_against_its_filmed_defense(room, page, clip):
    room.ingest(clip)
    page.goto(room.address)
    expect(page.locator(".plays tbody tr")).to_have_count(1)
    page.keyboard.press("Enter")
    expect(player(page, "QB")).to_be_visible()
    page.get_by_text("The defense", exact=True).click()
    page.get_by_role("combobox", name="Coverage").select_option("cover_2")
    expect(page.locator(".history")).to_contain_text("coverage")
    page.get_by_role("button", name="Simulator").click()
    with page.expect_response("**/api/play/rollout?*filmed*") as answer:
        page.get_by_role("combobox", name="Defense to run against").select_option("filmed")
    assert "cover_2" in answer.value.json()["defense"]
