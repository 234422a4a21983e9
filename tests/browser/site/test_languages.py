"""The switch, a duel in two languages, and every page in the pseudo-language at 360 px."""

import re

import pytest
from playwright.sync_api import expect

from bullcow.locales.catalogues import TAGS, language
from bullcow.locales.pseudo import accented
from bullcow.web.http.language import COOKIE, script_messages
from tests.browser.player import ENGINE_WAIT, LAN_HOST, Room, challenge, check, duel
from tests.browser.solver.steps import link, paste, settled
from tests.support.api import Api, Teacher
from tests.support.lab import need_runtime
from tests.support.meter import metered

LOCK = "/puzzle?clues=682.1.0_614.0.1_206.0.2_738.0.0&game=bulls&length=3&symbols=10"

# Hidden text counts too. Dates and lists come from the browser, which has no pseudo-language.
_UNTRANSLATED = r"""() => {
  const dates = Array.from({length: 84}, (_, n) => new Date(2026, n, n)).flatMap((date) =>
    ["long", "short"].map((size) => date.toLocaleString("en-GB", {month: size, weekday: size})));
  const allowed = new Set(`bullcow Python Ada Ben zebra and or ${dates.join(" ")}`.match(/\w+/g));
  const skipped = "script, noscript, code, pre, [translate=no], .editor, .class-code, .symbol";
  return [...document.querySelectorAll("title, body *")].flatMap((part) => {
    if (part.closest(skipped)) return [];
    const texts = [
      ...[...part.childNodes].map((node) => node.nodeType === Node.TEXT_NODE ? node.data : ""),
      ...["aria-label", "placeholder", "title", "alt"].map((name) => part.getAttribute(name)),
      part.matches("textarea[readonly]") ? part.value : "",
      getComputedStyle(part, "::after").content.match(/"(.*)"/)?.[1],
    ];
    return texts.filter((text) => text && !part.matches(".join-address") &&
      text.replace(/http\S+/g, "").match(/[a-zA-Z]{2,}|\d[BC]\b/g)?.some((w) => !allowed.has(w)));
  });
}"""

# Squeezed codes, broken words, and text that sticks out of a box that does not scroll.
_CUT_OFF = """() => {
  const tooWide = document.documentElement.scrollWidth > innerWidth;
  const found = tooWide ? [`the side of ${location.pathname}`] : [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = new Range();
  for (const code of document.querySelectorAll(".code"))
    if (code.scrollWidth > code.clientWidth + 2) found.push(`the code ${code.textContent}`);
  while (texts.nextNode()) {
    const {data, parentElement} = texts.currentNode;
    if (!/\\p{L}/u.test(data) || !parentElement.checkVisibility()) continue;
    if (parentElement.closest(".visually-hidden, .skip, .brand, .editor")) continue;
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    if (/^\\p{L}+$/u.test(data.trim()) && range.getClientRects().length > 1)
      found.push(data.trim());
    for (let box = parentElement; box && text.width; box = box.parentElement) {
      const {display, overflowX, overflowY, position} = getComputedStyle(box);
      if (overflowX === "auto" && !box.matches("dialog")) break;
      if (["inline", "contents"].includes(display)) continue;
      const {left, right, top, bottom} = box.getBoundingClientRect();
      const tooHigh = overflowY === "hidden" && (text.top < top - 3 || text.bottom > bottom + 3);
      if (text.left < left - 2 || text.right > right + 2 || tooHigh) found.push(data.trim());
      if (["absolute", "fixed"].includes(position)) break;
    }
  }
  return found;
}"""

# Opens every fold and dialog in turn, and leaves them as they were.
_FAULTS = f"""() => {{
  const cutOff = {_CUT_OFF};
  const folds = [...document.querySelectorAll("details:not([open])")];
  const cut = cutOff();
  for (const fold of folds) fold.open = true;
  cut.push(...cutOff());
  for (const dialog of document.querySelectorAll("dialog:not([open])")) {{
    dialog.setAttribute("open", "");
    cut.push(...cutOff());
    dialog.removeAttribute("open");
  }}
  for (const fold of folds) fold.open = false;
  return [...({_UNTRANSLATED})().map((text) => `untranslated: ${{text.trim()}}`),
          ...cut.map((text) => `cut off: ${{text}}`)];
}}"""


