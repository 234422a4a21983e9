"""Knuth's notation to a tree. It leaves the last guesses unsaid, so the game must be played."""

from collections import Counter
from itertools import chain

from bullcow.notation.strategies.knuth_syntax import Parser, Play, Term, reply_groups
from bullcow.rules import Code, Reply, Ruleset, codes
from bullcow.rules.errors import counted, quoted
from bullcow.rules.scorer import Scorer
from bullcow.rules.space import all_secrets, check_listable
from bullcow.rules.strategy.summary import Summary
from bullcow.rules.strategy.tree import Node
from bullcow.rules.strategy.verify import InvalidStrategyError, Trail, fault, legal_guess


def read(rules: Ruleset, text: str) -> tuple[Node, Summary]:
    """The tree that the text describes, and its figures. Every count in it must be right."""
    parsed = Parser(text)
    expander = _Expander(rules, parsed.definitions)
    check_listable(rules)
    expander.check_count(parsed.root, rules.count_secrets(), ())
    tree = expander.node(parsed.root, all_secrets(rules), ())
    for label in parsed.definitions:
        if label not in expander.used:
            raise InvalidStrategyError(f"{quoted(label)} is a branch that no secret reaches.")
    return tree, Summary.of(expander.found)


class _Expander:
    """Makes nodes of terms by playing them. `found` counts the wins in each number of guesses."""

    def __init__(self, rules: Ruleset, definitions: dict[str, Play]) -> None:
        self.used: set[str] = set()
        self.found: Counter[int] = Counter()
        self._rules = rules
        self._definitions = definitions
        self._scorer = Scorer(rules)
        self._length = len(next(rules.each_secret()))
        self._groups = reply_groups(self._length)

    def node(self, term: Term, candidates: list[Code], trail: Trail) -> Node:
        self.check_count(term, len(candidates), trail)
        play = term.play
        if play is None:
            return self._one_by_one(candidates, trail)
        if isinstance(play, str):
            self.used.add(play)
            play = self._definitions[play]
        guess = legal_guess(self._rules, play.guess, trail)
        node = Node(codes.write(self._rules, guess))
        parts = self._scorer.split(candidates, guess)
        if guess in candidates:
            self.found[len(trail) + 1] += 1
        if not play.groups:
            for reply, part in parts.items():
                after = (*trail, (node.guess, reply))
                if len(part) > play.widest:
                    raise self._wrong_count(f"at most {play.widest}", len(part), after)
                node.replies[reply] = self._one_by_one(part, after)
            return node
        for reply, child in self._children(play, trail):
            after = (*trail, (node.guess, reply))
            if reply in parts:
                node.replies[reply] = self.node(child, parts[reply], after)
                continue
            self.check_count(child, int(reply[0] == len(guess) and guess in candidates), after)
            if child.play is not None:
                raise fault(self._rules, after, "there is a branch that no secret reaches.")
        return node

    def _children(self, play: Play, trail: Trail) -> list[tuple[Reply, Term]]:
        expected = list(self._groups)
        length = self._length
        if len(play.groups) == length + 1 and len(play.groups[-2]) == 2:
            expected[-2] = [(length - 1, 1), *expected[-2]]  # Knuth lists this impossible reply
        sizes, needed = list(map(len, play.groups)), list(map(len, expected))
        if sizes != needed:
            problem = f"the replies to {play.guess} come in groups of {sizes}, and need {needed}."
            raise fault(self._rules, trail, problem)
        return list(zip(chain(*expected), chain(*play.groups), strict=True))

    def _one_by_one(self, candidates: list[Code], trail: Trail) -> Node:
        first, *rest = candidates
        node = Node(codes.write(self._rules, first))
        if len(rest) > 1:
            problem = f"there is no guess for {len(candidates):,} secrets, so they are missed."
            raise fault(self._rules, trail, problem)
        self.found[len(trail) + 1] += 1
        for other in rest:
            self.found[len(trail) + 2] += 1
            node.replies[self._scorer.reply(other, first)] = Node(codes.write(self._rules, other))
        return node

    def check_count(self, term: Term, actual: int, trail: Trail) -> None:
        if term.count != actual:
            raise self._wrong_count(f"{term.count:,}", actual, trail)

    def _wrong_count(self, stated: str, actual: int, trail: Trail) -> InvalidStrategyError:
        left = counted(actual, "secret is", "secrets are")
        problem = f"there is a wrong count: the file says {stated}, and {left} possible."
        return fault(self._rules, trail, problem)
