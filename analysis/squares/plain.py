"""The search in plain Python, a row at a time. The kernel is tested and timed against it."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from analysis.squares.bag import odd_letters, read_bag, size_of
from analysis.words import Words, as_list, tiles


def backtrack(
    letters: str, words: Words, *, usable: bool = True, parity: bool = True, columns: bool = True
) -> tuple[list[tuple[str, ...]], int]:
    """Search in plain Python, and return every square of these `letters` and the rows tried.

    Each flag is a rule that prunes the search. `usable` drops the words that the letters cannot
    make. `parity` stops when too many letters with an odd count are left for the diagonal.
    `columns` stops when no word starts like some later column.

    >>> backtrack("noon", ["no", "on"])
    ([('no', 'on'), ('on', 'no')], 4)
    """
    bag = read_bag(letters)
    size, tried = size_of(bag), 0
    starting: dict[str, list[str]] = defaultdict(list)
    for word in sorted({tiles(word) for word in as_list(words) if len(word) == size}):
        if not usable or (Counter(2 * word) - bag).total() <= 1:
            for end in range(size):
                starting[word[:end]].append(word)

    def extend(rows: tuple[str, ...], left: Counter[str]) -> Iterator[tuple[str, ...]]:
        nonlocal tried
        r = len(rows)
        prefixes = ["".join(row[c] for row in rows) for c in range(r, size)]
        if r == size:
            yield rows
        elif not columns or all(prefix in starting for prefix in prefixes):
            for word in starting.get(prefixes[0], ()):
                tried += 1
                needed = Counter(word[r] + 2 * word[r + 1 :])
                if all(left[letter] >= count for letter, count in needed.items()):
                    rest = left - needed
                    if not parity or len(odd_letters(rest)) < size - r:
                        yield from extend((*rows, word), rest)

    return list(extend((), bag)), tried