class Walk:
    """One browser in the pseudo-language, which collects the faults of each screen."""

    def __init__(self, server, visit):
        self.server, self.faults = server, set()
        cookie = {"name": COOKIE, "value": "pseudo", "url": server.url}
        self.player = visit("about:blank", prepare=lambda p: p.context.add_cookies([cookie]))
        self.page = self.player.page

    def look(self, ready="main"):
        expect(self.page.locator(ready).locator("visible=true").first).to_be_visible(
            timeout=ENGINE_WAIT
        )
        self.faults.update(self.page.evaluate(_FAULTS))

    def open(self, address, ready="main"):
        self.page.goto(address if "://" in address else self.server.url + address)
        self.look(ready)

    def click(self, control, ready="main"):
        self.page.locator(control).locator("visible=true").first.click()
        self.look(ready)


@pytest.fixture
def walk(server, visit):
    return Walk(server, visit)


def test_the_walk_notices_english_and_text_that_is_cut_off(walk):
    walk.open("/rules")
    walk.open("/r/missing")
    assert not walk.faults
    walk.page.locator("h1").evaluate("(h1) => { h1.textContent = 'Plain'; }")
    walk.page.locator(".hero a").evaluate("(a) => { a.style = 'width: 3rem; text-wrap: nowrap'; }")
    walk.look()
    assert walk.faults == {"untranslated: Plain", f"cut off: {accented('Start a game')}"}


def test_walk_through_games(server, walk):
    walk.open("/", ".modes button:enabled")
    walk.click("[value=daily]", ".entry")
    walk.click("#resign", "dialog[open]")
    walk.player.tap(accented("Resign"))
    walk.look("#result-daily")
    walk.open("/daily", "#days > *")
    walk.open(Room(server, "duel").url, "#join")
    walk.open(Room(server, "duel").links[0], ".entry")
    room = duel(server)
    walk.open(room.links[0], ".entry")
    for mine, theirs in [("0123", "5678"), ("0124", "1234")]:
        room.move(0, "guess", mine)
        room.move(1, "guess", theirs)
    walk.player.type("11n3")
    walk.look(".board.mine li:nth-child(2)")
    room.move(0, "guess", "3540")
    walk.look("#result")
    walk.click("#review", "#findings")
    room = challenge(server, "1234", game="pegs", replies="marks")
    room.move(1, "guess", "1122")
    walk.open(room.links[1], ".entry")
    walk.click("#explain", "#example > *")
    walk.open(room.links[0], "#ranking")
    room = Room(server, "duel", rules={"game": "dot"}, opponent="easy")
    room.move(0, "secret", "472")
    walk.open(room.links[0], ".entry")
    walk.open(Room(server, "solo", maker="evasive").links[0], ".entry")
    walk.click("#hint", "#hint-offer, dialog[open]")
    walk.open("/", "#open-games li")
    walk.open("/record", "#games li")
    assert not walk.faults, "\n".join(sorted(walk.faults))


def test_walk_through_the_solver_and_puzzles(server, walk):
    walk.open(link(server, {"game": "pegs"}, "1122 1 0"), "#verdict[aria-busy=false]")
    walk.open(link(server), "#verdict[aria-busy=false]")
    for clues in ["1234 1 2\n5678 0 1", "1234 0 0\n1234 1 0", "1234 3", "1234 9 9"]:
        paste(walk.player, clues)
        walk.look()
    walk.open("/guess-my-number", "#setup")
    walk.click("#setup .primary", "#verdict .code")
    settled(walk.player)
    walk.open(LOCK, "#lock-clues")
    walk.player.enter("052")
    walk.look(".broken")
    walk.click("#hint", "#hint-card")
    walk.click("#give-up", "dialog[open]")
    walk.player.tap(accented("Show it"))
    walk.look("#opened")
    assert not walk.faults, "\n".join(sorted(walk.faults))


def test_walk_through_the_lesson(walk):
    walk.open("/lesson", ".entry")
    for step in walk.page.locator(".step").all():
        walk.page.evaluate("(name) => { location.hash = name; }", step.get_attribute("data-step"))
        step.locator(".solution > summary").click()
        expect(step.locator(".activity")).not_to_be_empty(timeout=ENGINE_WAIT)
        walk.look()
    walk.page.wait_for_load_state("networkidle")
    walk.look()
    assert not walk.faults, "\n".join(sorted(walk.faults))


