"""The JSON strategy format: a header with the rules and figures, then the tree."""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from bullcow.notation.code_lists import with_secrets
from bullcow.notation.strategies import limits
from bullcow.notation.strategies.limits import StrategyFileError, error_at, past_limit
from bullcow.rules import InputError, Reply, Rules, RulesError, Ruleset, codes
from bullcow.rules.errors import quoted
from bullcow.rules.strategy.tree import Node
from bullcow.rules.strategy.verify import place

FORMAT = "bullcow-strategy"
VERSION = 1
SUBSET = "only_secrets"


@dataclass(frozen=True)
class Document:
    """What a file says, none of it checked against the game yet."""

    rules: Ruleset
    header: dict[str, Any]
    tree: Node


def write(rules: Ruleset, tree: Node, header: Mapping[str, Any]) -> str:
    """A file with one line for each field of the header, and one for the tree."""
    fields = {"format": FORMAT, "version": VERSION, "rules": rules.as_dict(), **header}
    if rules.whole is not rules:
        fields[SUBSET] = [codes.write(rules, secret) for secret in rules.each_secret()]
    lines = [f'"{name}": {json.dumps(value)}' for name, value in fields.items()]
    key = lru_cache(1024)(partial(rules.reply_kind.text, separator=","))
    lines.append(f'"tree": {_write_node(tree, key)}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _write_node(node: Node, key: Callable[[Reply], str]) -> str:
    if not node.replies:
        return f'"{node.guess}"'
    replies = node.replies
    branches = [f'"{key(reply)}":{_write_node(replies[reply], key)}' for reply in sorted(replies)]
    return f'["{node.guess}",{{{",".join(branches)}}}]'


@limits.collector_paused()
def read(text: str) -> Document:
    """Read a file, which must have the right shape."""
    header = _parse(text)
    _check_version(header)
    for name in ("rules", "tree"):
        if name not in header:
            raise StrategyFileError(f'The file has no "{name}" field.')
    if not isinstance(header.get(SUBSET, []), list):
        raise StrategyFileError(f'In "{SUBSET}": This must be a list of codes.')
    try:
        rules = with_secrets(Rules.from_dict(header["rules"]), header.pop(SUBSET, None))
    except InputError as error:
        name = "rules" if isinstance(error, RulesError) else SUBSET
        raise StrategyFileError(f'In "{name}": {error}') from error
    return Document(rules, header, _TreeReader(rules).node(header.pop("tree")))


def _parse(text: str) -> Any:
    # A guess costs at most five of these marks. Counting them first bounds the parser's memory.
    if problem := past_limit(sum(map(text.count, ",[{")) // 5):
        raise StrategyFileError(problem)
    try:
        return json.loads(text, object_pairs_hook=_without_duplicates)
    except json.JSONDecodeError as error:
        reason = error.msg.removesuffix(" at").removesuffix(" starting")
        raise error_at(text, error.pos, f"The JSON is damaged. {reason}.") from error
    except RecursionError as error:
        raise StrategyFileError(past_limit(depth=limits.MAX_DEPTH + 1)) from error
    except StrategyFileError:
        raise
    except ValueError as error:
        raise StrategyFileError("The JSON has a number that is too long.") from error


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        start = quoted(json.dumps(dict(pairs[:1]))[:-1], 60)
        raise StrategyFileError(f"The key {quoted(key)} is twice in the object starting {start}.")
    return fields


def _check_version(header: Any) -> None:
    if not isinstance(header, dict) or header.get("format") != FORMAT:
        raise StrategyFileError(f'This JSON is not a strategy: it has no "format": "{FORMAT}".')
    version = header.get("version")
    if type(version) is not int or version < 1:
        raise StrategyFileError(f'"version" must be a whole number, such as {VERSION}.')
    if version > VERSION:
        raise StrategyFileError(
            f"The file has format version {quoted(version)}, and this bullcow reads up to "
            f"version {VERSION}. Upgrade bullcow to read it."
        )


class _TreeReader:
    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self._replies: dict[str, Reply] = {}
        self._trail: list[tuple[str, Reply]] = []
        self._size = 1

    def node(self, value: object) -> Node:
        if type(value) is str:
            return Node(value, {})
        match value:
            case [str(guess), dict(branches)]:
                return Node(guess, self._branches(guess, branches))
        raise self._error('a node must be "guess" or ["guess", {"reply": node, …}].')

    def _branches(self, guess: str, branches: dict[str, object]) -> dict[Reply, Node]:
        self._size += len(branches)
        if problem := past_limit(self._size, len(self._trail) + 1 + bool(branches)):
            raise StrategyFileError(problem)
        nodes = {}
        for key, value in branches.items():
            branches[key] = None  # the parsed JSON is freed as the tree takes its place
            reply = self._replies.get(key) or self._reply(key)
            if type(value) is str:
                nodes[reply] = Node(value, {})
            else:
                self._trail.append((guess, reply))
                nodes[reply] = self.node(value)
                self._trail.pop()
        return nodes

    def _reply(self, key: str) -> Reply:
        kind = self._rules.reply_kind
        reply = kind.read(key)
        # Each reply has one spelling, so that two keys cannot mean the same.
        if reply is None or kind.text(reply, ",") != key:
            example = kind.example.replace(" ", ",")
            raise self._error(f"{quoted(key)} is not a reply, such as '{example}'.")
        self._replies[key] = reply
        return reply

    def _error(self, problem: str) -> StrategyFileError:
        trail = [(quoted(guess)[1:-1], reply) for guess, reply in self._trail]
        return StrategyFileError(f"{place(self._rules, trail)}, {problem}")
