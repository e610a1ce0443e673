"""The bags of letters that a person has had in the solver, so that a new puzzle loses none."""

from dataclasses import dataclass, field
from typing import Any

from analysis.words import normalise

Bag = dict[str, str]
"""The `letters` and the fixed `rows`, as they were typed."""

_MOST_OF_A_KIND = 20


@dataclass
class EarlierBags:
    """A bag is a puzzle if we made its letters, in whatever order they stand. Others are typed."""

    bags: list[Bag] = field(default_factory=list)
    """Those that were replaced, the latest last."""
    themes: dict[str, str] = field(default_factory=dict)
    """The theme word of each puzzle, or "", by the puzzle's letters in sorted order."""

    def theme_of(self, letters: str) -> str:
        return self.themes.get(_in_order(letters), "")

    def of_kind(self, *, puzzles: bool) -> list[Bag]:
        return [bag for bag in self.bags if (_in_order(bag["letters"]) in self.themes) == puzzles]

    def make_room(self, bag: Bag, puzzle: str, theme: str) -> None:
        """Keep a bag whose place a new `puzzle` takes."""
        if bag["letters"].strip():
            self.bags = [*(other for other in self.bags if other != bag), bag]
        kinds = self.of_kind(puzzles=False), self.of_kind(puzzles=True)
        self.bags = [bag for kind in kinds for bag in kind[-_MOST_OF_A_KIND:]]
        kept = {_in_order(bag["letters"]) for bag in self.bags}
        self.themes = {letters: x for letters, x in self.themes.items() if letters in kept}
        self.themes[_in_order(puzzle)] = theme

    def swap(self, bag: Bag, *, puzzles: bool) -> Bag:
        """Return the latest bag of a kind. The one on show goes to the back of the queue."""
        wanted = next(reversed(self.of_kind(puzzles=puzzles)), bag)
        others = [other for other in self.bags if other not in (wanted, bag)]
        is_worth_keeping = bag["letters"].strip() and bag != wanted
        self.bags = [bag, *others] if is_worth_keeping else others
        return wanted

    def saved(self) -> dict[str, Any]:
        return {"bags": list(self.bags), "themes": dict(self.themes)} if self.themes else {}

    @classmethod
    def read(cls, saved: dict[str, Any]) -> "EarlierBags":
        if "themes" not in saved:
            saved = _migrated(saved)
        bags = [{"letters": str(x["letters"]), "rows": str(x["rows"])} for x in saved["bags"]]
        return cls(bags, {letters: str(theme) for letters, theme in saved["themes"].items()})


def _migrated(saved: dict[str, Any]) -> dict[str, Any]:
    """An older save has one `replaced` bag with its `puzzle`, and one `themed` puzzle."""
    replaced = saved.get("replaced", {})
    themes = {_in_order(replaced["puzzle"]): ""} if "puzzle" in replaced else {}
    if "themed" in saved:
        theme, letters = saved["themed"]
        themes[_in_order(letters)] = theme
    return {"bags": [replaced] if "letters" in replaced else [], "themes": themes}


def _in_order(letters: str) -> str:
    return "".join(sorted(filter(str.isalpha, normalise(letters))))
