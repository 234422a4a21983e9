"""A whole reviewed game: its figures, and what they mean in plain words."""

from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from bullcow.coach.reviews.figures import in_guesses
from bullcow.coach.reviews.move import NOTABLE, ReviewedMove
from bullcow.coach.solver.notebook import passed_over_table
from bullcow.coach.tips import loose_tip
from bullcow.messages import _, ngettext, rounded, sentences
from bullcow.notation.clues.spelling import in_names
from bullcow.notation.tables import table
from bullcow.rules import Rules
from bullcow.rules.wording import clue_words

_FIELDS = (
    *("guesses", "won", "optimal", "loss", "luck", "proved", "summary", "headline", "skill"),
    *("skill_note", "luck_note", "hints", "evasive", "guarantee", "resigned"),
    *("passed_over", "names"),
)


@dataclass(frozen=True)
class Review:
    """In a won game, the guesses taken are `optimal` + `loss` - `luck`."""

    rules: Rules
    moves: list[ReviewedMove]
    optimal: float
    """The average number of guesses with the best play."""
    evasive: bool = False
    guarantee: int | None = None
    """Against an evasive maker, the guesses within which Knuth's strategy always wins."""
    resigned: bool = False
    passed_over: list[dict[str, Any]] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)

    @property
    def guesses(self) -> int:
        return len(self.moves)

    @property
    def hints(self) -> int:
        """How many of the guesses were hints."""
        return sum(move.hinted for move in self.moves)

    @property
    def won(self) -> bool:
        return self.moves[-1].win

    @property
    def loss(self) -> float:
        return sum(move.loss for move in self.moves)

    @property
    def luck(self) -> float:
        return sum(move.luck for move in self.moves)

    @property
    def proved(self) -> bool:
        return all(move.proved for move in self.moves)

    @property
    def skill(self) -> int | None:
        """100, less the points that the guesses lost. Luck has no part in it.

        None after a resignation, for one wrong guess alone, and if half or more were hints.
        """
        lost = [move.points_lost for move in self.moves if move.points_lost is not None]
        return 100 - sum(lost) if lost else None

    @property
    def skill_note(self) -> str:
        """A caption for the guesses that the player's choices cost."""
        if self.hints == self.guesses:
            return _("Every guess came from a hint")
        if self._has_cost:
            return _("Better choices were open")
        if self.loss >= 0.005:
            # Translators: A caption. Guesses were lost on average, to keep the best chance to win.
            return _("The price of the right play at the time")
        return _("Nothing wasted, with help from hints") if self.hints else _("Nothing wasted")

    @property
    def luck_note(self) -> str:
        """A caption for the guesses that luck saved or added."""
        if self.evasive:
            return _("The maker chose every reply")
        if abs(self.luck) >= NOTABLE:
            return _("Good luck saved guesses") if self.luck > 0 else _("Bad luck added guesses")
        if self._luck_evened_out:
            return _("Good and bad luck evened out")
        return _("Luck made little difference")

    @property
    def headline(self) -> str:
        """The game in one line, which names no code."""
        if self.resigned:
            return _("A resigned game gets no score.")
        if 2 * self.hints >= self.guesses:
            return self._on_hints()
        if self.guesses == 1 and not self.won:
            return _("One guess is too few to judge.")
        if self._lesson:
            return self._on_lesson()
        if not self.won:
            return _("No guess was a mistake, but the game ended first.")
        return sentences(self._praise(), self._on_hints())

    @property
    def summary(self) -> str:
        """The game in a paragraph."""
        optimal = rounded(self.optimal, 1)
        return sentences(
            self._on_result(),
            # Translators: {number} is a number of guesses, such as 5.2.
            _("A perfect player needs {number} on average.", number=optimal)
            if self.proved
            else _("Strong play needs about {number} on average.", number=optimal),
            self._on_hints(),
            self._on_choices(),
            self._on_dodging() if self.evasive else self._on_luck(),
            self._on_lesson(),
            loose_tip(self.rules, self.optimal),
        )

    def as_dict(self) -> dict[str, Any]:
        """The fields of `bullcow review --json`."""
        return {
            "rules": self.rules.as_dict(),
            **{name: deepcopy(getattr(self, name)) for name in _FIELDS},
            "moves": [move.as_dict() for move in self.moves],
        }

    def _repr_html_(self) -> str:
        rows = [
            (in_names(self.names, m.guess), clue_words(self.rules, m), m.verdict, m.comment)
            for m in self.moves
        ]
        moves = table(self.summary, rows, ("Guess", "Reply", "Verdict", "Comment"))
        return moves + passed_over_table(self.passed_over)

    def _praise(self) -> str:
        flawless = self.proved and not self._has_cost
        if self.evasive:
            return (
                _("Flawless play, against a maker that dodged.")
                if flawless
                else _("Strong play, against a maker that dodged.")
            )
        if self.luck >= NOTABLE:
            return (
                _("Flawless play, and good luck too.")
                if flawless
                else _("Strong play, and good luck too.")
            )
        if self.luck <= -NOTABLE:
            return (
                _("Flawless play, but bad luck.") if flawless else _("Strong play, but bad luck.")
            )
        return (
            _("Flawless play, and ordinary luck.")
            if flawless
            else _("Strong play, and ordinary luck.")
        )

    def _on_result(self) -> str:
        taken, last = self.guesses, self.moves[-1]
        if last.win:
            return ngettext("Cracked in {count} guess.", "Cracked in {count} guesses.", taken)
        return ngettext(
            "After guess {number}, {count} possible code remained.",
            "After guess {number}, {count} possible codes remained.",
            last.after,
            number=taken,
        )

    def _on_hints(self) -> str:
        if self.hints == self.guesses:
            return _("Every guess came from a hint.")
        if not self.hints:
            return ""
        return ngettext(
            "{count} of the {all} guesses came from a hint.",
            "{count} of the {all} guesses came from hints.",
            self.hints,
            all=self.guesses,
        )

    def _on_choices(self) -> str:
        amount = in_guesses(abs(self.loss), self.proved)
        if self.loss < 0:
            return _("Guesses that these rules forbid saved {amount}.", amount=amount)
        if self.hints == self.guesses:
            return ""
        if not self._has_cost:
            return (
                _("Every guess was as good as any.")
                if self.proved
                else _("We found no better guesses.")
            )
        if self.evasive:
            return _("Other guesses would have left the maker less room.")
        if self.loss < 0.005 and any(move.pressure for move in self.moves):
            return _("The choices were best on average, but gave up some chance of winning.")
        # Translators: {amount} is such as "0.3 of a guess" or "about 1.4 guesses".
        return _("The choices cost {amount}.", amount=amount)

    def _on_luck(self) -> str:
        amount = in_guesses(abs(self.luck), self.proved)
        if self.luck >= NOTABLE:
            return _("Good luck saved {amount}.", amount=amount)
        if self.luck <= -NOTABLE:
            return _("Bad luck added {amount}.", amount=amount)
        return (
            _("Good and bad luck evened out.")
            if self._luck_evened_out
            else _("Luck made little difference.")
        )

    def _on_dodging(self) -> str:
        lesson = _(
            "This maker had no secret, and always gave the reply that kept the most codes. "
            "So only a guess's worst reply counted, and the answer is the guess whose worst reply "
            "keeps the fewest. That is Knuth's strategy."
        )
        if not self.guarantee:
            return lesson
        # Translators: "It" is Knuth's strategy.
        promise = ngettext(
            "It always wins this game within {count} guess.",
            "It always wins this game within {count} guesses.",
            self.guarantee,
        )
        return sentences(lesson, promise)

    def _on_lesson(self) -> str:
        return (
            _("Guess {number} has the most to teach.", number=self._lesson) if self._lesson else ""
        )

    @property
    def _luck_evened_out(self) -> bool:
        return any(abs(move.luck) >= NOTABLE for move in self.moves)

    @property
    def _lesson(self) -> int | None:
        """The number of the costliest guess, if it is worth a remark."""
        costs = [move.cost for move in self.moves]
        return costs.index(max(costs)) + 1 if max(costs) >= NOTABLE else None

    @property
    def _has_cost(self) -> bool:
        return any(move.cost for move in self.moves)
