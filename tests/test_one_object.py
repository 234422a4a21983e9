"""Outside a game's own files and the lesson, nothing asks which game or kind it has."""

import re
from pathlib import Path

import pytest

import bullcow
from bullcow.rules import games

PACKAGE = Path(bullcow.__file__).parent
MAY_ASK = re.compile(r"rules/games/|web/static/js/games/|engine/books/__main__|(.*/)?lesson[/.]")

KINDS = {k: v for k, v in vars(games).items() if isinstance(v, games.CodeKind | games.ReplyKind)}
NAMES = "|".join({*games.GAMES, *(kind.name for kind in KINDS.values())})
CLASSES = "|".join(type(kind).__name__ for kind in KINDS.values())

# "bulls", "dot" and "marks" also name fields and formats, so the other side must name a game.
SUBJECT = r"(?i:game|replies|kind)\w*(\([^()]*\))?[\"'\])]*(\.name)?"
NAME = rf"[\"'`]({NAMES})[\"'`]"
KIND = rf"\b({'|'.join(KINDS)})\b"
EQUALS = r"\s*([=!]==?|\bis( not)?\b)\s*"
AMONG = r"\s+(not\s+)?in\s+[(\[{]\s*"
QUESTION = re.compile(
    "|".join(
        [
            rf"{SUBJECT}({EQUALS}|{AMONG}){NAME}",
            rf"{NAME}{EQUALS}[\w.?\[(\"']*{SUBJECT}",
            rf"({EQUALS}|{AMONG})(\w+\.)?{KIND}",
            rf"{KIND}(\.name)?{EQUALS}",
            rf"({NAME}|{KIND})\]\.includes\([\w.?(]*{SUBJECT}",
            rf"\b(match|switch)\b.*{SUBJECT}.*\s+case\s+{NAME}",
            rf"\bisinstance\(.*kind.*\b({CLASSES})\b",
        ]
    )
)
NO_QUESTION = re.compile(r"\bfor \w+ in\b|^\s*(#|//|/?\*|\"\"\").*", re.M)


def questions(folder):
    found = []
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path.suffix in (".py", ".js", ".html") and not MAY_ASK.match(name):
            text = NO_QUESTION.sub(lambda m: "\n" * m[0].count("\n"), path.read_text("utf-8"))
            for asked in QUESTION.finditer(text):
                line = text.count("\n", 0, asked.end()) + 1
                found.append(f"{name}:{line}: {asked[0].strip()}")
    return found


def test_nothing_asks_which_game_it_is():
    found = questions(PACKAGE)
    assert not found, "Ask the kind, or key a table by it:\n" + "\n".join(found)


@pytest.mark.parametrize(
    ("name", "planted"),
    [
        ("a.py", 'if rules.game == "dot":'),
        ("a.py", 'if "pegs" != rules.game:'),
        ("a.py", "if data['replies'] not in ('marks', 'bulls'):"),
        ("a.py", "if rules.reply_kind is not MARKS:"),
        ("a.py", 'if rules.code_kind.name == "pegs":'),
        ("a.py", "if kind in (COUNTS, BULLS):"),
        ("a.py", 'match rules.game:\n    case "dot":'),
        ("a.js", 'const plain = rules.game !== "pegs";'),
        ("a.js", 'if (["bulls", "pegs"].includes(rules.game)) {'),
        ("a.js", 'switch (rules.replies) {\n  case "marks":'),
        ("a.html", '{% if game == "bulls" %}'),
    ],
)
def test_a_planted_question_is_found(tmp_path, name, planted):
    (tmp_path / "lesson").mkdir()
    for path in (tmp_path / name, tmp_path / "lesson" / name):
        path.write_text(planted)
    assert [found.partition(":")[0] for found in questions(tmp_path)] == [name]
