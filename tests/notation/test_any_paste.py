"""Random clues in random layouts and made-up languages. True answers lead to the true clues."""

import json
from functools import cache
from random import Random

import pytest

from bullcow import AmbiguousClueError, Rules
from bullcow.notation.clues.reader import read_clues
from bullcow.rules import codes

KNOWN = [
    *(("bulls", "cows"), ("Black", "White"), ("fijas", "picas"), ("быка", "коровы")),
    *(("exact", "partial"), ("스트라이크", "볼"), ("ヒット", "ブロー"), ("touros", "vacas")),
    *(("in the right place", "in the wrong place"), ("bull(s)", "cow(s)"), ("公牛", "母牛")),
]
SCRIPTS = [
    [a + b for a in "dfgklmnpstvz" for b in "aeiouéü"],
    [a + b for a in "вгджзлмнпрст" for b in "аеиоуя"],
    [*"山川田中本木水火金土日月花草雨空"],
]
LABELS = ["", "", "{n}. ", "Guess {n}: ", "{word} {n}: ", "[12:3{n}] Sam: ", "- ", "> ", "({n}) "]
CODES = ["{}", "{}", "**{}**", "`{}`", "\x1b[1;32m{}\x1b[0m", '"{}"', "({})"]
GAPS = [" ", ": ", " -> ", " - ", "\t", " │ ", "\n", "\n\n", "\nResult: "]
OWN_COLOURS = [["pink", "black", "white", "grey", "gold", "jade"], [*"ABCDEF"]]


class Language:
    """Made-up words, and a way to say a reply in them."""

    def __init__(self, random):
        self.random, self.syllables = random, random.choice(SCRIPTS)
        self.sides = random.choice([*KNOWN, *[(self.word(3), self.word(4))] * 20])
        self.order = random.sample([0, 1], 2)
        self.term = random.choice(["{n} {word}", "{word}: {n}", "{word}={n}"])
        self.joiner = random.choice([", ", " ", " and ", f" {self.word()} "])
        self.sentence = cache(lambda *reply: self.phrase(4, 8))
        self.say = random.choice([self.counted, self.counted, self.sentence, self.zeros_left_out])

    def word(self, syllables=2):
        return "".join(self.random.choices(self.syllables, k=syllables))

    def phrase(self, least, most):
        return " ".join(self.word(3) for _ in range(self.random.randint(least, most)))

    def counted(self, *reply, keep=lambda count: True):
        sides = [side for side in self.order if keep(reply[side])] or self.order
        return self.joiner.join(self.term.format(n=reply[s], word=self.sides[s]) for s in sides)

    def zeros_left_out(self, *reply):
        return self.counted(*reply, keep=bool)


def as_lines(random, rows, language):
    label, wrap, gap = random.choice(LABELS), random.choice(CODES), random.choice(GAPS)
    word, end = language.word(), random.choice(["", "", ".", "\n"])
    for number, (code, *reply) in enumerate(rows, 1):
        start = label.format(n=number, word=word) + wrap.format(code)
        yield f"{start}{gap}{language.say(*reply)}{end}"


def reply_first(random, rows, language):
    gap = random.choice([": ", " -> ", "\n", ":\n"])
    return [f"{language.say(*reply)}{gap}{code}" for code, *reply in rows]


def wrapped(random, rows, language):
    for code, *reply in rows:
        words = language.say(*reply).split(" ")
        cut = random.randint(1, len(words))
        yield f"{code} : {' '.join(words[:cut])}\n{' '.join(words[cut:])}"


def as_paragraph(random, rows, language):
    label = random.choice(["", "Guess {}: ", "({}) "])
    clues = (
        f"{label.format(n)}{row[0]}: {language.say(*row[1:])}." for n, row in enumerate(rows, 1)
    )
    return [" ".join(clues)]


def in_boxes(random, rows, language):
    for code, *reply in rows:
        yield from code.split() if " " in code else code
        yield language.sentence(*reply)


