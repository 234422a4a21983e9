"""Finding a position in a book, also when it was reached with other symbols or in another order."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations

from bullcow.engine.result import Strategy
from bullcow.engine.search.by_deadline import Advice
from bullcow.rules import Code, Reply, Rules, codes
from bullcow.rules.clue import Step
from bullcow.rules.disguise import Disguise, disguises
from bullcow.rules.strategy.summary import Summary
from bullcow.rules.strategy.tree import Node

_after_one_guess: dict[object, Summary] = {}


def book_move(book: Strategy, steps: Sequence[Step], candidate: Code) -> Advice | None:
    """The book's guess after some steps that this candidate fits, with its subtree's figures."""
    rules: Rules = book.rules
    played = [guess for guess, _ in steps]
    for replies in _replies_in_any_order(rules, played, candidate):
        if not (reached := _follow(rules, book._tree, replies)):
            continue
        node, path = reached
        for disguise in disguises(rules, [guess for guess, _ in path], played):
            if undisguised(rules, steps, candidate, disguise) == path:
                # Every subtree of an optimal tree is optimal, or the whole could be bettered.
                rest = _figures(book, node, path) if path else book
                guess = disguise(codes.read(rules, node.guess))
                return Advice(
                    guess, book.proved, rest.average, rest.worst, tuple(rest.distribution)
                )
    return None


def undisguised(
    rules: Rules, steps: Sequence[Step], candidate: Code, disguise: Disguise
) -> list[Step]:
    """Take a disguise off some steps. It may change their replies, so they are scored again."""
    undo, score = disguise.inverse(), rules.reply_kind.score
    return [(undo(guess), score(undo(candidate), undo(guess))) for guess, _ in steps]


def _replies_in_any_order(
    rules: Rules, played: list[Code], secret: Code
) -> list[tuple[Reply, ...]]:
    """The replies that the guesses get, for each order of the positions that changes them."""
    kind, usual = rules.reply_kind, tuple(range(rules.length))
    orders = [usual] if kind.keeps_under_reordering else permutations(usual)
    moves = (Disguise(order, {}) for order in orders)
    return list(dict.fromkeys(tuple(kind.score(m(secret), m(g)) for g in played) for m in moves))


def _follow(rules: Rules, node: Node, replies: Sequence[Reply]) -> tuple[Node, list[Step]] | None:
    path: list[Step] = []
    for reply in replies:
        if reply not in node.replies:
            return None
        path.append((codes.read(rules, node.guess), reply))
        node = node.replies[reply]
    return node, path


def _figures(book: Strategy, node: Node, path: list[Step]) -> Summary:
    """A subtree's figures. Those after one guess are kept, as every game needs them again."""
    key = book.rules, book.name, book.total, path[0]
    if len(path) == 1 and key in _after_one_guess:
        return _after_one_guess[key]
    figures = Summary.of(Counter(_winning_depths(book.rules, node, path, 1)))
    return figures if path[1:] else _after_one_guess.setdefault(key, figures)


def _winning_depths(rules: Rules, node: Node, path: list[Step], depth: int) -> Iterator[int]:
    """The depth of each node whose guess is a candidate there."""
    if not node.replies:
        yield depth
        return
    guess, reply_rule = codes.read(rules, node.guess), rules.reply_kind.score
    is_secret = (rules.repeats or len(set(guess)) == len(guess)) and (
        rules.leading_zero or guess[0]
    )
    if is_secret and all(g != guess and reply_rule(guess, g) == r for g, r in reversed(path)):
        yield depth
    for reply, child in node.replies.items():
        yield from _winning_depths(rules, child, [*path, (guess, reply)], depth + 1)
