import pytest
from playwright.sync_api import expect

from tests.browser.player import challenge


def test_mistakes_copies_and_notes(server, visit):
    ben = visit(challenge(server, "4271").links[1])
    ben.enter("112")
    expect(ben.message).to_have_text("Fill all 4 places first.")
    ben.enter("3")
    expect(ben.message).to_contain_text("1 appears twice")
    ben.sees("Guess 1 of 10")
    ben.tap("Place 2: 1", "9", "Guess")
    expect(ben.clues).to_contain_text(["1923"])

    ben.clues.first.click()
    ben.tap("Guess")
    expect(ben.page.get_by_role("dialog")).to_contain_text("Repeat that guess?")
    ben.tap("Cancel")
    expect(ben.slots).to_have_text("1923")
    ben.tap("Delete", "Notes", "9", "Notes")
    ben.page.reload()
    expect(ben.slots).to_have_text("192")
    expect(ben.button("9, crossed out")).to_be_visible()
    expect(ben.clues.locator(".crossed")).to_have_text("9")
    expect(ben.clues).to_have_count(1)


def test_keyboard_only(server, visit):
    ada = visit(server.url)
    keys = ada.page.keyboard
    ada.press(ada.button("Play solo"))
    ada.type("n5n1239")
    for key in ["Backspace", "4", "ArrowLeft", "ArrowLeft", "7"]:
        keys.press(key)
    expect(ada.slots).to_have_text("1274")
    expect(ada.button("5, crossed out")).to_be_visible()
    keys.press("Enter")
    expect(ada.clues).to_have_count(1)
    if "Cracked" not in ada.headline.inner_text():  # The first guess may be lucky.
        ada.press(ada.button("Resign"))
        ada.press(ada.button("Resign"))
    ada.press(ada.button("Play again"))
    ada.sees("Guess 1 of 10")


@pytest.mark.parametrize(
    ("rules", "secret", "guess", "reply"),
    [
        ({"game": "dot", "allowed_guesses": "loose"}, "472", "100 10 1", "total 472"),
        ({"game": "dot", "symbols": 1000, "length": 2}, "999 12", "1 2", "total 1023"),
        ({"symbols": 16, "length": 10}, "0123456ABF", "f123456ab9", "8 bulls, 1 cow"),
        ({"game": "pegs", "symbols": 15, "blanks": True}, "F0A1", "0fa2", "1 black, 2 white"),
    ],
)
def test_unusual_rules_can_be_won(server, visit, rules, secret, guess, reply):
    ben = visit(challenge(server, secret, **rules).links[1])
    ben.guess(guess)
    expect(ben.clues.locator(".reply")).to_have_attribute("aria-label", reply)
    assert ben.fits_the_screen()
    ben.guess(secret)
    ben.sees("Cracked in 2")
    assert ben.fits_the_screen()
    if rules.get("length") == 10:
        expect(ben.page.locator("#result-review")).to_contain_text("2,097,152")


def test_an_input_method_types_a_code(server, visit):
    ben = visit(challenge(server, "4271").links[1])
    for key, code in [("１", "Digit1"), ("Process", "Digit2"), ("３", ""), ("'", "Digit4")]:
        event = {"key": key, "code": code, "isComposing": key == "Process"}
        ben.page.locator(".entry").dispatch_event("keydown", event)
    expect(ben.slots).to_have_text("1234")

    ben = visit(challenge(server, "472", game="dot", allowed_guesses="loose").links[1])
    field = ben.page.locator(".entry input")
    field.fill("１０\u3000ー１\u3000０")
    # This Enter only accepts what the input method offers.
    field.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    expect(field).not_to_be_empty()
    field.press("Enter")
    expect(ben.clues.locator(".reply")).to_have_attribute("aria-label", "total 33")
