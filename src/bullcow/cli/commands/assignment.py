"""`bullcow assignment`."""

from pathlib import Path

import click

from bullcow.cli.flags import (
    RuleOptions,
    command,
    option,
    with_rule_flags,
)
from bullcow.rules import Rules


@command
@click.argument("folder", type=Path, help="A new folder for the files.")
@option("--rubric FILE", "Your own rubric, in place of the usual one.")
@with_rule_flags
def assignment(options: RuleOptions, folder: Path, rubric: str | None) -> None:
    """Write out an assignment: starters, a rubric, and an autograder for Gradescope.

    Example: bullcow assignment week3 --game pegs
    """
    from bullcow.grader.marks.rubric import read_rubric
    from bullcow.lab.handout import work_flags, write_assignment
    from bullcow.notation.flags import rule_flags

    rules = Rules(**options)
    criteria = [] if rubric is None else read_rubric(rubric)
    write_assignment(folder, rules, criteria)
    print(f"""\
Wrote the assignment for {rules.describe()}, in {folder}:
  handout         for the students: the task, starters and the rubric
  rubric.toml     the marks
  gradescope.zip  an autograder to upload to Gradescope

To mark what they hand in:
  bullcow grade {rule_flags(rules)} {work_flags(criteria)} --each submissions.zip \
--rubric "{folder / "rubric.toml"}" --csv marks.csv""")
