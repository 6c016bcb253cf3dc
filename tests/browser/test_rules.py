import subprocess

from conftest import PROGRAM
from playwright.sync_api import expect


def test_a_rule_is_given_in_words_and_leads_to_its_clips(room, page, tmp_path):
    page.goto(room.address)
    page.get_by_role("link", name="Rules").click()
    expect(page.get_by_role("heading", name="No rules yet")).to_be_visible()

    subprocess.run([PROGRAM.with_name("planted_trial"), tmp_path, "1", "ball", "zone_read"], check=True)
    room.ingest(tmp_path / "zone_read-false-1-true/downs.csv")
    subprocess.run([PROGRAM, "learn", room.library], check=True)
    page.reload()
    rule = page.locator(".rule", has_text="the left end")
    rule.locator("summary").click()
    rule.get_by_role("link").first.click()
    page.locator(".roster").get_by_role("button", name="QB", exact=True).click()
    expect(page.locator("aside .rule")).to_contain_text("Followed here. QB")
