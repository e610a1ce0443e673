"""The kernel of `solve_optimal`: branch and bound over sets of answers.

A set's cost is the total number of guesses over its answers. Of n answers at most one falls to the
first guess, so the cost is at least 2n - 1. Applying that to the k groups of a guess bounds the
guess by 3n - k, or 3n - k - 1 if it could be the answer. Few guesses survive that bound, and those
that do are refuted with the cheapest bounds on their groups that suffice.
"""

from typing import NamedTuple

import numpy as np

from analysis.compiled import Array, as_int, kernel
from analysis.wordle.steps import ANY_GUESS, LetterSets, count_groups, members, narrow, partition

IMPOSSIBLE = 1 << 40
GLANCE, SCAN, SOLVE = 0, 1, 2
"""Effort: try the answers as guesses; count every guess's groups; search to the end."""

_BLOCK = 1024
_MAX_PAIRWISE = 160
_SOLVE_AT_ONCE = 12


class Search(NamedTuple):
    table: Array
    """`[answer, guess]`, where answer i is also guess i."""
    sets: LetterSets
    hard: bool
    width: int
    keys: Array
    """From `set_keys`."""
    memo: Array
    """Rows of two keys, a lower bound, and the best guess if that bound is the cost."""
    tally: Array
    """A zero for each code."""
    stop: Array


@kernel
def solve(
    search: Search, words: Array, turns: int, allowed: Array, limit: int, effort: int, only: int
) -> tuple[int, int]:
    """The cost of `words` and the guess that achieves it, or else a lower bound and -1.

    With full effort, a bound that is not the cost is at least `limit`. `allowed` is the set of
    guesses in hard mode. `only` fixes the first guess.
    """
    n, table = len(words), search.table
    lower, entry = 2 * n - 1, search.memo[0]
    first_key, second_key = 0, 0
    if only == ANY_GUESS:
        if turns < min(n, 2) or (turns == 2 and n > len(search.tally)):
            return IMPOSSIBLE, -1
        if n <= 2:
            return lower, as_int(words[0])
        first_key, second_key = _keys(search, words, min(turns, n), allowed)
        entry = search.memo[first_key & (len(search.memo) - 1)]
        if entry[0] == first_key and entry[1] == second_key:
            lower = entry[2]
            if entry[3] >= 0 or lower >= limit or effort < SOLVE:
                return lower, entry[3]
        else:
            most, guess = _best_answer(table, words, search.tally)
            if most == n or (most == n - 1 and turns > 2):
                return 3 * n - most - 1, guess
            lower = 2 * n
            if lower >= limit or effort == GLANCE:
                return lower, -1
        columns, bounds = guess_bounds(search, words, allowed)
    else:
        columns, bounds = np.full(1, only, np.int32), np.full(1, lower, np.int32)

    best, best_guess, tried = limit, -1, 0
    bound, highest = _span(bounds)
    lower = max(lower, bound)
    if turns == 2 and lower > 2 * n:
        lower = IMPOSSIBLE
    if lower < limit and (effort == SOLVE or n <= _SOLVE_AT_ONCE):
        ordered, starts = np.empty(n, np.int32), np.empty(n + 1, np.int32)
        costs, known = np.empty(n, np.int64), np.empty(n, np.bool_)
        narrowed = np.empty_like(allowed)
        while bound <= highest and max(bound, lower) < best and tried < search.width:
            for guess in guesses_at(search, words, columns, bounds, bound):
                if max(bound, lower) >= best or tried >= search.width or search.stop[0]:
                    break
                tried += 1
                groups = partition(table, words, guess, search.tally, ordered, starts)
                if only == ANY_GUESS and starts[1] == n and groups == 1:
                    continue
                total = n + 2 * starts[groups] - groups
                for group in range(groups):
                    costs[group], known[group] = 2 * (starts[group + 1] - starts[group]) - 1, False
                for stage in range(SOLVE + 1):
                    for group in range(groups):
                        if known[group] or total >= best:
                            continue
                        part = ordered[starts[group] : starts[group + 1]]
                        if search.hard and len(part) > 2:
                            narrow(search.sets, allowed, guess, table[part[0], guess], narrowed)
                        room = best - total + costs[group]
                        cost, found = solve(
                            search, part, turns - 1, narrowed, room, stage, as_int(ANY_GUESS)
                        )
                        if cost > costs[group]:
                            total += cost - costs[group]
                            costs[group] = cost
                        known[group] = found >= 0
                if total < best:
                    best, best_guess = total, as_int(guess)
            bound += 1
        lower = best if best <= n * turns else IMPOSSIBLE
    if only == ANY_GUESS:
        entry[0], entry[1], entry[2], entry[3] = first_key, second_key, lower, best_guess
    return lower, best_guess


