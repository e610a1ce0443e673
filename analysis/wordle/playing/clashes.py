"""New games that cannot be right beside stored ones, and replacing those without losing them."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from analysis.plumbing.saves import Games
from analysis.wordle.playing.journal_file import PUZZLE_NUMBER, Record, are_one, key_of

_MOST_NAMED = 5


@dataclass(frozen=True)
class Clash:
    game: Record
    rivals: Games
    """The stored games that are another result for its puzzle, or its guesses on another day."""


def clashes(games: Games, records: list[Record]) -> list[Clash]:
    """Return a clash for each of the `records` that has rivals and is not stored yet."""
    by_claim: dict[object, Games] = defaultdict(dict)
    for key, stored in games.items():
        for claim in _claims(stored):
            by_claim[claim][key] = stored
    found = []
    for game in records:
        rivals = {key: x for claim in _claims(game) for key, x in by_claim[claim].items()}
        if rivals and not any(are_one(stored, game) for stored in rivals.values()):
            found.append(Clash(game, rivals))
    return found


def clashes_in_words(found: list[Clash]) -> str:
    """Say what the journal has, like "another game for 2026-01-31, Wördl 298"."""
    results: list[Record] = []
    repeats: list[Record] = []
    for clash in found:
        for rival in clash.rivals.values():
            is_a_result = _puzzle_of(rival) == _puzzle_of(clash.game)
            (results if is_a_result else repeats).append(rival)
    kinds = {"another game for": results, "the same guesses on": repeats}
    return ", and ".join(f"{kind} {_puzzles(games)}" for kind, games in kinds.items() if games)


def counted_twice(games: Games, records: list[Record]) -> str:
    """Say which of the `records` clash with other stored games, like `clashes_in_words`; or ""."""
    counts = Counter(claim for game in games.values() for claim in _claims(game))
    clashing = [game for game in records if any(counts[claim] > 1 for claim in _claims(game))]
    if results := [game for game in clashing if counts[_puzzle_of(game)] > 1]:
        return f"more than one game for {_puzzles(results)}"
    return f"the guesses of {_puzzles(clashing)} on another day too" if clashing else ""


def replacing(games: Games, records: list[Record]) -> list[Record]:
    """Take the rivals out of `games`, and return the records with those under `replaced`."""
    taken = list(records)
    for clash in clashes(games, records):
        rivals = [games.pop(key) for key in clash.rivals if key in games]
        replaced = [each for rival in rivals for each in _unpacked(rival)]
        if replaced:
            taken[taken.index(clash.game)] = {**clash.game, "replaced": replaced}
    return taken


def bring_back(games: Games, key: str) -> None:
    """Put the games that one has replaced back among the `games`, beside it."""
    for game in _unpacked(games.pop(key)):
        games.setdefault(key_of(game), game)


def _unpacked(game: Record) -> list[Record]:
    """Return the games that one has replaced, and then that game by itself."""
    alone = {name: value for name, value in game.items() if name != "replaced"}
    return [*game.get("replaced", []), alone]


def _puzzles(games: list[Record]) -> str:
    names = list(dict.fromkeys(game["title"].title() or game["day"] for game in games))
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def _claims(game: Record) -> list[object]:
    """Return what no other game should share with this one."""
    claims = [puzzle] if (puzzle := _puzzle_of(game)) else []
    if game["day"] and game["guesses"] and not game["title"]:
        claims.append((game["language"], "guesses", *game["guesses"]))
    return claims


def _puzzle_of(game: Record) -> object:
    """Return what tells a game's puzzle from all others, or None for a game such as practice."""
    if PUZZLE_NUMBER.search(game["title"]):
        return game["language"], game["title"]
    if game["day"] and not game["title"]:
        return game["language"], game["day"], len(game["colours"][0])
    return None
