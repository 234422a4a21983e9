"""The `paths` format: one line for each secret, with its guesses in order."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from bullcow.notation.strategies.limits import MAX_DEPTH, StrategyFileError, past_limit
from bullcow.rules import Code, InputError, Reply, Ruleset, codes
from bullcow.rules.errors import counted, quoted
from bullcow.rules.games.replies.kind import ReplyRule
from bullcow.rules.scorer import Scorer
from bullcow.rules.space import all_secrets, check_listable
from bullcow.rules.strategy.summary import Summary
from bullcow.rules.strategy.tree import Node
from bullcow.rules.strategy.verify import (
    REMEMBERED,
    InvalidStrategyError,
    place,
    quick_reader,
    reply_rules,
)

_LINE = re.compile(r"^[^\S\n]*+(\S[^\n]*+)", re.MULTILINE)
_LIKE_A_CODE = re.compile(r"[0-9A-Fa-f]++|-?[0-9]++(?:,-?[0-9]++)*+")


def write(rules: Ruleset, tree: Node) -> str:
    """The file for a right strategy, with the secrets in ascending order."""
    scorer = Scorer(rules)
    lines = dict.fromkeys(all_secrets(rules), "")
    waiting = [(tree, list(lines), "")]
    while waiting:
        node, candidates, before = waiting.pop()
        guess = codes.read(rules, node.guess)
        path = before + codes.write(rules, guess).replace(" ", ",")
        if guess in candidates:
            lines[guess] = path + "\n"
        for reply, part in scorer.split(candidates, guess).items():
            waiting.append((node.replies[reply], part, path + " "))
    return "".join(lines.values())


def read(rules: Ruleset, text: str) -> tuple[Node, Summary]:
    """The tree of lines that agree and list each secret once, and its figures."""
    check_listable(rules)
    builder, lengths = _TreeBuilder(rules, text), Counter[int]()
    for (number, words), score in zip(_lines(rules, text), reply_rules(rules), strict=False):
        try:
            builder.add(words, score)
        except (StrategyFileError, InvalidStrategyError) as error:
            raise type(error)(f"Line {number}: {error}") from error
        lengths[len(words)] += 1
    if missing := rules.count_secrets() - len(builder.listed):
        every = (codes.write(rules, secret) for secret in rules.each_secret())
        missed = next(secret for secret in every if secret not in builder.listed)
        others = f", and {counted(missing - 1, 'other')} too" if missing > 1 else ""
        raise InvalidStrategyError(f"The secret {missed} is missed{others}: no line ends with it.")
    return builder.top[()], Summary.of(lengths)


def _lines(rules: Ruleset, text: str) -> Iterator[tuple[int, list[str]]]:
    """The number and words of each line that has any."""
    number, offset = 1, 0
    for found in _LINE.finditer(text):
        number += text.count("\n", offset, found.start())
        offset = found.start()
        words = found[1].split(maxsplit=MAX_DEPTH)
        if "#" in found[1] and not all(_is_code(rules, word) for word in words):
            words = found[1].partition("#")[0].split(maxsplit=MAX_DEPTH)
        if words:
            yield number, words


def _is_code(rules: Ruleset, word: str) -> bool:
    """Whether a word is a code. A custom game's may hold a #, which then starts no comment."""
    try:
        codes.read(rules, word)
    except InputError:
        return False
    return True


class _TreeBuilder:
    """Adds each line's game to one tree."""

    def __init__(self, rules: Ruleset, text: str) -> None:
        self.top: dict[Reply, Node] = {}  # holds the root, under the empty reply
        self.listed: set[str] = set()
        self._rules, self._text = rules, text
        self._guess = lru_cache(REMEMBERED)(partial(_read_guess, rules, quick_reader(rules)))
        self._replies: dict[Reply, Reply] = {}  # so that equal replies share their memory
        self._size = 0

    def add(self, words: list[str], score: ReplyRule) -> None:
        guesses = list(map(self._guess, words[:MAX_DEPTH]))
        if problem := past_limit(depth=len(words)):
            raise StrategyFileError(problem)
        self._list_secret(guesses)
        secret = guesses[-1][1]
        branches = self.top
        reply: Reply = ()
        for turn, (guess, code) in enumerate(guesses):
            if (node := branches.get(reply)) is None:
                node = branches[self._replies.setdefault(reply, reply)] = Node(guess, {})
                self._size += 1
            elif node.guess != guess:
                trail = [(text, score(secret, code)) for text, code in guesses[:turn]]
                raise InvalidStrategyError(
                    f"{place(self._rules, trail)}, this line guesses {guess} and an earlier one "
                    f"guesses {node.guess}: different guesses after the same replies."
                )
            branches, reply = node.replies, score(secret, code)
        if problem := past_limit(self._size):
            raise StrategyFileError(problem)

    def _list_secret(self, guesses: list[tuple[str, Code]]) -> None:
        text, secret = guesses[-1]
        try:
            self._rules.check_secret(secret)
        except InputError as error:
            raise InvalidStrategyError(f"{quoted(text)} is not a legal secret. {error}") from error
        if text in self.listed:
            lines = _lines(self._rules, self._text)
            first = next(n for n, words in lines if self._guess(words[-1])[0] == text)
            raise InvalidStrategyError(f"The secret {text} is listed twice, first on line {first}.")
        self.listed.add(text)
        if guesses.count(guesses[-1]) > 1:
            raise InvalidStrategyError(f"The guesses go on after {text} has won.")


def _read_guess(rules: Ruleset, read: Callable[[str], Code], word: str) -> tuple[str, Code]:
    """A guess in its usual spelling, and its code."""
    try:
        code = read(word)
    except InputError as error:
        if _LIKE_A_CODE.fullmatch(word):
            raise InvalidStrategyError(f"{quoted(word)} is an illegal guess. {error}") from error
        raise StrategyFileError(
            f"{quoted(word)} is not a code. A strategy file is JSON, Knuth's notation, "
            "or lines of guesses separated by spaces."
        ) from error
    return codes.write(rules, code), code
