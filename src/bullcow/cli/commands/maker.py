"""`bullcow play --maker`: the person holds the secret, and the computer guesses."""

from dataclasses import dataclass, replace
from typing import Any

from bullcow.cli.text import solutions
from bullcow.cli.text.dialogue import Dialogue
from bullcow.coach.solver.solution import Solution, solve
from bullcow.notation.clues.reader import ClueLike, typed_clue
from bullcow.rules import InputError, Rules, codes
from bullcow.rules.clue import clue_from_dict
from bullcow.rules.errors import counted, quoted
from bullcow.rules.wording import clue_words

_UNDO = ("u", "undo")


@dataclass(frozen=True)
class _State:
    """The game after a reply or a repair."""

    rules: Rules
    clues: tuple[ClueLike, ...] = ()
    reading: str = "bulls-first"
    change: str = ""
    """What led here, as `undo` names it."""


class MakerGame:
    """One game of "guess my number"."""

    def __init__(self, rules: Rules, dialogue: Dialogue) -> None:
        self._dialogue = dialogue
        self._states = [_State(rules)]

    def play(self) -> dict[str, Any]:
        """Play to the end, and give the result as JSON has it."""
        solution = self._solve()
        kind = solution.rules.reply_kind
        self._dialogue.say(f"Think of a secret. {kind.explain(solution.rules.code_kind)}")
        self._dialogue.say(f"Type each reply (such as {kind.example}), win, undo or quit.")
        while not (solution.count and (solution.won or _out_of_guesses(solution))):
            if not (self._take_reply(solution) if solution.count else self._repair(solution)):
                break
            solution = self._solve()
        clues, won = solution.clues, solution.won and solution.count > 0
        if won:
            clues = clues[: [clue["win"] for clue in clues].index(True) + 1]
            taken = counted(len(clues), "guess", "guesses")
            self._dialogue.say(f"Your secret is {clues[-1]['guess']}. That took me {taken}.")
        elif solution.count and _out_of_guesses(solution):
            self._dialogue.say("I am out of guesses. You win.")
        return {"secret": clues[-1]["guess"] if won else None, "win": won, "clues": clues}

    def _solve(self) -> Solution:
        now = self._states[-1]
        return solve(now.clues, now.rules, reading=now.reading, limit=0)

    def _take_reply(self, solution: Solution) -> bool:
        """Ask until the clues change. False when the person stops."""
        left = counted(solution.count, "candidate")
        prompt = f"Guess {len(solution.clues) + 1} is {solution.guess} ({left}). Your reply: "
        while (text := self._dialogue.ask(prompt)) is not None:
            if text.lower() in _UNDO:
                if self._undo():
                    return True
                continue
            try:
                self._add(solution.guess or "", text)
            except InputError as error:
                self._dialogue.say(f"  {error}")
            else:
                return True
        return False

    def _add(self, guess: str, text: str) -> None:
        now = self._states[-1]
        clue, data = typed_clue(now.rules, guess, text, now.reading)
        self._states.append(replace(now, clues=(*now.clues, data), change=f"the reply to {guess}"))
        self._dialogue.say(f"  {guess}: {clue_words(now.rules, clue)}")

    def _repair(self, solution: Solution) -> bool:
        """Offer the repairs until one is taken. False when the person stops."""
        self._dialogue.say(solutions.conflict_text(solution))
        if solution.check:
            self._dialogue.say(solutions.check_text(solution.check))
        offered = {}
        for number, (words, state) in enumerate(_repairs(self._states[-1], solution), 1):
            offered[str(number)] = state
            self._dialogue.say(f"  {number}. {words}")
        prompt = "Type a repair's number, undo or quit: " if offered else "Type undo or quit: "
        while (text := self._dialogue.ask(prompt)) is not None:
            if text.lower() in _UNDO:
                return self._undo()
            if chosen := offered.get(codes.plain(text).rstrip(".")):
                self._states.append(replace(chosen, change="the repair"))
                return True
            self._dialogue.say(f"  There is no repair {quoted(text)}.")
        return False

    def _undo(self) -> bool:
        if len(self._states) == 1:
            self._dialogue.say("  There is nothing to undo.")
            return False
        self._dialogue.say(f"  Took back {self._states.pop().change}.")
        return True


def _out_of_guesses(solution: Solution) -> bool:
    return len(solution.clues) == solution.rules.max_guesses


def _repairs(now: _State, solution: Solution) -> list[tuple[str, _State]]:
    """Each way out of a contradiction, in words and as the game that it leaves."""
    found = []
    missed = [{"clue": solution.missed_win, "win": True}] if solution.missed_win else []
    for repair in missed + solutions.likeliest_repairs(solution):
        at, clues = repair["clue"] - 1, list(now.clues)
        clue = clue_from_dict(solution.clues[at] | {"win": False} | repair)
        clues[at] = clue
        words = (
            "It was the secret" if repair in missed else solutions.repair_text(now.rules, repair)
        )
        found.append((f"{clue.guess}: {words}", replace(now, clues=tuple(clues))))
    if solution.with_repeats:
        words = f"The secret has repeats {solutions.leaving(solution.with_repeats)}"
        found.append((words, replace(now, rules=now.rules.replace(repeats=True))))
    for other in solution.other_readings:
        words = f"Two numbers are read {other['reading']} {solutions.leaving(other['count'])}"
        found.append((words, replace(now, reading=other["reading"])))
    return found
