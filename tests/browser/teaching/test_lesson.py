import pytest
from playwright.sync_api import expect

from tests.browser.player import ENGINE_WAIT, check, refuse_once


@pytest.fixture
def open_step(server, visit):
    def fix_the_secret(page):
        page.add_init_script("Math.random = () => 0.75")

    def open_page(name):
        learner = visit(f"{server.url}/lesson#{name}", prepare=fix_the_secret)
        return learner, learner.page.locator(".step:visible")

    return open_page


def sees(step, words):
    expect(step).to_contain_text(words, use_inner_text=True, timeout=ENGINE_WAIT)


def turn_to(learner, name):
    learner.page.evaluate("(name) => { location.hash = name; }", name)
    step = learner.page.locator(f"[data-step={name}]")
    step.get_by_text("Show the answer").click()


def test_the_question_comes_before_the_answer(open_step):
    learner, step = open_step("brute-force")
    page = learner.page
    expect(step.locator(".activity")).to_be_hidden()
    page.keyboard.press("ArrowRight")
    learner.tap("Run")
    sees(step, "Cracked in 473 guesses")
    page.keyboard.press("ArrowRight")
    page.reload()
    sees(step, "How many replies")
    page.go_back()
    sees(step, "simplest method")
    learner.tap("Back")
    expect(step.locator(".entry")).to_be_visible()
    page.keyboard.type("123\n")
    expect(step.locator(".played li")).to_have_count(1)
    check(learner)


def test_equations_build_up_and_are_solved(open_step):
    learner, step = open_step("equations")
    learner.tap("123", "456", "789")
    sees(step, "this is 2 × clue 2 − clue 1")
    for guess, words in [("12", "needs 3 digits"), ("100", "Guess 777 to win")]:
        step.get_by_label("Your guess").fill(guess)
        learner.tap("Guess")
        sees(step, words)
    check(learner)


def test_place_value_from_digits_to_words(open_step):
    learner, step = open_step("unit-vectors")
    expect(learner.button("100")).to_have_count(0)
    turn_to(learner, "place-value")
    for guess, words in [("20 0 0", "100 secrets still fit"), ("1 10 100", "Guess 777 to win")]:
        step.get_by_label("Your guess").fill(guess)
        learner.tap("Guess")
        sees(step, words)
    learner.tap("100 10 1")
    sees(step, "spells the secret: 777")
    turn_to(learner, "scale")
    sees(step, "Cracked in 2 guesses")
    learner.tap("Brute force")
    sees(step, "10^500 guesses")
    expect(step).not_to_contain_text("Choose a shorter")
    turn_to(learner, "words")
    sees(step, "2605021801")
    learner.tap("Colours")
    sees(step, "Cracked in 2 guesses: red blue blue yellow")
    check(learner)
    turn_to(learner, "optimal")
    sees(step, "Cracked in 3 guesses")
    expect(step.locator(".played .code").first).to_have_text("789")
    learner.tap("901 and 190")
    expect(step.locator(".played .code")).to_have_text(["901", "190", "472"])


def test_games_outlast_a_reload_and_a_restart_can_be_undone(open_step):
    learner, step = open_step("four-digits")
    page, rows = learner.page, step.locator(".played li")
    learner.enter("1234")
    expect(rows).to_have_count(1)
    with page.expect_request("**/moves"):
        page.route("**/moves", lambda route: route.fetch() and route.abort())
        learner.enter("5678")
    page.unroute_all(behavior="wait")
    page.reload()
    expect(rows.locator(".code")).to_have_text(["1234", "5678"])
    learner.tap("Restart")
    expect(rows).to_have_count(0)
    learner.tap("Undo")
    expect(rows).to_have_count(2)
    turn_to(learner, "equations")
    learner.tap("123")
    expect(rows).to_have_count(1)
    page.reload()
    sees(step, "Independent equations: 1 of 3")


def test_a_step_whose_request_failed_recovers(open_step):
    learner, step = open_step("four-digits")
    for name, path, words in [("optimum", "comparison", "5,625"), ("minimax", "minimax*", "1,296")]:
        refuse_once(learner.page, f"**/api/lesson/{path}", 500)
        turn_to(learner, name)
        learner.tap("Try again")
        sees(step.locator(".activity"), words)


def test_keys_turn_the_pages_after_a_guess(open_step):
    learner, step = open_step("four-digits")
    keys = learner.page.keyboard
    learner.enter("1234")
    expect(step.locator(".played li")).to_have_count(1)
    keys.press("ArrowRight")
    sees(step, "5,040 secrets")
    keys.type("12")
    keys.press("ArrowRight")
    sees(step, "How hard is a 4-digit code")
    keys.press("PageDown")
    sees(step, "How much easier")
    keys.press("PageUp")
    sees(step, "How hard is a 4-digit code")


def test_costs_and_minimax(open_step):
    learner, step = open_step("optimal")
    refuse_once(learner.page, "**/api/lesson/costs", 429)
    turn_to(learner, "cost")
    sees(step, "the winning one included")
    learner.tap("Arithmetic")
    sees(step, "single-digit steps")
    check(learner)
    turn_to(learner, "minimax")
    learner.tap("0 black, 4 white: 1 left")
    sees(step, "Guess 2: 1 candidate")  # the first guess has a button of the same name
    learner.tap("4 black, 0 white: 1 left")
    sees(step, "Cracked in 2 guesses")
    learner.tap("Undo")
    sees(step, "Guess 2: 1 candidate")
    check(learner)
    turn_to(learner, "optimum")
    sees(step, "5,625")
    assert learner.fits_the_screen()


def test_the_header_lines_up_with_the_lesson(open_step):
    page = open_step("four-digits")[0].page
    for width in (360, 800, 1280, 1920):
        page.set_viewport_size({"width": width, "height": 800})
        brand, title = (page.locator(part).bounding_box() for part in [".brand", "h1"])
        assert brand["x"] == pytest.approx(title["x"], abs=1)
        assert brand["width"] > 60, "the name shows beside the icon"
        assert page.locator(".site-header").bounding_box()["height"] < 60
