import json
import os
import subprocess
import sys

import pytest

from bullcow.cli.main import make_app
from tests.support.server import BULLCOW


def test_score(cli):
    assert cli("score", "4271", "1234").stdout == "1 bull, 2 cows\n"
    done = cli("score", "472", "100 10 1", "--game", "dot", "--allowed-guesses", "loose", "--json")
    assert json.loads(done.stdout) == {"guess": "100 10 1", "dot": "472", "win": False}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["score", "4271", "1123"], "In the guess: 1 appears twice"),
        (["score", "427", "1234"], "In the secret"),
        (["score", "4271", "1234", "--blanks"], "blanks"),
        (["play", "--max-guesses", "101"], "at most 100"),
        (["score", "4271"], "See bullcow score --help"),
        (["score", "4271", "1234", "--length", "four"], "--length"),
        (["solve", "--lenght", "4"], "--length"),
        (["scor"], "score"),
        (["verify", ""], "not the name of a file"),
    ],
)
def test_bad_input_exits_2(cli, arguments, words):
    done = cli(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr
    assert done.stderr.count("\n") == 1
    assert words in json.loads(cli(*arguments, "--json").stdout)["error"]


def test_the_flags_of_a_graded_program_are_not_ours(cli):
    done = cli("grade", "--sample", 0, "--", "solver", "--json")
    assert (done.returncode, done.stdout) == (2, "")


def test_a_code_may_start_with_a_minus(cli):
    done = cli("score", "472", "-1 2 3", "--game", "dot", "--allowed-guesses", "loose")
    assert done.stdout == "16\n"


@pytest.mark.parametrize("arguments", [["score", "4271", "1234"], ["play"], ["--help"]])
def test_a_closed_pipe_is_quiet_and_is_no_answer(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        done = subprocess.run([*BULLCOW, *arguments], stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.systems("linux")
@pytest.mark.parametrize(("streams", "status"), [("<&-", 0), (">&- <&-", 0), (">/dev/full", 2)])
def test_broken_streams_give_at_most_a_line(streams, status):
    done = subprocess.run(["sh", "-c", f'"$@" play {streams}', "", *BULLCOW], capture_output=True)
    assert (done.returncode, done.stderr.count(b"\n")) == (status, bool(status))


def test_a_seeded_game_can_be_won_and_an_illegal_guess_is_free(cli):
    secret = json.loads(cli("play", "--seed", 7, "--json").stdout)["secret"]
    done = cli("play", "--seed", 7, "--max-guesses", 1, stdin=f"1123\n\n{secret}\n")
    assert "1 appears twice" in done.stdout
    assert "You cracked it in 1 guess." in done.stdout


def test_every_command_has_an_example():
    for command in make_app().commands.values():
        assert f"Example: bullcow {command.name}" in command.help


def test_the_help_lists_a_command_s_own_flags_before_the_rules(cli):
    own, rules = cli("solve", "--help").stdout.split("\nRules:\n")
    assert ("--limit N" in own, "--length N" in own, "--length N" in rules) == (True, False, True)


def test_starting_imports_nothing_heavy():
    check = (
        "import sys, bullcow.cli.main; bullcow.cli.main.make_app(); "
        "print(*{'numba', 'numpy', 'pydantic'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", check]).strip() == b""
