"""Checking a strategy by playing it against every secret. It shares no code with the search."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import pairwise, repeat

from bullcow.rules import codes
from bullcow.rules.errors import InputError, counted, quoted
from bullcow.rules.games import Ruleset
from bullcow.rules.games.codes.kind import CHARACTERS
from bullcow.rules.games.replies.kind import ReplyRule
from bullcow.rules.options import Code, Reply
from bullcow.rules.rules import built_in
from bullcow.rules.scorer import Scorer
from bullcow.rules.space import check_listable
from bullcow.rules.strategy.summary import Summary
from bullcow.rules.strategy.tree import Node
from bullcow.rules.wording import reply_words

REMEMBERED = 2**16
"""How many codes a checker keeps at hand."""

Trail = tuple[tuple[str, Reply], ...]
"""The guesses and replies that lead to a node."""


class InvalidStrategyError(InputError):
    """A strategy that can be read, but is wrong."""


def verify(rules: Ruleset, tree: Node) -> Summary:
    """The figures of a strategy that finds every secret. Otherwise, raises its first fault.

    It plays one secret at a time, so it needs little memory besides the tree. Each secret that is
    found has a node of its own, so a small tree soon fails, however large the game.
    """
    check_listable(rules)
    found: Counter[int] = Counter()
    leaves = 0
    for path in _games(rules, tree):
        found[len(path)] += 1
        leaves += not path[-1].replies
    if leaves < sum(not node.replies for node in _nodes(tree)):
        raise _idle_branch(rules, tree)
    return Summary.of(found)


def reply_rules(rules: Ruleset) -> Iterator[ReplyRule]:
    """A quick scorer for each of many games. Scorers remember codes, so they are often renewed."""
    while True:
        yield from repeat(Scorer(rules).reply, REMEMBERED)


def quick_reader(rules: Ruleset) -> Callable[[str], Code]:
    """`codes.read_guess`, with a short cut for guesses that have a character for each symbol."""
    if not (whole := built_in(rules)):
        return partial(codes.read_guess, rules)
    symbols = {codes.write(rules, (s,)): s for s in codes.alphabet(whole)[: len(CHARACTERS)]}
    characters, length = set(symbols), whole.length

    def read(text: str) -> Code:
        if len(text) != length or not characters.issuperset(text):
            return codes.read_guess(rules, text)
        code = tuple(map(symbols.__getitem__, text))
        rules.check_guess(code)
        return code

    return read


def _games(rules: Ruleset, tree: Node) -> Iterator[list[Node]]:
    """For each secret, the nodes up to the one that finds it."""
    read = lru_cache(REMEMBERED)(quick_reader(rules))
    write, limit = rules.code_kind.write, rules.max_guesses
    for secret, score in zip(rules.each_secret(), reply_rules(rules), strict=False):
        node, path = tree, [tree]
        text = write(secret)
        while node.guess != text:
            try:
                guess = read(node.guess)
            except InputError:
                guess = legal_guess(rules, node.guess, _trail(path))
            if guess == secret:  # in another spelling
                break
            child = node.replies.get(score(secret, guess))
            if child is None or len(path) == limit:
                raise _not_found(rules, secret, path, score(secret, guess))
            path.append(node := child)
        yield path


def _nodes(tree: Node) -> Iterator[Node]:
    waiting = [tree]
    while waiting:
        yield (node := waiting.pop())
        waiting += node.replies.values()


def _trail(path: list[Node]) -> Trail:
    return tuple(
        (node.guess, next(reply for reply, other in node.replies.items() if other is child))
        for node, child in pairwise(path)
    )


def _not_found(
    rules: Ruleset, secret: Code, path: list[Node], reply: Reply
) -> InvalidStrategyError:
    text, limit = codes.write(rules, secret), counted(len(path), "guess", "guesses")
    problem = (
        f"the secret {text} needs more than the {limit} allowed."
        if reply in path[-1].replies
        else f"there is no next guess, so the secret {text} is missed."
    )
    return fault(rules, (*_trail(path), (path[-1].guess, reply)), problem)


def _idle_branch(rules: Ruleset, tree: Node) -> InvalidStrategyError:
    reached = {id(node) for path in _games(rules, tree) for node in path}
    waiting = [[tree]]
    while id((path := waiting.pop())[-1]) in reached:
        branches = path[-1].replies
        waiting += ([*path, branches[reply]] for reply in sorted(branches, reverse=True))
    return fault(rules, _trail(path), "there is a branch that no secret reaches.")


def legal_guess(rules: Ruleset, text: str, trail: Trail) -> Code:
    """The code of a strategy's guess, which the rules must allow."""
    try:
        return codes.read_guess(rules, text)
    except InputError as error:
        raise fault(rules, trail, f"{quoted(text)} is an illegal guess. {error}") from error


def fault(rules: Ruleset, trail: Trail, problem: str) -> InvalidStrategyError:
    """A fault, with the place in the game where it is."""
    return InvalidStrategyError(f"{place(rules, trail)}, {problem}")


def place(rules: Ruleset, trail: Sequence[tuple[str, Reply]]) -> str:
    """'At the start', or 'After 0123 (0 bulls, 1 cow), 1456 (2 bulls, 0 cows)'."""
    steps = [f"{guess} ({reply_words(rules, reply)})" for guess, reply in trail]
    if len(steps) > 10:
        steps[5:-4] = ["…"]
    return f"After {', '.join(steps)}" if steps else "At the start"
