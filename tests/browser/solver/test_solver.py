"""The solver page and Guess my number, on a phone-sized screen."""

import re

from playwright.sync_api import expect

from bullcow import Rules
from tests.browser.player import check
from tests.browser.solver.steps import link, paste, reply, settled, understood
from tests.support import clue_cases


def reveal(player, secret):
    player.page.locator("#reveal summary").click()
    player.page.get_by_label("The secret", exact=True).fill(secret)
    player.tap("Check replies")
    return player.page.locator(".findings")


def test_every_case(server, visit):
    ada = visit("about:blank")
    for case in clue_cases.CASES:
        options = dict(case.options)
        secret, count = options.pop("secret", None), case.answer["count"]
        ada.page.goto(link(server, case.rules, case.text, **options))
        verdict = settled(ada)
        words = {0: "No secret fits", 1: "Only one secret fits"}.get(count, f"{count} candidates")
        expect(verdict).to_contain_text(words)
        if guess := case.answer.get("guess") or case.answer.get("candidates", [None])[0]:
            expect(verdict.locator(".code")).to_have_text(guess)
        if secret:
            expect(reveal(ada, secret)).to_contain_text("Clue 1 should have been 0B2C")


def test_every_spelling(server, visit):
    ada = visit(link(server))
    paste(ada, "\n".join(clue_cases.SPELLINGS))
    assert understood(ada) == ["1 2 3 4: 1 bull, 2 cows"] * len(clue_cases.SPELLINGS)
    for rules in [{}, {"leading_zero": False}, clue_cases.LOCK, clue_cases.PEGS, clue_cases.DOT]:
        rows = [row[1:] for row in clue_cases.OTHER_SPELLINGS if row[0] == rules]
        written, canonical = map("\n".join, zip(*rows, strict=True))
        ada.page.goto(link(server, rules, canonical))
        settled(ada)
        wanted = understood(ada)
        paste(ada, written)
        assert understood(ada) == wanted
        assert len(wanted) == len(rows)


def test_refused_text_is_kept_and_explained(server, visit):
    ada = visit(link(server))
    # The command line names an order by its flag, and the page says it in words.
    orders = {"cows-first": "Cows, then bulls", "total-first": "All matches, then bulls"}
    for text, named in clue_cases.REFUSALS:
        words = orders.get(named, named)
        paste(ada, text)
        expect(ada.page.locator("#question")).to_contain_text(re.compile(words, re.I))
        expect(ada.page.locator("textarea")).to_have_value(text)
    expect(paste(ada, "cow = exat")).to_be_empty()
    expect(ada.page.locator("#paste-problem")).to_contain_text("is no meaning")
    paste(ada, "1234 2B")
    check(ada)
    ada.tap("0 bulls, 2 cows")
    settled(ada)
    assert understood(ada) == ["1 2 3 4: 0 bulls, 2 cows"]


def test_repairing_a_wrong_reply(server, visit):
    case = clue_cases.CONTRADICTION
    ada = visit(link(server, clues=case.text))
    verdict = settled(ada)
    expect(ada.page.locator(".conflict .clue-number")).to_have_text(["1", "2"])
    check(ada)
    replies = verdict.locator(".repairs").first
    replies.get_by_text("Show 5 more").click()
    wording = "Clue {clue} was {bulls}B{cows}C {count} candidates"
    expect(replies.locator(".repair")).to_have_text(
        [wording.format(**repair) for repair in case.answer["repairs"]]
    )
    replies.locator(".repair").first.click()
    expect(settled(ada)).to_contain_text("42 candidates")
    check(ada)
    ada.page.go_back()
    verdict.get_by_text("The secret has repeats").click()
    expect(settled(ada)).to_contain_text("20 candidates")


