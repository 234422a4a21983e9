import json
import re
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullcow import InputError, Rules, review, solve
from bullcow.notation.strategies import formats
from bullcow.notation.strategies.readable import graphviz
from bullcow.notation.strategies.readable.outline import Row
from bullcow.notation.tables import table
from bullcow.rules import codes
from bullcow.rules.clue import reply_of
from bullcow.rules.space import all_secrets
from bullcow.rules.wording import reply_words
from tests.support.strategies import small_rules
from tests.support.trees import build_tree

RULES = Rules(length=2, symbols=3)
TREE = build_tree(RULES)
needs_graphviz = pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")


def drawn(text):
    """The lines of each label, as Graphviz lays them out."""
    done = subprocess.run(["dot", "-Tjson"], input=text.encode(), capture_output=True, check=True)
    graph = json.loads(done.stdout)
    labels = (part["_ldraw_"] for part in graph["objects"] + graph.get("edges", []))
    return [[step["text"] for step in label if "text" in step] for label in labels]


@given(small_rules(loose=True, every_kind=True), st.randoms(use_true_random=True))
def test_the_page_leads_to_every_secret(rules, random):
    page = formats.write("html", rules, build_tree(rules, random), {})
    data = json.loads(re.search('type="application/json">(.*)</script>', page)[1])
    rows = data["rows"]
    after = {(parent, data["replies"][reply]): at for at, (*_, parent, reply) in enumerate(rows)}
    for secret in all_secrets(rules):
        at = 0
        while not (clue := rules.score(codes.write(rules, secret), rows[at][0])).win:
            at = after[at, reply_words(rules, reply_of(clue))]
        assert rows[at][2]
    assert sum(row[2] for row in rows) == rows[0][1] == len(all_secrets(rules))


def test_the_page_needs_nothing_else_and_keeps_a_name_as_text():
    page = formats.write("html", RULES, TREE, {"name": "<b>$mine"})
    assert "Strategy: &lt;b&gt;$mine" in page
    assert not re.search(r"src=|https?:|url\(|import ", page)


@pytest.mark.parametrize(("depth", "tables", "nodes"), [(1, 0, 1), (2, 1, 4), (None, 3, 6)])
def test_depth_counts_guesses(depth, tables, nodes):
    assert formats.write("html", RULES, TREE, {}, depth).count("<table>") == tables
    assert formats.write("dot", RULES, TREE, {}, depth).count("->") == nodes - 1


@needs_graphviz
def test_graphviz_draws_the_tree():
    assert drawn(formats.write("dot", RULES, TREE, {}, 2)) == [
        *(["01", "6 secrets"], ["12", "2 secrets"], ["10"], ["02", "2 secrets"]),
        *(["0 bulls, 1 cow"], ["0 bulls, 2 cows"], ["1 bull, 0 cows"]),
    ]


@needs_graphviz
def test_graphviz_keeps_any_guess_as_text(monkeypatch):
    guess = 'é"];\\N&lt;<b>\\'
    monkeypatch.setattr(graphviz, "outline", lambda *_: [Row(guess, 1, 1, True, -1, "")])
    assert drawn(graphviz.write(RULES, TREE, 1)) == [[guess]]


@pytest.mark.parametrize(("format", "depth"), [("dot", 0), ("html", 2.0), ("json", 2)])
def test_a_bad_depth_is_refused(format, depth):
    with pytest.raises(InputError, match="depth"):
        formats.write(format, RULES, TREE, {}, depth)


@pytest.mark.parametrize("format", ["html", "dot"])
def test_loading_one_says_why_it_cannot(format):
    with pytest.raises(InputError, match="only for reading"):
        formats.read(formats.write(format, RULES, TREE, {}), {})


def test_a_table_keeps_its_text_as_text():
    assert table("<a>", [("<b>", "&")], ("<c>",)).count("&lt;") == 3


def test_results_show_as_tables_in_a_notebook():
    solution = solve("1234 0 2\n3042 2 1")
    assert f"<td>{solution.guess} (proved best)</td>" in solution._repr_html_()
    assert "<td>3042</td><td>2 bulls, 1 cow</td>" in solution._repr_html_()
    assert "If one reply is wrong" in solve("1234 0 0\n1234 0 1")._repr_html_()
    assert "<td>best</td>" in review("1234 0 2\n3540 win")._repr_html_()


def test_a_notebook_has_your_names_and_all_of_the_answer():
    text, rules = "Sunday\ncolours: A B C D E F\nAABB 0 3", Rules("pegs", max_guesses=2)
    solved = solve(text, rules, secret="AABC", time=None)._repr_html_()
    for shown in (solved, review(text, rules)._repr_html_()):
        assert ">AABB<" in shown
        assert "<td>Sunday</td>" in shown
    assert "<td>16: BBAC, " in solved
    assert '<th scope="col">F</th>' in solved
    assert "<td>6.2%</td>" in solved
    assert "<td>3 black, 0 white</td>" in solved
