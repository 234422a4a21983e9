"""A person at a browser, and shortcuts to the rooms that tests start from."""

import httpx
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.support.server import wait_for

LAN_HOST = "classroom.test"
PHONE = {"width": 360, "height": 740}
# A fresh checkout compiles the kernels first.
ENGINE_WAIT = 180_000

# Timed inside the page, since a busy machine could stretch the gap between two commands.
_DOUBLE_TAP = """(button, gap) => {
  button.scrollIntoView({block: "nearest"});
  const box = button.getBoundingClientRect();
  const [clientX, clientY] = [box.left + box.width / 2, box.top + box.height / 2];
  const tap = () => document.elementFromPoint(clientX, clientY).dispatchEvent(
    new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1, clientX, clientY}));
  setTimeout(tap, gap);
  tap();
}"""

# A theme changes nothing but colours.
_COLOUR_RULES = ["color-contrast", "link-in-text-block"]
_VIOLATIONS = """async (options) => {
  const {violations} = await axe.run({...options, reporter: "no-passes"});
  return violations.flatMap(({id, nodes}) =>
    nodes.map(({html, any}) => `${id}: ${html} ${any.map(({message}) => message)}`));
}"""


class Player:
    def __init__(self, page):
        self.page = page
        self.headline = page.locator("#headline")
        self.message = page.locator(".entry-message")
        self.slots = page.locator(".slots")
        self.clues = page.locator(".board.mine li")
        self.other_clues = page.locator(".board:not(.mine) li")
        self.unsettled = page.locator(".unsettled .clue")

    def button(self, name):
        dialog = self.page.locator("dialog[open]")
        scope = dialog if dialog.count() else self.page
        return scope.get_by_role("button", name=name, exact=True)

    def tap(self, *names):
        for name in names:
            self.button(name).click()

    def double_tap(self, name, gap=300):
        """Two taps on one spot, `gap` milliseconds apart by the page's own clock."""
        expect(self.button(name)).to_be_visible()
        self.button(name).evaluate(_DOUBLE_TAP, gap)
        self.page.wait_for_timeout(gap)

    def press(self, control):
        """Reach a control with Tab, and press Enter."""
        expect(control).to_be_enabled()
        for _ in range(60):
            self.page.keyboard.press("Tab")
            if control.evaluate("control => control.closest('*:focus') !== null"):
                return self.page.keyboard.press("Enter")
        raise AssertionError(f"Tab never reaches {control}")

    def can_see(self, part):
        """Whether something is on the screen, with nothing over its top or its bottom."""
        return part.evaluate(
            """(part) => {
                 const {left, top, right, bottom} = part.getBoundingClientRect();
                 return [top + 3, bottom - 3].every((y) =>
                   part.contains(document.elementFromPoint((left + right) / 2, y)));
               }"""
        )

    def stored(self, prefix):
        """The keys in this browser's storage that begin with a prefix."""
        keys = self.page.evaluate("Object.keys(localStorage)")
        return [key for key in keys if key.startswith(f"bullcow:{prefix}")]

    def figures(self, selector):
        """A row of figures, by label."""
        row = self.page.locator(selector)
        labels, figures = (row.locator(tag).all_inner_texts() for tag in ("dt", "dd"))
        return dict(zip(labels, figures, strict=True))

    def sees(self, headline):
        expect(self.headline).to_contain_text(headline)

    def type(self, code):
        expect(self.page.locator(".entry")).to_be_visible()
        self.page.keyboard.type(code)

    def enter(self, code):
        self.type(code)
        self.page.keyboard.press("Enter")

    def guess(self, code):
        expect(self.button("Guess")).to_be_enabled()
        before = self.clues.count()
        self.enter(code)
        expect(self.clues).to_have_count(before + 1)

    def give_up(self):
        """Resign a game with a drawn secret, unless a lucky guess has ended it."""
        if self.button("Resign").is_visible():
            self.tap("Resign", "Resign")
        expect(self.page.locator("#resign")).to_be_hidden()

    def fits_the_screen(self):
        """Nothing scrolls sideways, and nothing spills out of a board's row."""
        return self.page.evaluate(
            """() => [document.documentElement, ...document.querySelectorAll(
                 '.clue, .clue .code, .target, .target .code, #secret .code, .slots, dialog[open]')]
               .every((box) => box.scrollWidth <= box.clientWidth + 1)"""
        )


def check(player):
    """The page fits the screen, and axe finds nothing in either theme."""
    assert player.fits_the_screen()
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(AXE_SCRIPT)
    for theme, options in [("light", {}), ("dark", {"runOnly": _COLOUR_RULES})]:
        player.page.emulate_media(color_scheme=theme)
        assert player.page.evaluate(_VIOLATIONS, options) == [], theme


def refuse_once(page, pattern, status):
    """Answer the next matching request as a busy or compiling engine does."""
    answer = {"status": status, "headers": {"Retry-After": "1"}, "json": {"detail": "Later."}}
    page.route(pattern, lambda route: route.fulfill(**answer), times=1)


class Stalled:
    """Holds matching requests back, until each is let go."""

    def __init__(self, page, pattern, times=None):
        self._page, self.routes = page, []
        page.route(pattern, lambda route: self.routes.append(route), times=times)

    def release(self, number=1):
        """Let a request go, once it has been made. Requests arrive only while the page is asked."""
        wait_for(lambda: self._page.wait_for_timeout(1) or len(self.routes) >= number)
        self.routes[number - 1].continue_()


class Room:
    """A room made through the API. `links` are its seats' private links."""

    def __init__(self, server, mode, **settings):
        self._server = server
        created = self._post("", {"mode": mode, "name": "Ada", **settings})
        self.id, self.tokens = created["id"], [created["token"]]
        self.url = f"{server.url}/r/{self.id}"

    @property
    def links(self):
        return [f"{self.url}#seat={token}" for token in self.tokens]

    def join(self, name):
        self.tokens.append(self._post(f"/{self.id}/seats", {"name": name})["token"])

    def move(self, seat, kind, code=None):
        body = {"type": kind} | ({"code": code} if code else {})
        return self._post(f"/{self.id}/moves", body, Authorization=f"Bearer {self.tokens[seat]}")

    def view(self):
        """As the first seat has it."""
        url = f"{self._server.url}/api/rooms/{self.id}"
        headers = {"Authorization": f"Bearer {self.tokens[0]}"}
        return httpx.get(url, headers=headers, verify=False).raise_for_status().json()

    def guesses(self):
        """Each seat's, as the server has stored them."""
        return [[clue["guess"] for clue in seat["clues"]] for seat in self.view()["seats"]]

    def _post(self, path, body, **headers):
        url = f"{self._server.url}/api/rooms{path}"
        return httpx.post(url, json=body, headers=headers, verify=False).raise_for_status().json()


def duel(server, secrets=("4271", "3540"), **settings):
    """Ada, to move, against Ben."""
    room = Room(server, "duel", **settings)
    room.join("Ben")
    for seat, secret in enumerate(secrets):
        room.move(seat, "secret", secret)
    return room


def challenge(server, secret, **rules):
    """Ben, in seat 1, against Ada's secret."""
    room = Room(server, "challenge", secret=secret, rules=rules)
    room.join("Ben")
    return room