def test_other_kinds_of_repair(server, visit):
    ada = visit(link(server, clues="1234 0 0\n1235 2 0"))
    settled(ada).locator(".repair:has(.code)").first.click()
    expect(settled(ada)).to_contain_text("next guess")
    ada.tap("Clear")
    paste(ada, "1234 2 0\n2143 2 0\n3412 2 0").get_by_text("cows, then bulls").click()
    expect(ada.page.locator("#clues .reply")).to_have_text(["0B2C"] * 3)
    verdict = paste(ada, "1234 0 0\n1234 0 4\n1234 2 2")
    expect(verdict).to_contain_text("check clues")


def test_tapping_editing_and_sharing(server, visit):
    ada = visit(f"{server.url}/solve")
    ada.tap(*"1234", "Next")
    reply(ada, 1, 2, "Add clue")
    ada.tap(*"3042", "Next")
    expect(reply(ada, 2, 1, "Add clue")).to_contain_text("7 candidates")
    ada.tap("Edit clue 1")
    expect(reply(ada, 0, 2, "Save clue")).to_contain_text("35 candidates")
    ben = visit(ada.page.locator("#link").input_value())
    expect(settled(ben)).to_contain_text("35 candidates")
    guess = settled(ben).locator(".code").text_content()
    ben.tap("Use it")
    expect(ben.page.locator("#editor .code")).to_have_text(guess)
    ben.tap("Remove clue 1")
    assert understood(ben) == ["3 0 4 2: 2 bulls, 1 cow"]


def test_a_busy_solver_is_asked_again(server, visit):
    def refuse_once(page):
        busy = {"status": 429, "headers": {"Retry-After": "1"}, "json": {"detail": "Busy."}}
        page.route("**/api/solve", lambda route: route.fulfill(**busy), times=1)

    ada = visit(link(server), prepare=refuse_once)
    expect(ada.page.locator("#waiting")).to_contain_text("busy")
    ada.tap("Try a lock puzzle")
    expect(settled(ada).locator(".code")).to_have_text("042")


def test_guess_my_number(server, visit):
    ada = visit(f"{server.url}/guess-my-number")
    ada.tap("I have a secret")
    verdict = settled(ada)
    reply(ada, 0, 0, "Reply")
    check(ada)
    ada.page.reload()
    expect(verdict).to_contain_text("My guess 2")
    ada.tap("Undo")
    expect(verdict).to_contain_text("My guess 1")
    for turn in range(1, 8):
        clue = Rules().score("3540", verdict.locator(".code").text_content())
        reply(ada, clue.bulls, clue.cows, "Reply")
        if clue.win:
            expect(verdict).to_contain_text(f"Cracked in {turn} guesses")
            break
    ada.tap("Edit clue 1")
    expect(reply(ada, 0, 4, "Save reply")).to_contain_text("No secret fits")
    verdict.locator(".repair").first.click()
    ada.tap("Play again")
    expect(ada.button("I have a secret")).to_be_visible()


def test_a_guess_that_cannot_win_is_justified_when_the_groups_tie(server, visit):
    ada = visit(link(server, clues="1234 0 2\n3042 2 1"))
    expect(settled(ada)).to_contain_text("4056 takes 2.97 guesses on average, and 2045 takes 3.11")
    ada.page.goto(link(server, clues="4312 0 0\n0985 2 1", strategy="entropy"))
    expect(settled(ada)).to_contain_text("0156 gains 2.87 bits")


def test_a_lock_puzzle_pasted_into_a_longer_game(server, visit):
    ada = visit(link(server))
    paste(ada, "6️⃣8️⃣2️⃣ One number is correct and well placed\n738 All digits are wrong")
    expect(ada.page.locator("#followed")).to_contain_text("3 digits")
    assert understood(ada) == ["6 8 2: 1 bull, 0 cows", "7 3 8: 0 bulls, 0 cows"]
    ada.tap("Undo")
    expect(ada.page.locator("#game-summary")).to_contain_text("4 digits")
    # Now the person has chosen the game, so a paste only gets an offer.
    paste(ada, "682 1 0\nAnswer: 042")
    ada.tap("Set the length to 3", "This is not a clue")
    expect(settled(ada)).to_contain_text("candidates")
    assert understood(ada) == ["6 8 2: 1 bull, 0 cows"]
