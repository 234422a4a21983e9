"""How an evasive maker dodged a guess, and the guess that would have left it the least room."""

from typing import Any

from bullcow.coach.evasive import EVASIVE_STRATEGY
from bullcow.coach.reviews.judge import Judge, Turn
from bullcow.rules import Reply, codes

SHOWN_REPLIES = 8


def dodge_of(judge: Judge, turn: Turn, given: Reply | None) -> dict[str, Any] | None:
    """Describe the replies that the maker could give. None once it has nothing left to choose."""
    if given is None or len(turn.candidates) == 1:
        return None
    parts = judge.space.parts(turn.candidates, turn.guess)
    ranked = sorted(parts, key=lambda reply: (reply != given, -len(parts[reply])))
    knuths = judge.advice(turn.earlier, turn.candidates, EVASIVE_STRATEGY).guess
    keeps = max(map(len, judge.space.parts(turn.candidates, knuths).values()))
    safest = knuths if keeps < len(parts[given]) else turn.guess
    return {
        "replies": [
            {**judge.rules.reply_kind.json(reply), "count": len(parts[reply])}
            for reply in ranked[:SHOWN_REPLIES]
        ],
        "reply_count": len(parts) + (judge.space.number(turn.guess) in turn.candidates),
        "safest": codes.write(judge.rules, safest),
        "safest_keeps": min(keeps, len(parts[given])),
    }
