"""What must stay whole and readable, and what a page must stop saying."""

from playwright.sync_api import expect

from tests.browser.player import challenge, duel
from tests.support.api import Api, Teacher


def test_a_reply_stays_in_one_piece_and_can_be_read(server, visit):
    loose = {"game": "dot", "allowed_guesses": "loose"}
    room = duel(server, ("123", "456"), rules=loose, equal_turns=True)
    room.move(0, "guess", "10000000000 100000 1")
    room.move(1, "resign")
    ada = visit(room.links[0])
    assert ada.page.locator(".board .total").bounding_box()["height"] < 30
    expect(ada.page.locator("#room-kind")).to_have_text("Duel · score 1–0 · equal turns")

    room = duel(server, ("123456",) * 2, rules={"game": "pegs", "length": 6, "replies": "marks"})
    room.move(0, "guess", "162345")
    ada.page.goto(room.links[0])
    expect(ada.page.locator(".board .mark").first).to_have_css("font-size", "12px")

    ada.page.set_viewport_size({"width": 1024, "height": 768})
    ada.page.goto(f"{server.url}/lesson")
    ada.enter("0123")
    row = ada.page.locator(".step:not([hidden]) .played li")
    code, reply = (row.locator(part).bounding_box() for part in (".code", ".reply"))
    assert reply["x"] >= code["x"] + code["width"]


def test_a_host_of_many_can_close_without_scrolling(server, visit):
    room = challenge(server, "4271")
    for number in range(24):
        room.join(f"Pupil {number}")
    room.move(1, "guess", "0123")
    ada = visit(room.links[0])
    ada.tap("Watch their guesses")
    assert ada.can_see(ada.button("Close challenge"))
    assert ada.can_see(ada.other_clues)


def test_the_console_stops_complaining_once_it_hears_from_the_server(server, visit):
    with Api(server) as api:
        teacher = Teacher(api)
        console = visit(f"{server.url}/class/{teacher.id}#token={teacher.token}")
        expect(console.page.locator("#headcount")).to_have_text("0 students")
        console.page.route("**/api/classes/*", lambda route: route.abort(), times=1)
        console.page.get_by_label("Lock class").click()
        expect(console.page.locator("#problem")).to_contain_text("out of reach")
        teacher.enrol("Ada")
        expect(console.page.locator("#problem")).to_be_empty()


def test_a_long_absence_does_not_break_a_short_name(server, visit):
    head = visit(duel(server).links[0]).page.locator(".board:not(.mine) .board-head")
    lines = head.evaluate(
        """(head) => {
          head.querySelector(".presence").textContent = "seit 44 Minuten weg";
          const name = new Range();
          name.selectNodeContents(head.querySelector("h3"));
          return name.getClientRects().length;
        }"""
    )
    assert lines == 1
