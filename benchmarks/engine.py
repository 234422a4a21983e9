"""The engine beside its peers: python -m benchmarks.engine --mmstrat CMD --wordle CMD …"""

import argparse
import json
import shlex
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import BULLCOW, median_run, run
from bullcow import Rules

WORDLE = "optimal --replies marks --words {secrets} --guess-words {guesses} --first"

# Our arguments, the peer, and the peer's arguments.
JOBS = {
    "4x6": ("optimal --game pegs", "mmstrat", "-S -q -r p4c6r -s optimal"),
    "4x7": ("optimal --game pegs --symbols 7", "mmstrat", "-S -q -r p4c7r -s optimal"),
    "4of10": ("optimal", "mmstrat", "-S -q -r p4c10n -s optimal"),
    "6of10": ("most-parts --length 6", "mmstrat", "-S -q -r p6c10n -s parts"),
    "5x8": ("knuth --game pegs --length 5 --symbols 8 --first 11223", "mastermind", ""),
    "salet": (f"{WORDLE} salet", "wordle", "-a {guesses} -h {secrets} -w salet"),
    "raise": (f"{WORDLE} raise", "wordle", "-a {guesses} -h {secrets} -w raise"),
    "marks": ("optimal --replies marks", "wordle", "-a {codes} -h {codes} -w abcdz"),
}
LONG_PROOF = "optimal --game pegs --length 5 --symbols 6"


def ours(arguments: str, jobs: int = 1) -> list[str]:
    return [*BULLCOW, "strategy", *shlex.split(arguments), "--fresh", "--json", "--jobs", str(jobs)]


def compare(name: str, given: dict[str, str]) -> None:
    arguments, peer, peer_arguments = JOBS[name]
    files = {key: shlex.quote(given[key] or "") for key in ("secrets", "guesses", "codes")}
    if "{secrets}" in arguments and not (given["secrets"] and given["guesses"]):
        print(f"{name}: needs --secrets and --guesses")
        return
    mine = median_run(ours(arguments.format(**files)), 3)
    total = json.loads(mine.output)["total"]
    line = f"{name}: total {total}, {mine.cpu:.2f} s, {mine.megabytes:.0f} MB"
    if command := shlex.split(given[peer] or ""):
        theirs = run([*command, *shlex.split(peer_arguments.format(**files))])
        line += f"; {peer} {theirs.cpu:.2f} s, ratio {theirs.cpu / mine.cpu:.2f}"
    print(line, flush=True)


def scale() -> None:
    one, two = run(ours(LONG_PROOF)), run(ours(LONG_PROOF, 2))
    totals = {json.loads(done.output)["total"] for done in (one, two)}
    print(f"5x6: totals {totals}, one job {one.wall:.1f} s, two {two.wall:.1f} s", end=", ")
    print(f"ratio {one.wall / two.wall:.2f}, {two.megabytes:.0f} MB")


def write_codes_as_words(path: Path) -> str:
    """A Wordle solver takes 4 of 10 as words with a fifth letter that never changes."""
    words = ("".join("abcdefghij"[digit] for digit in code) for code in Rules().each_secret())
    path.write_text("".join(f"{word}z\n" for word in words))
    return str(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mmstrat", help="the command that runs mmstrat")
    parser.add_argument("--mastermind", help="one that plays 5x8 by Knuth's rule, from 11223")
    parser.add_argument("--wordle", help="one that runs Alex Selby's wordle")
    parser.add_argument("--secrets", help="Wordle's original list of answers")
    parser.add_argument("--guesses", help="its list of allowed words")
    parser.add_argument("--only", nargs="+", choices=[*JOBS, "jobs"], default=[*JOBS, "jobs"])
    arguments = parser.parse_args()
    run(ours("knuth --length 2"))  # compile the kernels, if they are not cached
    with TemporaryDirectory() as folder:
        made = {"codes": write_codes_as_words(Path(folder, "codes"))}
        for name in arguments.only:
            if name == "jobs":
                scale()
            else:
                compare(name, vars(arguments) | made)


if __name__ == "__main__":
    main()