def test_walk_through_a_class(server, walk):
    with Api(server) as api:
        teacher = Teacher(api)
        walk.open("/class")
        walk.open(f"/c/{teacher.code}", "#join")
        ada, _ben = teacher.enrol("Ada"), teacher.enrol("Ben")
        walk.open(f"/class/{teacher.id}#token={teacher.token}", "#roster li")
        teacher.do("POST", "/rounds", mode="duel")
        walk.look("#progress li")
        teacher.do("POST", "/rounds/1/end")
        walk.look("#results")
        teacher.do("POST", "/rounds", mode="challenge")
        teacher.seat(ada).move("guess", "1234")
        walk.look("#progress li")
        walk.open(f"/class/{teacher.id}/projector", "#progress li")
        teacher.do("POST", "/rounds/2/end")
        walk.look("#comparison > *")
        walk.open(f"/class/{teacher.id}#token={ada}", "#subline:not(:empty)")
    assert not walk.faults, "\n".join(sorted(walk.faults))


def test_walk_through_the_lab(walk):
    """It does not wait for Python to start, which takes longer than all the other walks."""
    need_runtime()
    walk.open("/lab", "#steps li")
    assert not walk.faults, "\n".join(sorted(walk.faults))


def test_the_switch_is_remembered_and_stays_out_of_links(server, visit):
    address = f"http://{LAN_HOST}:{server.port}/lesson?from=chat#equations"
    ada = visit(address, locale="de-AT")
    root = ada.page.locator("html")
    expect(root).to_have_attribute("lang", "de")
    ada.page.locator("#languages summary").click()
    check(ada)
    ada.page.get_by_role("link", name="日本語").click()
    expect(root).to_have_attribute("lang", "ja")
    expect(ada.page).to_have_url(address)
    ada.page.goto(Room(server, "duel").links[0].replace("127.0.0.1", LAN_HOST))
    expect(root).to_have_attribute("lang", "ja")
    assert "lang" not in ada.page.locator("#invite-link").input_value()


def test_a_duel_in_korean_and_spanish(server, visit):
    """Each page is in its own language, through to its review. A name stays text in both."""
    name = "<b>{name}%s"
    room = Room(server, "duel", name=name)
    players = {"ko": visit(room.links[0], locale="ko-KR"), "es": visit(room.url, locale="es-CO")}
    ada, ben = players.values()
    expect(ben.headline).to_contain_text(name)
    ben.page.locator("#name").fill("Ben")
    ben.tap(language("es").pgettext("", "Join"))
    for (tag, player), secret in zip(players.items(), ["4271", "3540"], strict=True):
        player.sees(language(tag).pgettext("", "Choose your secret"))
        player.enter(secret)
    for tag, guess in [("ko", "3045"), ("es", "1234"), ("ko", "3540")]:
        players[tag].sees(language(tag).pgettext("", "Your turn"))
        before = players[tag].clues.count()
        players[tag].enter(guess)
        expect(players[tag].clues).to_have_count(before + 1)
    expect(ada.clues.first.locator(".count")).to_have_text(["2S", "2B"])
    expect(ben.other_clues.first.locator(".count")).to_have_text(["2F", "2P"])
    expect(ben.headline).to_contain_text(name)

    for tag, player in players.items():
        player.page.locator("#review").click()
        expect(player.page.locator("#findings")).to_be_visible(timeout=ENGINE_WAIT)
        expect(player.page.locator("html")).to_have_attribute("lang", tag)
        text = player.page.locator("main").inner_text()
        assert bool(re.search("[가-힣]", text)) == (tag == "ko")
        assert not re.search(r"(?i)\b(the|guess|secrets?|you|of)\b", text)


def test_a_first_visit_to_a_room_is_under_120_kb_in_the_largest_language(server, visit):
    def weight(tag):
        pages = (api.get(path) for path in (f"{room.url}?lang={tag}", script_address(tag)))
        return sum(page.num_bytes_downloaded for page in pages)

    def script_address(tag):
        return script_messages(tag).address("messages.js")

    room = Room(server, "duel")
    with Api(server) as api:
        largest = max(TAGS[1:], key=weight)
    with metered(server) as meter:
        guest = visit(f"{meter.url}/r/{room.id}", locale=largest)
        expect(guest.button(language(largest).pgettext("", "Join"))).to_be_visible()
        root = guest.page.locator("html")
        expect(root).to_have_attribute("data-loading", "done", timeout=60_000)
        print(f"{largest}: {sum(meter.downloads):,} bytes in {len(meter.requests)} requests")
        assert any("messages.js" in request for request in meter.requests)
        assert sum(meter.downloads) < 120_000
