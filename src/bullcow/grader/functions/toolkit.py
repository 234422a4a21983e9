"""What a student's file can use without importing it, and the form that replies take there."""

from collections.abc import Callable
from typing import Any

from bullcow.rules import Code, Reply, Rules, codes
from bullcow.rules.space import all_secrets, guess_rules, is_searchable

History = list[tuple[str, Any]]


class Remembered(dict[Any, Any]):
    """A function's answers. Looking one up is several times quicker than any call."""

    def __init__(self, function: Callable[[Any], Any]) -> None:
        self._function = function

    def __missing__(self, key: Any) -> Any:
        value = self[key] = self._function(key)
        return value


def student_replies(rules: Rules) -> dict[Reply, Any]:
    """Each reply as a function sees it: (1, 2) for two fields, and a bare value for one."""
    values = rules.reply_kind.values

    def form(reply: Reply) -> Any:
        fields = tuple(values(reply).values())
        return fields if len(fields) > 1 else fields[0]

    return Remembered(form)


def fast_score(rules: Rules) -> Callable[[str, str], Any]:
    code: dict[str, Code] = Remembered(lambda text: codes.read(rules, text))
    reply, form = rules.reply_kind.quick_scorer(), student_replies(rules)

    def score(secret: str, guess: str) -> Any:
        """The reply that `guess` would get if `secret` were the secret."""
        return form[reply(code[secret], code[guess])]

    return score


def toolkit(rules: Rules, source: str) -> dict[str, Any]:
    """Make the names that a file starts with. The long ALL_GUESSES is made only if it is used."""
    names = {"RULES": rules, "score": fast_score(rules)}
    if "ALL_GUESSES" in source and is_searchable(rules):
        names["ALL_GUESSES"] = [codes.write(rules, one) for one in all_secrets(guess_rules(rules))]
    return names
