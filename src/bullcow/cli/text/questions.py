"""The clue reader's questions, asked at a terminal."""

from textwrap import fill
from typing import Any

from bullcow.cli.text.dialogue import Dialogue, can_ask
from bullcow.notation.clues.errors import AmbiguousClueError
from bullcow.notation.clues.reader import read_clues, typed_clue
from bullcow.rules import InputError, Rules, codes
from bullcow.rules.clue import reply_of
from bullcow.rules.errors import quoted


def answered(text: str, rules: Rules, reading: str, as_json: bool) -> tuple[str, Rules]:
    """Ask every question about some clues, and give the text and rules that result.

    Scripts are not asked.
    """
    dialogue = Dialogue(as_json=True)  # so that the answer alone goes to standard output
    while can_ask() and not as_json:
        try:
            read_clues(rules, text, reading)
            break
        except AmbiguousClueError as error:
            if not (chosen := _ask(dialogue, error, rules)):
                raise
            text = chosen["clues"]
            rules = Rules.from_dict(chosen["rules"]) if "rules" in chosen else rules
            if "line" in chosen:
                dialogue.say(f"To keep this answer, add the line: {chosen['line']}\n")
    return text, rules


def _ask(dialogue: Dialogue, error: AmbiguousClueError, rules: Rules) -> dict[str, Any] | None:
    """Take a typed reply, or the key of another choice. None if the person stops."""
    about, guess = error.about, error.about.get("guess")
    if about.get("sentence"):
        dialogue.say(f"Line {about['line_number']}: {quoted(about['sentence'], 500)}")
    dialogue.say(fill(about["question"], 80))
    keys = "xyzv" if guess else "123456789"  # a number could be a reply
    others = dict(zip(keys, (c for c in error.choices if "reply" not in c), strict=False))
    for key, choice in others.items():
        dialogue.say(f"  {key}. {choice['label']}")
    kind = rules.reply_kind
    wanted = f"its reply ({' and '.join(kind.fields)}, such as {kind.example}), a letter"
    while (typed := dialogue.ask(f"Type {wanted if guess else 'a number'}, or quit: ")) is not None:
        if chosen := others.get(codes.plain(typed).lower().rstrip(".")):
            return chosen
        try:
            if not guess:
                raise InputError(f"There is no choice {quoted(typed)}.")
            clue, _data = typed_clue(rules, guess, typed)
            text = about["before_reply"] + ("win" if clue.win else kind.text(reply_of(clue)))
            return {"clues": text, "line": text.splitlines()[-1]}
        except InputError as problem:
            dialogue.say(f"  {problem}")
    return None
