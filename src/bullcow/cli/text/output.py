"""Printing that commands share."""

import json
from collections.abc import Mapping
from typing import Any


def print_json(fields: Mapping[str, Any]) -> None:
    print(json.dumps(fields), flush=True)


def print_answer(as_json: bool, fields: Mapping[str, Any], text: str) -> None:
    """Print a command's answer, for a program or for a person."""
    print(json.dumps(fields) if as_json else text, flush=True)
