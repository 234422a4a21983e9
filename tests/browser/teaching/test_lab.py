import json
import re
import socket
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.player import ENGINE_WAIT, LAN_HOST, Player, Stalled, check
from tests.grader.solvers import BY_SET_ORDER, FIRST, OPENER
from tests.support.api import Api, Teacher
from tests.support.classes import middle, plain_strategy
from tests.support.command import bullcow
from tests.support.lab import need_runtime

pytestmark = pytest.mark.timeout(900)


@pytest.fixture(scope="module", autouse=True)
def _runtime():
    need_runtime()


class Lab:
    def __init__(self, player):
        self.player, self.page = player, player.page
        self.code = self.page.get_by_label("Python code")
        self.status = self.page.locator("#status")

    def run(self, source, outcome, button="Run"):
        self.code.fill(source)
        self.player.tap(button)
        self.says(outcome)

    def says(self, words):
        expect(self.status).to_contain_text(words, timeout=ENGINE_WAIT)


def graded(*flags):
    usual = "grade --game pegs --function solver.py:next_guess --no-compare --json"
    return json.loads(bullcow(*usual.split(), *flags).stdout)


def test_a_student_climbs_a_classs_leaderboard(server, visit, tmp_path):
    origin = f"http://{LAN_HOST}:{server.port}"
    api = httpx.Client(base_url=f"{server.url}/api", timeout=120)
    created = api.post("/classes", json={}).raise_for_status().json()
    path, teacher = f"/classes/{created['id']}", {"Authorization": f"Bearer {created['token']}"}
    rival = api.post(f"{path}/students", json={"name": "Ben"}).raise_for_status().json()
    ada = visit(f"{origin}/c/{created['code']}")
    ada.page.get_by_label("Nickname").fill("Ada")
    ada.tap("Join")
    ada.page.wait_for_url("**/class/*")
    projector = visit(f"{origin}/class/{created['id']}/projector").page
    round_ = {"mode": "lab", "rules": {"game": "pegs"}}
    api.post(f"{path}/rounds", json=round_, headers=teacher).raise_for_status()

    def ben_submits(**header):
        body = {"code": FIRST, "strategy": plain_strategy({"game": "pegs"}, middle, **header)}
        headers = {"Authorization": f"Bearer {rival['token']}"}
        return api.post(f"{path}/rounds/1/submissions", json=body, headers=headers)

    assert ben_submits(total=5625).status_code == 422, "a forged total"
    assert 5900 < ben_submits().json()["total"] < 7471

    lab = Lab(ada)
    lab.run(FIRST.replace("):", ")"), "It failed on line 1")
    expect(lab.page.locator(".wrong-line")).to_contain_text("def next_guess")
    lab.code.fill("for _ in range(500): print('again' * 10)\nprint('here')\nwhile True: pass")
    ada.tap("Run")
    expect(lab.page.locator("#output")).to_have_text(re.compile("Only the end.*here", re.S))
    ada.tap("Stop")
    lab.says("Stopped")
    held = Stalled(lab.page, "**/submissions", times=1)
    lab.run(FIRST, "Submitting", "Submit")
    held.release()
    lab.says("Submitted 7,471")
    expect(lab.page.locator("#printed")).to_be_hidden()
    expect(projector.locator(".leaderboard .who")).to_have_text(["Ben", "Ada"])
    expect(projector.locator(".goal")).to_contain_text("5,625", timeout=ENGINE_WAIT)
    better = """
def next_guess(history, candidates):
    parts = lambda guess: len({score(secret, guess) for secret in candidates})
    return max(candidates, key=parts) if history else "1123"
"""
    lab.run(better, "Submitted 5,", "Submit")
    expect(projector.locator(".leaderboard .who")).to_have_text(["Ada", "Ben"])
    expect(lab.page.locator("#round")).to_contain_text("in place 1")
    expect(lab.page.locator(".steps .met")).to_have_count(4)
    check(ada)

    (tmp_path / "code.zip").write_bytes(
        api.get(f"{path}/rounds/1/code.zip", headers=teacher).content
    )
    regraded = graded("--each", tmp_path / "code.zip")["students"]
    (total,) = [student["total"] for student in regraded if "Ada" in student["name"]]
    lab.says(f"Submitted {total:,}")


def test_code_follows_its_seat_to_a_new_device_and_not_to_the_next_student(server, visit):
    teacher = Teacher(Api(server))
    teacher.enrol("Zoe")
    teacher.do("POST", "/rounds", mode="lab", rules={"game": "pegs"})

    def join(lab, name):
        lab.page.goto(f"{server.url}/c/{teacher.code}")
        lab.page.get_by_label("Nickname").fill(name)
        lab.player.tap("Join")
        lab.page.wait_for_url("**/lab*")
        expect(lab.code).to_have_value(re.compile(r"return candidates\[0\]\n$"))

    shared = Lab(visit(f"{server.url}/lab"))
    shared.code.fill(OPENER)
    join(shared, "Ada")
    shared.player.tap("It is mine: open it")
    expect(shared.code).to_have_value(OPENER)
    shared.player.tap("Submit")
    shared.says("Submitted")
    expect(shared.page.locator(".steps .met")).to_have_count(2)

    token = teacher.do("POST", "/students/1/token")["token"]
    expect(shared.page.locator("#round")).to_contain_text("no longer has your seat")
    expect(shared.page.locator("#submit")).to_be_hidden()
    phone = Lab(visit(f"{server.url}/lab#class={teacher.id}&token={token}"))
    expect(phone.code).to_have_value(OPENER)
    expect(phone.page.locator(".steps .met")).to_have_count(2, timeout=ENGINE_WAIT)
    phone.code.fill("# lost")
    phone.player.tap("Open my best")
    expect(phone.code).to_have_value(OPENER)

    join(shared, "Ben")
    expect(shared.page.locator(".steps .met")).to_have_count(0)
    expect(shared.page.locator("#earlier")).to_be_hidden()


