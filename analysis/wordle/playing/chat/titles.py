"""Whether the words before "Wordle" are talk ("Phew") or part of a title ("Harry Potter").

Only the puzzle's number can tell. The words are talk if it fits the daily results around it, and
they name a game of its own if it does not. If there are no such results, the game is taken for the
daily one, its header keeps the words, and `doubt_about` says so.
"""

from bisect import bisect
from collections.abc import Iterable
from dataclasses import replace

from analysis.wordle.playing.chat.headers import Header, latest_number

_NEIGHBOURS = 10
"""How many daily results on each side are compared. A chat may go on for years."""
_DAYS_APART = 30
_MOST_NAMED = 3


def settle_titles(headers: list[Header]) -> list[Header]:
    """Return a chat's headers, with the words before each "Wordle" settled where that is possible.

    >>> def titles(*games):
    ...     headers = [Header("wordle", number, lead=lead) for lead, number in games]
    ...     return [header.title for header in settle_titles(headers)]
    >>> titles(("", 900), ("phew", 901), ("harry potter", 120))
    ['wordle', 'wordle', 'harry potter wordle']
    """
    daily = {at: x.number for at, x in enumerate(headers) if x.number and _is_plainly_daily(x)}
    places = list(daily)
    numbers = list(daily.values())
    settled = list(headers)
    for at, header in enumerate(headers):
        if header.lead:
            split = bisect(places, at)
            earlier = numbers[max(0, split - _NEIGHBOURS) : split]
            later = numbers[split : split + _NEIGHBOURS]
            settled[at] = _settled(header, earlier, later)
    return settled


def settled_by(header: Header, numbers: list[int]) -> Header:
    """Return a header as it is settled by the `numbers` of the player's other daily results.

    Today's puzzle counts as one of them, since a player may have been away for months.
    """
    if not header.lead or not numbers:
        return header
    return _settled(header, [*numbers, latest_number()], [])


def as_own_game(header: Header) -> Header:
    """Return the header with the words before "Wordle" as part of its title."""
    return replace(header, title=f"{header.lead} {header.title}", lead="")


def doubt_about(headers: Iterable[Header]) -> str:
    """Say which reading was taken of the headers that nothing could settle, or return ""."""
    named = _named(x for x in headers if x.lead)
    return named and f"Took {named} for the daily Wordle, with talk before it."


def remark_on_own_games(headers: Iterable[Header]) -> str:
    """Say that `settled_by` took these headers for other games than the daily one."""
    return (
        f"Took {_named(headers)} for another game than the daily Wordle, as your journal has no "
        'number near that. If it is the daily game, delete the words before "Wordle".'
    )


def _named(headers: Iterable[Header]) -> str:
    names = list(dict.fromkeys(x.full_name.title() for x in headers))
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(f'"{name}"' for name in names[:_MOST_NAMED]) + more


def _is_plainly_daily(header: Header) -> bool:
    return header.title == "wordle" and not header.lead


def _settled(header: Header, earlier: list[int], later: list[int]) -> Header:
    number = header.number or 0
    is_near = any(abs(number - other) <= _DAYS_APART for other in earlier + later)
    is_between = bool(earlier and later) and earlier[-1] <= number <= later[0]
    if is_near or is_between:
        return replace(header, lead="")
    if earlier or later or number > latest_number():
        return as_own_game(header)
    return header
