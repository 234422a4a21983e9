"""What a search has established about the positions that it has split off."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from bullcow.engine.model.constants import IMPOSSIBLE, NO_LIMIT
from bullcow.engine.model.plan import Plan, join
from bullcow.engine.model.position import Position


@dataclass
class Facts:
    lower: int = 0
    plan: Plan | None = None
    """The best so far."""
    total: int = IMPOSSIBLE
    """That plan's cost."""
    guesses: dict[int, int] = field(default_factory=dict)
    """Lower bounds on the costs of guesses."""
    too_big: bool = False
    """Whether proving the position has outgrown a single task."""
    effort: int = 0
    """That of the last pass that improved it."""
    scouted: dict[int, int] = field(default_factory=dict)
    """The totals of guesses that were finished greedily."""

    @property
    def settled(self) -> bool:
        return self.lower >= self.total


class Knowledge:
    """The facts about each position of one search.

    Facts only ever improve, and each is true by itself. So any subset makes a checkpoint.
    """

    def __init__(self) -> None:
        self.facts: defaultdict[str, Facts] = defaultdict(Facts)
        self.unsaved: set[str] = set()

    def __getitem__(self, position: Position) -> Facts:
        facts = self.facts[position.key]
        facts.lower = facts.lower or position.floor()
        if 0 < position.width < NO_LIMIT and not facts.settled:
            sure = self[replace(position, width=NO_LIMIT)]
            facts.lower, facts.plan, facts.total = sure.lower, sure.plan, sure.total
        return facts

    def learn(
        self,
        position: Position,
        lower: int = 0,
        plan: Plan | None = None,
        guesses: Iterable[tuple[int, int]] = (),
        too_big: bool = False,
        effort: int = 0,
        scouted: Iterable[tuple[int, int]] = (),
    ) -> None:
        """Keep whatever improves on what is known."""
        facts = self[position]
        facts.lower, facts.effort = max(facts.lower, lower), max(facts.effort, effort)
        facts.too_big |= too_big
        if plan and (cost := position.cost(plan.distribution)) < facts.total:
            facts.plan, facts.total = plan, cost
            if 0 < position.width < NO_LIMIT:  # a plan fits, however narrow the search for it
                self.learn(replace(position, width=NO_LIMIT), plan=plan)
        for guess, cost in guesses:
            facts.guesses[guess] = max(cost, facts.guesses.get(guess, 0))
        if position.first in facts.guesses:
            facts.lower = max(facts.lower, facts.guesses[position.first])
        facts.scouted.update(scouted)
        self.unsaved.add(position.key)

    def join(self, position: Position, guess: int, parts: list[Position]) -> bool:
        """Put the best plans of a guess's parts together, if that makes a better plan."""
        known = [self[part] for part in parts]
        cost = position.own_cost(parts) + sum(facts.total for facts in known)
        better = cost < self[position].total
        if better:
            self.learn(position, plan=join(position, guess, (f.plan for f in known if f.plan)))
        return better

    def hand_down(self, position: Position) -> None:
        """Let the parts of a position's best plan each know their own share of it."""
        if plan := self[position].plan:
            branches = plan.branches()
            for part in position.after(plan.guess):
                self.learn(part, plan=branches[int(part.candidates[0])])
