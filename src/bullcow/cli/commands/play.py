"""`bullcow play`."""

from random import Random, SystemRandom
from typing import Any

from bullcow.cli.flags import (
    JSON,
    RuleOptions,
    command,
    option,
    with_rule_flags,
)
from bullcow.cli.text.dialogue import Dialogue
from bullcow.cli.text.output import print_json
from bullcow.rules import Clue, InputError, Rules
from bullcow.rules.errors import counted
from bullcow.rules.wording import clue_words


@command
@option("--seed N", "Draw the same secret every time.")
@option("--maker", "You hold the secret, and type the replies.")
@JSON
@with_rule_flags
def play(options: RuleOptions, seed: int | None, maker: bool, as_json: bool) -> None:
    """Crack the computer's secret in the terminal, or let it crack yours.

    Example: bullcow play --game pegs
    """
    from bullcow.rooms.setup import playable

    rules = playable(Rules(**options))
    dialogue = Dialogue(as_json)
    kind = rules.code_kind
    dialogue.say(f"{rules.describe()}.\n{rules.reply_kind.explain(kind)}")
    if kind.names:
        names = (f"{kind.write((s,))} {kind.symbol_name(s)}" for s in kind.alphabet(rules))
        dialogue.say(f"Colours: {', '.join(names)}.")
    if maker:
        from bullcow.cli.commands.maker import MakerGame

        result = MakerGame(rules, dialogue).play()
    else:
        result = _break_code(rules, seed, dialogue)
    if as_json:
        print_json(result)


def _break_code(rules: Rules, seed: int | None, dialogue: Dialogue) -> dict[str, Any]:
    from bullcow.rooms.setup import choose_secret

    secret = choose_secret(rules, None, SystemRandom() if seed is None else Random(seed))
    clues = _take_guesses(rules, secret, dialogue)
    won = bool(clues) and clues[-1].win
    dialogue.say(
        f"You cracked it in {counted(len(clues), 'guess', 'guesses')}."
        if won
        else f"The secret was {secret}."
    )
    return {"secret": secret, "win": won, "clues": [clue.as_dict() for clue in clues]}


def _take_guesses(rules: Rules, secret: str, dialogue: Dialogue) -> list[Clue]:
    dialogue.say("Type quit to give up.")
    clues: list[Clue] = []
    while len(clues) != rules.max_guesses and not (clues and clues[-1].win):
        text = dialogue.ask(f"Guess {len(clues) + 1} of {rules.max_guesses}: ")
        if text is None:
            break
        try:
            clues.append(rules.score(secret, text))
        except InputError as error:
            dialogue.say(f"  {error} That cost no turn.")
        else:
            dialogue.say(f"  {clues[-1].guess}: {clue_words(rules, clues[-1])}")
    return clues
