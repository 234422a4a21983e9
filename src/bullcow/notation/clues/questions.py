"""The questions about a text. Each choice holds the whole text with its answer in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

from bullcow.messages import _, capitalised, commas, joined, message_of, pgettext, sentences
from bullcow.notation.clues.answers import Doubt, Settlement
from bullcow.notation.clues.declarations import NOT_A_CLUE, Declarations
from bullcow.notation.clues.errors import AmbiguousClueError
from bullcow.notation.clues.layout import LINE_END, Line, plain
from bullcow.notation.clues.other_games import better_games
from bullcow.notation.clues.readings import ORDERS, READINGS, Order
from bullcow.notation.clues.scanning import Scan
from bullcow.notation.clues.segments import Segment
from bullcow.notation.clues.spelling import in_names
from bullcow.rules import InputError, Rules, codes
from bullcow.rules.games.codes.letters import LETTERS
from bullcow.rules.wording import reply_words

Choice = dict[str, Any]

MAX_TRIED_CHARACTERS, MAX_TRIED_LINES = 10_000, 400
"""Trying other games reads the text many times, so longer texts get no such offer."""


def _with_line(text: str, label: str, line: str, **fields: Any) -> Choice:
    return {"label": label, "clues": f"{text.rstrip()}\n{line}", "line": line, **fields}


def you_may_choose(choices: list[Choice]) -> str:
    """List some choices in a sentence, for a reader who has no buttons, with readings by name."""
    readings = {f"numbers = {' '.join(order)}": f"({name})" for name, order in READINGS.items()}
    labels = [joined(" ", [one["label"], readings.get(one.get("line", ""))]) for one in choices]
    return _("You may choose: {choices}.", choices=joined("; ", labels))


def _to_answer(line: str) -> str:
    return _("To answer, add a line such as '{line}'.", line=line)


def game_offers(
    text: str, declared: Declarations, found: Scan | None, rules: Rules
) -> list[Choice]:
    """Offer the game that the text fits best, and then the best one of another length or kind.

    Unknown words may pass for colours or for another kind of reply. So if the first offer changes
    the game or its replies, the second keeps them where it can.
    """
    is_short = len(text) <= MAX_TRIED_CHARACTERS and len(declared.lines) <= MAX_TRIED_LINES
    if not is_short or rules.code_kind is LETTERS:
        return []
    ranked, best = better_games(declared, found, rules), dict[object, Scan]()
    for other in ranked:
        best.setdefault((other.reader.rules.length, other.reader.rules.replies), other)
    kinds = rules.game, rules.replies
    alike = [one for one in ranked if (one.reader.rules.game, one.reader.rules.replies) == kinds]
    offered = dict.fromkeys([*ranked[:1], *alike[:1], *best.values()])
    return [_game_offer(text, found, rules, other) for other in [*offered][:2]]


def _game_offer(text: str, found: Scan | None, rules: Rules, other: Scan) -> Choice:
    wanted, names = other.reader.rules, [*other.spelling.names.values()]
    changed = {key for key, value in wanted.as_dict().items() if value != vars(rules)[key]}
    # Translators: A button. {game} is such as "Bulls and Cows: 4 different digits, 0–9".
    label = _("Play {game}", game=wanted.describe())
    if changed == {"length"}:
        label = _("Set the length to {length}", length=wanted.length)
    elif changed == {"replies"} and (phrase := wanted.reply_kind.phrase):
        # Translators: A button. {replies} is "exact matches only" or "a mark for each position".
        label = _("Play with {replies}", replies=phrase)
    elif changed == {"replies"}:
        label = _("Play with both counts")
    choice: Choice = {"label": label, "clues": text}
    if names and found and other.spelling.names != found.spelling.names:
        if changed:
            # Translators: A button. {choice} is such as "Set the length to 5".
            label = _("{choice}, with the colours {colours}", choice=label, colours=commas(names))
        else:
            label = _("Use the colours {colours}", colours=commas(names))
        choice = _with_line(text, label, "colours: " + ", ".join(names))
    # Lost zeros may explain the text better, and a lone B is no sign of a game with bulls only.
    with_zeros = found.read_count + len(_short_codes(found)) if found and found.read_count else 0
    has_b = other.reader.form.counts == 1 and re.search(r"(?i)(?<![a-z])b+(?![a-z])", text)
    is_likely = other.read_count >= with_zeros and not has_b
    return choice | {"rules": wanted.as_dict(), "is_likely": is_likely}


def _short_codes(found: Scan) -> list[Segment]:
    """List the codes from which a spreadsheet may have dropped a leading zero."""
    rules = found.reader.rules
    short = [one for one in found.items if one.written.isdecimal() and not one.code]
    return [one for one in short if len(one.written) < rules.length and 0 in codes.alphabet(rules)]


@dataclass
class Questions:
    """Settles the clues of one text, or raises the next question about it."""

    text: str
    declared: Declarations
    found: Scan
    left: int = 0
    """About how many questions are still needed, this one included."""

    def settle(self, given: Order) -> Settlement:
        """Give the clues, or ask. Bare numbers are in the `given` order, unless the text says."""
        answer = tuple(self.declared.answer("numbers").split())
        order = (answer if answer in ORDERS else None) if answer else given
        settled = Settlement(self.found, self.declared, order)
        # An impossible pair of bare numbers may only be in another order.
        bare = [one for one in settled.doubts if one.segment.said and one.segment.said.is_bare]
        pairs = [] if answer else [one for one in bare if one.problem]
        doubts = [doubt for doubt in settled.doubts if doubt not in pairs]
        may_ask_order = not answer and bool(pairs or self.found.titles)
        self.left = len({doubt.wording or id(doubt) for doubt in doubts}) + may_ask_order
        if may_ask_order and not doubts:
            self._ask_order(given, pairs[0] if pairs else None)
        if settled.doubts:
            raise self._about((doubts or pairs)[0])
        return settled

    def _about(self, doubt: Doubt) -> AmbiguousClueError:
        """Ask what a guess got, or what to do with a line that only looks like a clue."""
        segment, rules, text = doubt.segment, self.found.reader.rules, self.text
        lines = sorted([segment.line, *segment.more], key=lambda line: line.number)
        offers = game_offers(text, self.declared, self.found, rules)
        if answer := self.found.other_numbering:
            labels = {
                "yes": _("The first number only counts the rows"),
                "no": _("The first number is part of the code"),
            }
            offers.append(_with_line(text, labels[answer], f"numbered = {answer}"))
        if segment.code is None:
            offers += self._zeros(segment)
            offers.sort(key=lambda offer: offer.get("is_likely") is False)
            offers.append(self._leave_out(lines))
            return self._question(lines, self._why_not_a_code(segment), offers)
        guess = codes.write(rules, segment.code)
        # Translators: Asks which reply a guess got.
        question = _("What did {guess} get?", guess=in_names(self.found.spelling.names, guess))
        cells = {cell.strip() for cell in re.split("[,;|\t]", segment.line.text)}
        if segment.written not in cells and any(map(self.found.spelling.is_code, cells)):
            advice = _("If that is not the guess, move each guess to the start of its line.")
            question = sentences(question, advice)
        leave = _with_line(text, _("This is not a clue"), f"{doubt.subject} = {NOT_A_CLUE}")
        return self._question(
            lines,
            sentences(doubt.problem, question),
            [*offers, *self._replies(guess, doubt.subject), leave],
            _to_answer(f"{doubt.subject} = {rules.reply_kind.example}"),
            guess=guess,
            before_reply=f"{text.rstrip()}\n{doubt.subject} = ",
        )

    def _ask_order(self, given: Order, problem: Doubt | None) -> None:
        """Ask what two bare numbers count, if another order is possible and gives other clues."""
        possible: dict[tuple[object, ...], Order] = {}
        for order in [*ORDERS, given] if problem else [given, *ORDERS]:
            settled = Settlement(self.found, self.declared, order)
            if order == given or not settled.doubts:
                possible.setdefault(tuple(settled.clues), order)
        if len(possible) == 1:
            return
        exact, misplaced = pgettext("reply", "bulls"), pgettext("reply", "cows")
        if self.found.reader.rules.code_kind.names:
            exact, misplaced = pgettext("reply", "black"), pgettext("reply", "white")
        # Translators: Bulls and cows added together.
        words = {"exact": exact, "misplaced": misplaced, "total": pgettext("reply", "all matches")}
        choices = []
        for order in sorted(possible.values(), key=lambda order: bool(problem) and order == given):
            # Translators: A button, such as "Bulls, then cows". It gets its capital for you.
            label = _("{first}, then {second}", first=words[order[0]], second=words[order[1]])
            choices.append(
                _with_line(self.text, capitalised(label), f"numbers = {' '.join(order)}")
            )
        choices.append(_with_line(self.text, _("Something else"), "numbers = unknown"))
        lines = [problem.segment.line] if problem else self.found.titles
        cause = problem.problem if problem else _("This may be a header.")
        question = sentences(cause, _("What do the two numbers beside each guess count?"))
        raise self._question(lines, question, choices, _to_answer(choices[0]["line"]))

    def _question(
        self,
        lines: list[Line],
        question: str,
        choices: list[Choice],
        advice: str = "",
        **about: Any,
    ) -> AmbiguousClueError:
        others = you_may_choose([choice for choice in choices if "reply" not in choice])
        return AmbiguousClueError(
            lines[0].with_place(sentences(question, advice, others)),
            choices,
            question=question,
            sentence="\n".join(line.written for line in lines)[:500],
            line_number=lines[0].number,
            questions_left=self.left,
            names=self.found.spelling.names,
            **about,
        )

    def _replies(self, guess: str, subject: str) -> Iterator[Choice]:
        rules = self.found.reader.rules
        for reply in product(range(rules.length + 1), repeat=self.found.reader.form.counts):
            if reply and not rules.reply_kind.fault(rules, reply):
                words = " ".join(f"{n} {side}" for n, side in zip(reply, ORDERS[0], strict=False))
                fields = {"guess": guess, "reply": rules.reply_kind.json(reply)}
                yield _with_line(
                    self.text, reply_words(rules, reply), f"{subject} = {words}", **fields
                )

    def _why_not_a_code(self, segment: Segment) -> str:
        try:
            if segment.written:
                self.found.spelling.read(segment.written)
        except InputError as error:
            return message_of(error)
        return _("This is not a clue: it has no code of this game.")

    def _zeros(self, segment: Segment) -> Iterator[Choice]:
        lines, mended = LINE_END.split(self.text), dict[Segment, str]()
        for one in _short_codes(self.found):
            at, whole = one.line.number - 1, one.written.zfill(self.found.reader.rules.length)
            lines[at], found = re.subn(
                rf"(?<![\w.]){one.written}(?!\w)", whole, plain(lines[at]), count=1
            )
            mended |= {one: whole} if found else {}
        if segment in mended:
            shown = ", ".join([*mended.values()][:3]) + "…" * (len(mended) > 3)
            yield {
                "label": _("Restore the leading zero: {shown}", shown=shown),
                "clues": "\n".join(lines),
            }

    def _leave_out(self, left_out: list[Line]) -> Choice:
        lines = LINE_END.split(self.text)
        numbers = sorted({n for line in left_out for n in range(line.number, line.last + 1)})
        for number in numbers:
            lines[number - 1] = f"## {lines[number - 1]}"
        if numbers[1:]:
            label = _("Leave out lines {first} to {last}", first=numbers[0], last=numbers[-1])
        else:
            label = _("Leave out line {number}", number=numbers[0])
        return {"label": label, "clues": "\n".join(lines)}
