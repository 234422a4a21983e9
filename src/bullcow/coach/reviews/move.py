"""One reviewed guess: its figures, its verdict, and what they mean in plain words."""

from copy import deepcopy
from dataclasses import dataclass, field
from math import log
from typing import Any

from bullcow.coach.reviews.figures import estimated, in_guesses, percentages
from bullcow.messages import _, ngettext, sentences
from bullcow.notation.clues.spelling import in_names
from bullcow.rules import Clue

NOTABLE = 0.25
"""Luck or loss, in guesses, that is worth a remark."""

LOST_GAME = 4
"""Throwing away a sure win costs as much as wasting so many guesses."""

_VERDICTS = {"best": 0, "good": 0.1, "loose": 0.5}
"""The most that a choice may cost for each."""


@dataclass(frozen=True, kw_only=True)
class ReviewedMove(Clue):
    """One guess, with its `loss` against the `best` one and the `luck` of its reply, in guesses.

    Under `pressure` from the guess limit or a rival, it is judged by the `chance` of winning that
    it kept. Against an evasive maker, it is judged by how far it let the maker `dodge`.
    """

    before: int
    after: int
    consistent: bool
    contradicts: int | None
    best: str
    loss: float
    luck: float
    proved: bool
    hinted: bool = False
    pressure: str | None = None
    chance: float | None = None
    best_chance: float | None = None
    best_chance_guess: str | None = None
    chance_proved: bool = False
    dodge: dict[str, Any] | None = None
    points_lost: int | None = None
    """What it took off the game's skill, if the game has one."""
    _names: dict[str, str] = field(default_factory=dict, repr=False, compare=False)

    @property
    def cost(self) -> float:
        """What the choice lost, in guesses, by the aim that a hint would have had.

        This is the one measure behind the verdict, the skill and the guess with most to teach.
        """
        if self.hinted:
            return 0.0
        if self.dodge:  # each fair guess leaves about a quarter of the codes
            return log(self.after / self.dodge["safest_keeps"], 4)
        if self.chance is None or self.best_chance is None:
            return max(0.0, self.loss)
        if self.chance >= self.best_chance:
            return 0.0
        # While the game is nearly sure to be won, the guesses wasted are the greater loss.
        return max(LOST_GAME * (self.best_chance - self.chance), self.chance * self.loss)

    @property
    def verdict(self) -> str:
        return next((word for word, most in _VERDICTS.items() if self.cost <= most), "costly")

    @property
    def comment(self) -> str:
        on_reply = _on_dodge(self, self.dodge) if self.dodge else _on_luck(self)
        return sentences(_on_skill(self), _on_clues(self), on_reply)

    def as_dict(self) -> dict[str, Any]:
        fields = {k: deepcopy(v) for k, v in vars(self).items() if k != "_names"}
        judged = {"cost": self.cost, "verdict": self.verdict, "comment": self.comment}
        return super().as_dict() | fields | judged


def _say(move: ReviewedMove, code: str | None) -> str:
    return in_names(move._names, code or "")


def _on_skill(move: ReviewedMove) -> str:
    best = _say(move, move.best)
    if move.before == 1 and move.win:
        return _("Only one code was left, {code}, and this was it.", code=best)
    if move.before == 1:
        return _("Only one code was left, {code}, so this wasted a turn.", code=best)
    if move.hinted:
        return _("This was the hint.")
    if move.dodge:
        return _on_worst_case(move, move.dodge)
    if move.loss < 0:
        return _("These rules do not allow that guess. It did better than any that they do.")
    if move.chance is not None and move.best_chance:
        return _on_chance(move, move.chance, move.best_chance)
    if move.verdict == "best":
        return _("No guess was better.") if move.proved else _("We found no better guess.")
    saving = in_guesses(move.loss, move.proved)
    # Translators: {amount} is such as "0.3 of a guess" or "about 1.4 guesses".
    better = _("Playing {code} would save {amount}, on average.", code=best, amount=saving)
    return sentences(_praise(move), better)


def _praise(move: ReviewedMove) -> str:
    return _("A good guess.") if move.verdict == "good" else ""


def _on_chance(move: ReviewedMove, chance: float, best_chance: float) -> str:
    kept, most = (estimated(text, move.chance_proved) for text in percentages(chance, best_chance))
    if move.pressure == "rival":
        left = _("It left the chance of winning the duel at {chance}.", chance=kept)
        slower = _(
            "On average {code} is quicker, but with the rival so close this was right.",
            code=_say(move, move.best),
        )
    else:
        # Translators: The limit is the number of guesses that the game allows.
        left = _("It left the chance of winning within the limit at {chance}.", chance=kept)
        slower = _(
            "On average {code} is quicker, but with this guess limit this was right.",
            code=_say(move, move.best),
        )
    if move.verdict == "best":
        proof = (
            _("No guess had a better chance.")
            if move.chance_proved
            else _("We found no better guess.")
        )
        return sentences(slower if move.loss > 0.005 else "", left, proof)
    is_lost = move.verdict == "good" and chance <= best_chance / 2
    # Translators: {chance} is the chance of winning, such as "35%".
    better = _(
        "Playing {code} would keep {chance}.", code=_say(move, move.best_chance_guess), chance=most
    )
    return sentences(_("Little was left to lose.") if is_lost else _praise(move), left, better)


def _on_worst_case(move: ReviewedMove, dodge: dict[str, Any]) -> str:
    if move.verdict == "best" and move.proved:
        # Translators: The maker holds the secret. This one keeps changing it, to dodge the guesses.
        return _("No guess left the maker less room.")
    if move.verdict == "best":
        return _("We found no better guess.")
    safer = ngettext(
        "After {code}, no reply could have kept more than {count} code.",
        "After {code}, no reply could have kept more than {count} codes.",
        dodge["safest_keeps"],
        code=_say(move, dodge["safest"]),
    )
    return sentences(_praise(move), safer)


def _on_clues(move: ReviewedMove) -> str:
    if (clue := move.contradicts) is None:
        return ""
    if move.verdict in ("best", "good") and move.chance != 0:
        return _(
            "Clue {clue} had already shown that this was not the secret, but it was a smart test.",
            clue=clue,
        )
    return _("Clue {clue} had already shown that this was not the secret.", clue=clue)


def _on_luck(move: ReviewedMove) -> str:
    if move.before == 1:
        return ""
    if move.win:
        return _("It was a 1 in {number} chance, and it won.", number=move.before)
    if move.after == move.before:
        return _("The reply ruled nothing out.")
    if move.luck >= NOTABLE:
        return ngettext(
            "The lucky reply left {left} of {count} possible code.",
            "The lucky reply left {left} of {count} possible codes.",
            move.before,
            left=move.after,
        )
    if move.luck <= -NOTABLE:
        return ngettext(
            "The unlucky reply left {left} of {count} possible code.",
            "The unlucky reply left {left} of {count} possible codes.",
            move.before,
            left=move.after,
        )
    return ngettext(
        "The reply left {left} of {count} possible code.",
        "The reply left {left} of {count} possible codes.",
        move.before,
        left=move.after,
    )


def _on_dodge(move: ReviewedMove, dodge: dict[str, Any]) -> str:
    if dodge["reply_count"] == 1:
        return _("Only one reply was possible, so it ruled nothing out.")
    return ngettext(
        "Of {count} honest reply, the maker gave one that kept the most codes: {left} of {all}.",
        "Of {count} honest replies, the maker gave one that kept the most codes: {left} of {all}.",
        dodge["reply_count"],
        left=move.after,
        all=move.before,
    )
