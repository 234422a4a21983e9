"""The dot product: the sum of the products of matching positions."""

import re
from collections.abc import Mapping
from operator import mul
from typing import Any

from bullcow.messages import _
from bullcow.rules.errors import InputError
from bullcow.rules.games.codes.kind import CodeKind
from bullcow.rules.games.replies.kind import ReplyKind
from bullcow.rules.numbers import to_int
from bullcow.rules.options import Code, Options, Reply


class Product(ReplyKind):
    name, fields, example = "product", ("dot",), "24"
    shows_win = renames_symbols = False

    def score(self, secret: Code, guess: Code) -> Reply:
        return (sum(map(mul, secret, guess)),)

    def count(self, rules: Options) -> int:
        return rules.length * (rules.symbols - 1) ** 2 + 3

    def words(self, codes: CodeKind, reply: Reply) -> str:
        return self.text(reply)

    def explain(self, codes: CodeKind) -> str:
        return _("The reply multiplies your guess by the secret, place by place, and adds that up.")

    def read(self, text: str) -> Reply | None:
        return (to_int(text),) if re.fullmatch(r"-?[0-9]{1,20000}", text) else None

    def json(self, reply: Reply) -> dict[str, Any]:
        """Give the product as a string, because it can be huge."""
        return {"dot": self.text(reply)}

    def from_fields(self, given: Mapping[str, Any]) -> Reply:
        product = given.get("dot")
        if type(product) is int:
            return (product,)
        if reply := isinstance(product, str) and self.read(product):
            return reply
        raise InputError("A reply in the dot game must be one whole number.")


PRODUCT = Product()
