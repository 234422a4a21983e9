"""What the clue reader makes of a text."""

import pytest

from bullcow import AmbiguousClueError, Rules
from bullcow.notation.clues.reader import read_clues
from bullcow.rules.clue import reply_of


def lines(text, reading="bulls-first", **options):
    """Each clue in its plainest spelling, with bulls first."""
    rules = Rules(**options)
    kind = rules.reply_kind
    found = []
    for clue in read_clues(rules, text, reading):
        reply = kind.text(reply_of(clue))
        reply = reply if kind.shows_win else "win" if clue.win else f"= {reply}"
        found.append(f"{clue.guess} {reply}")
    return found


def question(text, reading="bulls-first", **options):
    """The question that a text gets."""
    with pytest.raises(AmbiguousClueError) as caught:
        lines(text, reading, **options)
    return caught.value


def choose(error, start):
    """The one choice whose label starts so."""
    (choice,) = [choice for choice in error.choices if choice["label"].startswith(start)]
    return choice