def as_table(random, rows, language):
    order = random.sample(range(3), 3)
    start, between, end = random.choice(
        [("", ",", ""), ("", ";", ";;"), ("", "\t", ""), ("| ", " | ", " |"), ("│ ", " │ ", " │")]
    )
    numbered, is_nameless = random.random() < 0.3, random.random() < 0.3
    if is_nameless:  # only the counts have a heading
        order, numbered = [0, *random.sample([1, 2], 2)], False
    for number, row in enumerate([(random.choice(["Guess", "Zug"]), *language.sides), *rows]):
        cells = [number or "#"] * numbered + [row[at] for at in order]
        cells = cells[1:] if is_nameless and not number else cells
        yield start + between.join(map(str, cells)) + end
        if start and not number:
            yield random.choice(["|---|---|---|", "├──────┼───┼───┤", "+------+---+---+"])


def as_records(random, rows, language):
    records = [dict(zip(("guess", *language.sides), row, strict=True)) for row in rows]
    if random.random() < 0.5:
        return [json.dumps(record, ensure_ascii=False) for record in records]
    return [json.dumps(records, indent=random.choice([None, 2]), ensure_ascii=False)]


LAYOUTS = [as_lines] * 4 + [reply_first, wrapped, as_paragraph, in_boxes, as_table, as_records]


def paste(random):
    """The true rules, the rules that the reader is given, a text and its clues."""
    rules = Rules(random.choice(["bulls", "bulls", "pegs"]), length=random.randint(3, 5))
    language, layout = Language(random), random.choice(LAYOUTS)

    def draw():
        return codes.write(rules, tuple(random.sample(codes.alphabet(rules), rules.length)))

    secret = draw()
    guesses = dict.fromkeys(draw() for _ in range(random.randint(2, 6)))
    clues = [rules.score(secret, guess) for guess in guesses]
    heading, names, gap = [], {}, random.choice(["", "", " ", "-"][: 4 - (layout is in_boxes)])
    if rules.game == "pegs" and random.random() < 0.5:
        own = random.choice(OWN_COLOURS)
        heading, names = [f"colours: {' '.join(own)}"], dict(zip("123456", own, strict=True))
        gap = gap if len(own[0]) == 1 else " "
    rows = [(gap.join(names.get(s, s) for s in c.guess), c.bulls, c.cows) for c in clues]
    title = random.choice(["", language.phrase(1, 4), "# saved by Åsa", "Played 2024-05-01"])
    stray = f"\n{language.word()}: {secret}" if secret not in guesses else ""
    ending = random.choice(["", "", language.phrase(1, 4), "What is it?", "-----", stray])
    text = "\n".join([*heading, title, *layout(random, rows, language), ending])
    is_unset = not names and not gap and random.random() < 0.3
    return rules, rules.replace(length=4) if is_unset else rules, text, clues


def true_choices(error, rules, given, clues):
    """The choices that someone who can read the text could make."""
    if given != rules:
        return [c for c in error.choices[:2] if c.get("rules") == rules.as_dict()]
    if guess := error.about.get("guess"):
        replies = [{"bulls": c.bulls, "cows": c.cows} for c in clues if c.guess == guess]
        return [c for c in error.choices if c.get("reply") in replies] or error.choices[-1:]
    return [choice for choice in error.choices if "rules" not in choice]


def fewest_questions(rules, given, text, clues, most):
    try:
        return 0 if read_clues(given, text) == clues else None
    except AmbiguousClueError as error:
        for choice in true_choices(error, rules, given, clues) if most else ():
            if (
                more := fewest_questions(rules, rules, choice["clues"], clues, most - 1)
            ) is not None:
                return more + 1
    return None


@pytest.mark.parametrize("seed", range(4))
def test_true_answers_give_the_true_clues_within_a_question_for_each_and_two_more(seed):
    random, counts = Random(seed), []
    for _ in range(120):
        rules, given, text, clues = paste(random)
        counts.append(fewest_questions(rules, given, text, clues, len(clues) + 2))
        assert counts[-1] is not None, text
    assert 5 < counts.count(0) < 100