def test_an_impatient_student_alone_with_a_keyboard_and_a_bad_network(server, visit):
    def break_downloads(page):
        page.route("**/*.wasm", lambda route: route.fulfill(status=500), times=1)
        page.route("**/bullcow.zip", lambda route: route.abort(), times=1)

    lab = Lab(visit(f"http://{LAN_HOST}:{server.port}/lab", prepare=break_downloads))
    page, keys = lab.page, lab.page.keyboard
    expect(page.locator("#problem")).to_contain_text("could not", timeout=ENGINE_WAIT)
    held = Stalled(page, "**/*.wasm", times=1)
    lab.player.tap("Run", "Stop")
    lab.says("Stopped")
    lab.code.focus()
    for _ in range(2):
        keys.press("Control+Enter")
    held.release()
    lab.says("Found all 1,296 secrets in 7,471 guesses")
    expect(page.locator("#problem")).to_be_empty()
    totals = page.locator("#figures td strong")
    expect(totals).to_have_text(["7,471", "5,801", "5,625"], timeout=ENGINE_WAIT)
    expect(page.locator(".steps .met")).to_have_count(1)
    expect(page.locator("#one-game li")).to_have_count(9)
    check(lab.player)

    keys.press("Control+a")
    keys.type("def next_guess(history, candidates):\nprint(history)\nreturn candidates[1]")
    keys.press("Escape")
    keys.press("Tab")
    expect(lab.player.button("Run")).to_be_focused()
    keys.press("Enter")
    lab.says("It failed on line 3")
    expect(totals).to_have_text(["–", "5,801", "5,625"])
    check(lab.player)
    lab.player.button("Go to line 3").press("Enter")
    keys.press("ArrowLeft")
    keys.press("Backspace")
    keys.type("0")
    for secret, box, words in [("7", "#secret-problem", "cannot"), ("1112", "#output", "(3, 0)")]:
        page.get_by_label("Secret", exact=True).fill(secret)
        keys.press("Enter")
        expect(page.locator(box)).to_contain_text(words)
    expect(page.locator("#one-game .code")).to_have_text(["1111", "1112"])

    page.get_by_label("Game", exact=True).select_option(index=3)
    place_value = 'def next_guess(h):\n    return f"{h[0][1]:03}" if h else "100 10 1"'
    lab.run(place_value, "Found all 1,000 secrets in 2,000 guesses")
    expect(page.locator(".steps .met")).to_have_count(3)
    page.route("**/*.wasm", lambda route: route.fulfill(status=404))  # the rest needs no Python
    page.reload()
    expect(lab.code).to_have_value(place_value)
    with page.expect_download() as download:
        lab.player.tap("Download")
    saved = Path(download.value.path())
    assert (download.value.suggested_filename, saved.read_text()) == ("solver.py", place_value)
    lab.player.tap("Start again", "Undo")
    expect(lab.code).to_have_value(place_value)
    data = b"\xef\xbb\xbf" + FIRST.replace("\n", "\r\n").encode()
    page.locator("#file").set_input_files(
        {"name": "s.py", "mimeType": "text/plain", "buffer": data}
    )
    expect(lab.code).to_have_value(FIRST)


REACH_OUT = """
import js
from pyodide.ffi import create_proxy

def say(word):
    message = js.JSON.parse('{"type": "print", "value": "%s "}' % word)
    return create_proxy(lambda _: js.postMessage(message))

for url in ["http:THERE", "/healthz"]:
    js.fetch(url).then(say("open"), say("shut"))
for link in [js.WebSocket.new("ws:THERE"), js.EventSource.new("http:THERE")]:
    link.onopen, link.onerror = say("open"), say("shut")
"""
BY_NUMPY = """
import numpy as np

def next_guess(history, candidates):
    return candidates[np.random.randint(len(candidates))]
"""
RECORD_ANSWERS = """
window.answers = [];
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => answers.push(data.value));
  }
};
"""


@pytest.fixture
def watched_lab(server, browser):
    """Not through `visit`, because here the policy is meant to refuse things."""
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(RECORD_ANSWERS)
        page.goto(f"{server.url}/lab")
        yield Lab(Player(page))


def test_the_worker_reports_as_the_command_does_and_reaches_no_network(
    watched_lab, tmp_path, monkeypatch
):
    lab = watched_lab
    monkeypatch.chdir(tmp_path)
    lab.run("def next_guess(history):\n    return next_guess(history)", "It failed on line 2")
    for source, outcome in [
        ("print('é')\n" + OPENER, "Found all"),
        (BY_SET_ORDER, "Found all"),
        (
            "import random\n" + FIRST.replace("candidates[0]", "random.choice(candidates)"),
            "Found all",
        ),
        (BY_NUMPY, "Found all"),
        ("def next_guess(history, candidates):\n    return candidates[len(history)]", "line 2"),
    ]:
        lab.run(source, outcome)
        (tmp_path / "solver.py").write_text(source, encoding="utf-8")
        wanted = graded()
        report = json.loads(lab.page.evaluate("answers.at(-1)"))["report"]
        assert report | {"seconds": 0} == {key: wanted[key] for key in report} | {"seconds": 0}

    with socket.create_server(("127.0.0.1", 0)) as listener:
        there = f"//127.0.0.1:{listener.getsockname()[1]}/"
        lab.run(REACH_OUT.replace("THERE", there) + FIRST, "Found all")
        expect(lab.page.locator("#output")).to_have_text("shut shut shut shut")
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