@kernel
def guess_bounds(search: Search, words: Array, allowed: Array) -> tuple[Array, Array]:
    """The guesses that may be played, and a lower bound on the cost of each."""
    table, n = search.table, len(words)
    if not search.hard:
        columns = np.empty(0, np.int32)  # All of them.
        bounds = _group_bounds(table, words, search.tally)
        for word in words:
            bounds[word] -= 1
        return columns, bounds
    columns = members(allowed)
    if 8 * len(columns) > table.shape[1] or n > _MAX_PAIRWISE:
        every = _group_bounds(table, words, search.tally)
        bounds = np.empty(len(columns), np.int32)
        for at in range(len(columns)):
            bounds[at] = every[columns[at]]
    else:
        gathered, rows = np.empty((n, len(columns)), table.dtype), np.empty(n, np.int32)
        for i in range(n):
            rows[i], row = i, table[words[i]]
            for at in range(len(columns)):
                gathered[i, at] = row[np.uint32(columns[at])]
        bounds = _group_bounds(gathered, rows, search.tally)
    at = 0
    for word in words:  # Both are in rising order, and hard mode allows every candidate.
        while columns[at] != word:
            at += 1
        bounds[at] -= 1
    return columns, bounds


@kernel
def guesses_at(search: Search, words: Array, columns: Array, bounds: Array, bound: int) -> Array:
    """The guesses with this bound. A limited search takes those with the evenest groups first."""
    found, count = np.empty(len(bounds), np.int32), 0
    for at in range(len(bounds)):
        if bounds[at] == bound:
            found[count] = columns[at] if len(columns) else at
            count += 1
    if search.width < IMPOSSIBLE:
        pairs = np.zeros(count, np.int64)
        for at in range(count):
            for word in words:
                pairs[at] += search.tally[search.table[word, found[at]]]
                search.tally[search.table[word, found[at]]] += 1
            for word in words:
                search.tally[search.table[word, found[at]]] = 0
        for at in range(min(count, search.width)):
            least = at
            for other in range(at + 1, count):
                if (pairs[other], found[other]) < (pairs[least], found[least]):
                    least = other
            pairs[at], pairs[least] = pairs[least], pairs[at]
            found[at], found[least] = found[least], found[at]
    return found[:count]


@kernel
def _group_bounds(table: Array, rows: Array, tally: Array) -> Array:
    """3n less the number of different codes in these rows, for every column."""
    n, width = len(rows), table.shape[1]
    bounds = np.empty(width, np.int32)
    if n > _MAX_PAIRWISE:
        for column in range(width):
            bounds[column] = 3 * n - count_groups(table, rows, column, tally)
        return bounds
    # Comparing each row with those before it is n² work, but on 32 guesses at a time.
    repeats, seen = np.empty(_BLOCK, np.uint8), np.empty(_BLOCK, np.uint8)
    for start in range(0, width, _BLOCK):
        end = min(width, start + _BLOCK)
        repeats[:] = 0
        for i in range(1, n):
            row = table[rows[i], start:end]
            seen[:] = 0
            for j in range(0, i, 4):
                a, b = table[rows[j], start:end], table[rows[min(j + 1, i - 1)], start:end]
                c = table[rows[min(j + 2, i - 1)], start:end]
                d = table[rows[min(j + 3, i - 1)], start:end]
                for g in range(len(row)):
                    code = row[g]
                    seen[g] |= (code == a[g]) | (code == b[g]) | (code == c[g]) | (code == d[g])
            for g in range(len(row)):
                repeats[g] += seen[g]
        out = bounds[start:end]
        for g in range(len(out)):
            out[g] = 2 * n + repeats[g]
    return bounds


@kernel
def _best_answer(table: Array, words: Array, tally: Array) -> tuple[int, int]:
    """The most groups that one of the words makes as a guess, and that word."""
    most, best = 0, 0
    for word in words:
        groups = count_groups(table, words, as_int(word), tally)
        if groups > most:
            most, best = groups, as_int(word)
            if most == len(words):
                break
    return most, best


@kernel
def _keys(search: Search, words: Array, turns: int, allowed: Array) -> tuple[int, int]:
    first, second = turns * 0x2545F4914F6CDD1D, turns * 0x1B873593CC9E2D51
    for word in words:
        first += search.keys[word, 0]
        second += search.keys[word, 1]
    for block in allowed:
        first = (first ^ block ^ (first >> 29)) * 0x2545F4914F6CDD1D
        second = (second + block ^ (second >> 31)) * 0x5851F42D4C957F2D
    return first ^ (first >> 32), second


@kernel
def _span(values: Array) -> tuple[int, int]:
    low = high = values[0]
    for at in range(len(values)):
        low, high = min(low, values[at]), max(high, values[at])
    return as_int(low), as_int(high)
