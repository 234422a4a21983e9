"""How good a strategy is."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Self


@dataclass(frozen=True)
class Summary:
    """The figures that follow from how many secrets are found in 1, 2, … guesses."""

    distribution: list[int] = field(hash=False)

    @classmethod
    def of(cls, wins: Counter[int]) -> Self:
        """From how many games were won in each number of guesses."""
        return cls([wins[guesses] for guesses in range(1, max(wins, default=0) + 1)])

    @property
    def secrets(self) -> int:
        """How many secrets there are."""
        return sum(self.distribution)

    @property
    def total(self) -> int:
        """The guesses needed, added up over all secrets."""
        return sum(guesses * count for guesses, count in enumerate(self.distribution, 1))

    @property
    def worst(self) -> int:
        """The most guesses that any secret needs."""
        return len(self.distribution)

    @property
    def average(self) -> float:
        """The guesses needed for a secret drawn at random."""
        return self.total / self.secrets

    def as_dict(self) -> dict[str, Any]:
        """The figures as JSON has them."""
        return {
            "secrets": self.secrets,
            "total": self.total,
            "average": self.average,
            "worst": self.worst,
            "distribution": list(self.distribution),
        }
