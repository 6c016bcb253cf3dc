"""A film room on a free port of loopback, and Chromium to look at it."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

BUILT = Path(__file__).resolve().parents[2] / "build/filmroom"
PROGRAM = Path(os.environ.get("FILMROOM_PROGRAM", BUILT))
PATIENCE_MS = 60_000


class Room:
    def __init__(self, library):
        self.library = library
        self.port = 0

    def start(self):
        command = [PROGRAM, "serve", self.library, "--port", str(self.port)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().split()[-1]
        self.port = int(self.address.rstrip("/").rsplit(":", 1)[1])

    def stop(self):
        self.process.kill()
        self.process.communicate()

    def restart(self):
        self.stop()
        self.start()

    def ingest(self, film):
        subprocess.run([PROGRAM, "ingest", film, "-o", self.library, "--field", "nfl"], check=True)


@pytest.fixture(scope="session")
def clip(tmp_path_factory):
    path = tmp_path_factory.mktemp("film") / "Clip <b> 001.mp4"
    subprocess.run([PROGRAM, "render", path], check=True)
    return path


@pytest.fixture
def room(tmp_path):
    room = Room(tmp_path / "library")
    room.start()
    yield room
    room.stop()


@pytest.fixture
def page():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        context = browser.new_context(viewport={"width": 1440, "height": 900})
        page = context.new_page()
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        # A restart cuts off the requests that are under way.
        assert not [error for error in errors if "is not running" not in error.message]
