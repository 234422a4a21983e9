"""No command replaces a file unasked, or its own input at all."""

import os
import sys

import pytest

from tests.support.command import bullcow

SMALL = ("--game", "pegs", "--length", "2", "--symbols", "3")
WRITERS = {
    "games.db": ("strategy", "knuth", *SMALL, "--out"),
    "solver.py": ("puzzle", "--seed", "1", "--out"),
    "chart.svg": ("compare", "knuth", *SMALL, "--plot"),
}


@pytest.mark.parametrize("name", WRITERS)
def test_an_existing_file_is_replaced_only_by_force(name, tmp_path):
    file = tmp_path / name
    file.write_text("work")
    refused = bullcow(*WRITERS[name], file)
    assert (refused.returncode, refused.stdout, file.read_text()) == (2, "", "work")
    assert "--force" in refused.stderr
    assert bullcow(*WRITERS[name], file, "--force").returncode == 0
    assert file.read_text("utf-8") != "work"


@pytest.mark.parametrize(("typed", "status"), [("y\n", 0), ("\n", 2), ("no\n", 2), ("", 2)])
def test_a_terminal_asks(typed, status, tmp_path, monkeypatch):
    monkeypatch.setattr("bullcow.cli.text.dialogue.can_ask", lambda: True)
    file = tmp_path / "games.db"
    file.write_text("work")
    done = bullcow(*WRITERS["games.db"], file, stdin=typed)
    assert "Replace it?" in done.stderr
    assert (done.returncode, file.read_text() == "work") == (status, bool(status))


def test_force_never_replaces_an_input_under_any_name(tmp_path):
    rival, link = tmp_path / "rival.json", tmp_path / "link.json"
    bullcow("strategy", "knuth", *SMALL, "--out", rival)
    saved = rival.read_bytes()
    os.link(rival, link)
    for out in (rival, link):
        done = bullcow("strategy", "most-wins", *SMALL, "--against", rival, "--out", out, "--force")
        assert (done.returncode, out.read_bytes()) == (2, saved)
        assert "is an input" in done.stderr


@pytest.mark.parametrize(
    ("name", "flags", "start"),
    [
        ("tree.html", (), "<!doctype html"),
        ("tree.DOT", (), "digraph"),
        ("tree.txt", (), "{"),
        ("tree.html", ("--format", "json"), "{"),
    ],
)
def test_the_suffix_chooses_the_format(name, flags, start, tmp_path):
    assert bullcow("strategy", "knuth", *SMALL, "--out", tmp_path / name, *flags).returncode == 0
    assert (tmp_path / name).read_text("utf-8").lower().startswith(start)


def test_a_chart_without_matplotlib_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    done = bullcow(*WRITERS["chart.svg"], tmp_path / "chart.svg")
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert 'pip install ".[plot]"' in done.stderr
