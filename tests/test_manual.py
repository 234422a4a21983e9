"""What the manual shows exists. Its Python examples run as doctests."""

import re
import shlex
from pathlib import Path

import httpx
import pytest

import bullcow
from bullcow.cli.main import make_app
from bullcow.web.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
EVERY_PAGE = sorted({*PAGES, *ROOT.glob("*.md")})


def found(pattern, pages=PAGES):
    """Each match in the pages, with its page. A line that ends in a backslash goes on."""
    texts = {page: page.read_text("utf-8").replace("\\\n", "") for page in pages}
    matches = [(page, m) for page, text in texts.items() for m in re.findall(pattern, text)]
    assert matches
    return matches


def test_every_command_takes_the_flags_that_it_is_shown_with():
    program = make_app()
    for page, line in found(r"(?m)(?:^|(?<=`))bullcow ([a-z][^`\n]*)(?:`|$)"):
        command, words = program, shlex.split(line, comments=True)
        while hasattr(command, "commands") and words:
            assert words[0] in command.commands, (page.name, line)
            command = command.commands[words.pop(0)]
        ours = words[: words.index("--")] if "--" in words else words
        known = {flag for one in command.params for flag in (*one.opts, *one.secondary_opts)}
        shown = {word for word in ours if word.startswith("--")}
        assert shown <= known | {"--help"}, (page.name, line)


def test_every_route_is_served(server):
    paths = httpx.get(f"{server.url}/openapi.json").json()["paths"]
    served = [f"{method.upper()} {path}" for path in paths for method in paths[path]]
    for page, (method, path) in found(r"`(GET|POST|PATCH|DELETE) (/[^`?]*)"):
        ending = re.sub(r"\{\w+\}|ID", "[^/]+", path)
        assert any(re.fullmatch(f"{method} .*{ending}", one) for one in served), (page.name, path)


def test_every_variable_is_read():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "src").rglob("*.py"))
    for page, name in found(r"\bBULLCOW_([A-Z_]+)"):
        assert name.lower() in Settings.model_fields or f'"BULLCOW_{name}"' in source, page.name


@pytest.mark.parametrize("name", bullcow.__all__)
def test_every_public_name_loads(name):
    assert getattr(bullcow, name).__name__ == name


def test_every_name_is_public():
    for page, name in found(r"\bbullcow\.([A-Z]\w+|\w+(?=\())"):
        assert name in bullcow.__all__, page.name


def headings(page):
    prose = re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))
    titles = re.findall(r"(?m)^#+ (.*)$", prose)
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


def test_every_link_leads_somewhere():
    for page, (path, anchor) in found(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", EVERY_PAGE):
        target = page.parent / path if path else page
        assert target.exists(), (page.name, path)
        assert not anchor or anchor in headings(target), (page.name, path, anchor)


def test_the_changelog_begins_with_this_version():
    (_, newest), *_ = found(r"(?m)^## (\S+)", [ROOT / "CHANGELOG.md"])
    assert newest == bullcow.__version__
