"""Finding the header, the words and the counts among rows of cells."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, islice

from analysis.plumbing.errors import InputError, argument_error
from analysis.plumbing.notices import notify
from analysis.words.importing.counts import Cell, is_number
from analysis.words.importing.formats import SAMPLE_ROWS, Row
from analysis.words.languages import Language
from analysis.words.spelling import normalise

Column = int | str
"""A column's position, from 0, or its header."""

_WORD_HEADER = re.compile(
    r"words?|word ?forms?|lemmas?|terms?|tokens?|слов[оа]|лемма|словоформа|wort|wörter|begriff"
    r"|answers?|solutions?|ответы?|lösung(en)?|palabras?|mots?|słow[oa]"
)
_COUNT_HEADER = re.compile(
    r"(word ?)?(counts?|freq(uency|uencies)?)|n|occurrences?|weight|ipm"
    r"|частот.*|количество|кол-во|anzahl|häufigkeit|frequenz|frecuencia|fréquence"
)
_LIKE_A_COUNT = re.compile(r"freq|count(?![ry])|occurr")
_NOT_COUNT_HEADER = re.compile(r"|#|№|no\.?|nr\.?|id|index|rank|rang|ранг|номер|length|len|year")
_RANK = re.compile(r"\b(rank|rang|ранг)")
_LIST_HEADER = re.compile(r"(first |last |full )?names?|title|city|town|имя|название|nombre|nom")
_SHORT_PHRASE = re.compile(r"[^\W\d]+(?:[ .'’-]+[^\W\d]+){1,3}")
_IN_A_TITLE = re.compile(r"(?i)word|list|letter|answer|dictionar|wort|wört|слов|спис|palabr|mots")
_TOTALS = {"total", "sum", "grand total", "итого", "всего", "summe", "gesamt"}
_MAX_TITLE_ROWS = 20


@dataclass(frozen=True)
class Choices:
    """What the caller has settled. None leaves it to be worked out."""

    header: bool | None
    word_column: Column | None
    count_column: Column | None
    language: Language | None
    tabular: bool
    """Whether the format usually has a header, so that a lone "word" on top is one."""


def words_and_counts(rows: Iterable[Row], choices: Choices) -> tuple[list[str], list[Cell] | None]:
    filled = (row for row in rows if any(row) or 0 in row)
    sample = list(islice(filled, SAMPLE_ROWS))
    if len(sample) == 1 and choices.word_column is None and not any(map(is_number, sample[0])):
        kinds = _WORD_HEADER, _COUNT_HEADER, _NOT_COUNT_HEADER
        if not all(any(kind.fullmatch(_name(cell)) for kind in kinds) for cell in sample[0]):
            # Not just a header, so all the words are on one line.
            sample = [[cell] for cell in sample[0] if cell != ""]
    start, header = _top(sample, choices)
    body = sample[start:]
    if not body:
        return [], None
    if header and len(header) == _usual_width(body) - 1 and _counts_up(body, 0):
        header = ["", *header]  # R writes no heading over its row numbers.
    word_at = _word_column(body, header, choices)
    count_at = _count_column(body, header, word_at, choices)
    width = max(len(header) if header else _usual_width(body), word_at + 1, (count_at or 0) + 1)
    words: list[str] = []
    counts: list[Cell] = []
    for row in chain(body, filled):
        if len(row) != width:
            if header and row == header:
                continue
            row = _fitted(row, width, (word_at, count_at), choices)
        elif row == header:  # Files joined end to end repeat it.
            continue
        words.append(str(row[word_at]))
        if count_at is not None:
            counts.append(row[count_at])
    return words, None if count_at is None else counts


def is_word_header(cell: Cell) -> bool:
    return bool(_WORD_HEADER.fullmatch(_name(cell)))


def is_total(word: str, count: float, others: float) -> bool:
    """Whether a last row is the sum that a spreadsheet puts under a column."""
    return (not word or word.rstrip(":") in _TOTALS) and abs(count - others) <= 1e-6 * count


def _top(sample: list[Row], choices: Choices) -> tuple[int, Row | None]:
    """Where the data starts, and the header above it if there is one."""
    if choices.header is False or not sample:
        return 0, None
    width = _usual_width(sample)
    if width == 1 and choices.header is None and _stands_out(sample, choices):
        notify(
            f"Skipped as a header: {sample[0][0]!r}.", "Pass `header=False` to read it as a word."
        )
        return 1, sample[0][:1]
    for at, row in enumerate(sample[:_MAX_TITLE_ROWS]):
        below_titles = all(_is_title(above, width) for above in sample[:at])
        if _is_named_header(row, width, below_titles, choices):
            return at + 1, row
    titles = 0
    ragged = choices.word_column is not None and len({*map(len, sample)}) > 1
    most = 0 if ragged and not any(map(is_number, sample[-1])) else _MAX_TITLE_ROWS
    while titles < min(len(sample) - 1, most) and _is_title(sample[titles], width):
        titles += 1
    if width == 1 and 2 * sum(_is_title(row, 1) for row in sample) > len(sample):
        titles = 0  # A list of phrases.
    while width == 1 and titles and _is_a_phrase_like_the_rest(sample[titles - 1], sample[titles]):
        titles -= 1
    first, rest = sample[titles], sample[titles + 1 :]
    numeric = [at for at in range(len(first)) if _is_numeric(rest, at)]
    by_name = isinstance(choices.word_column, str) or isinstance(choices.count_column, str)
    is_unlike_the_rest = (numeric and not any(map(is_number, first))) or _heads_labels(first, rest)
    has_header = choices.header or by_name or is_unlike_the_rest
    skipped = sample[: titles + bool(has_header and not choices.header and not by_name)]
    if skipped:
        shown = "; ".join(" ".join(map(str, row)).strip()[:60] for row in skipped)
        notify(
            f"Skipped as a title or header: {shown!r}.", "Pass `header=False` to read it as words."
        )
    return (titles + 1, first) if has_header else (titles, None)


def _is_a_phrase_like_the_rest(row: Row, below: Row) -> bool:
    """Whether a line with a space in it is an entry such as "New York", and not a title."""
    text = str(row[0])
    is_alike = text[:1].isupper() == str(below[0])[:1].isupper()
    return is_alike and bool(_SHORT_PHRASE.fullmatch(text)) and not _IN_A_TITLE.search(text)


def _heads_labels(first: Row, rest: list[Row]) -> bool:
    """Whether the top of a table of text is a header: it names a list, or tops repeated labels."""
    if len(first) < 2 or not rest or any(map(is_number, first)):
        return False
    columns = (Counter(_cells(rest, at)) for at in range(len(first)))
    tops_labels = any(
        heading not in column and len(column) <= column.total() / 3 and column.total() >= 6
        for heading, column in zip(first, columns)
    )
    return tops_labels or any(_LIST_HEADER.fullmatch(_name(cell)) for cell in first)


def _stands_out(sample: list[Row], choices: Choices) -> bool:
    """Whether the top of one column is a heading by its capital, over words that are not so."""
    first, *rest = (str(row[0]) for row in sample)
    if not first.istitle() or " " in first or not rest or any(word.istitle() for word in rest):
        return False
    return is_word_header(first) != choices.tabular and (len(rest) > 3 or is_word_header(first))


def _is_named_header(row: Row, width: int, below_titles: bool, choices: Choices) -> bool:
    names = [_name(cell) for cell in row]
    has_words = any(_WORD_HEADER.fullmatch(name) for name in names)
    if width == 1:
        return has_words and below_titles and (choices.tabular or bool(choices.header))
    has_counts = any(_COUNT_HEADER.fullmatch(name.partition(" ")[0]) for name in names)
    if any(map(is_number, row)) or len(row) > width + 1 or sum(map(bool, row)) < 2:
        return has_words and below_titles and choices.tabular and not any(map(is_number, row))
    return (has_words and has_counts) or (below_titles and (has_words or has_counts))


def _is_title(row: Row, width: int) -> bool:
    cells = [cell for cell in row if cell != ""]
    if width == 1:
        text = " ".join(map(str, cells))
        return len(row) == 1 and (" " in text or text.endswith(":") or is_number(text))
    wordy = len(cells) > width and sum(not is_number(cell) for cell in cells) >= width
    return wordy or (len(cells) == 1 and (len(row) == 1 or " " in str(cells[0])))


def _word_column(body: list[Row], header: Row | None, choices: Choices) -> int:
    if choices.word_column is not None:
        return _position("word_column", choices.word_column, body, header)
    named = [at for at, cell in enumerate(header or ()) if _WORD_HEADER.fullmatch(_name(cell))]
    if header and named:  # Beside a lemma, the word itself is meant.
        return min(named, key=lambda at: _name(header[at]).startswith(("lemma", "лемма")))
    letters = set(choices.language.alphabet) if choices.language else None
    variety = {}
    for at in range(_usual_width(body)):
        cells = {normalise(str(cell)) for cell in _cells(body, at)}
        if cells and not _is_numeric(body, at):
            variety[at] = sum(set(cell) <= letters if letters else cell.isalpha() for cell in cells)
    if not variety:
        raise InputError(
            "No column holds words.",
            in_code="Pass `word_column=` or `delimiter=`.",
            option="word_column",
        )
    if _are_tiles(body) and not header:
        raise InputError(
            f"Rows such as {_quoted(body[0])} spell a word tile by tile. A tile is one letter "
            "here, so SZ or CH takes two. Write each word whole, on a line of its own."
        )
    likely = [at for at in variety if variety[at] >= 0.8 * max(variety.values())]
    if len(likely) > 1:
        if not header and not any(_is_numeric(body, at) for at in range(_usual_width(body))):
            raise InputError(
                f"Rows such as {_quoted(body[0])} have several words. Put each word on a line of "
                "its own.",
                in_code="Or pass `word_column=0` for the first, or `delimiter='\\n'` for whole "
                "lines.",
                option="word_column",
            )
        notify(f"Took the words from column {likely[0]}.", "Pass `word_column=` for another.")
    return likely[0]


def _are_tiles(body: list[Row]) -> bool:
    """Whether the cells are letters, and some pairs of letters, and not words."""
    cells = [str(cell) for row in body for cell in row if cell != ""]
    are_short = all(cell.isalpha() and len(cell) <= 3 for cell in cells)
    return _usual_width(body) > 2 and are_short and sum(map(len, cells)) < 1.5 * len(cells)


def _count_column(
    body: list[Row], header: Row | None, word_at: int, choices: Choices
) -> int | None:
    if choices.count_column is False:
        return None
    if choices.count_column is not None:
        return _position("count_column", choices.count_column, body, header)
    names = _column_names(body, header, word_at)
    named = _named_count_column(body, names, word_at)
    return _numeric_column(body, names, word_at) if named is None else named


def _column_names(body: list[Row], header: Row | None, word_at: int) -> dict[int, str]:
    """Return each column's heading, with one name for all kinds of rank and of row number."""
    names = dict(enumerate(map(_name, header or ())))
    for at, name in names.items():
        if name == "n" and at < word_at and _counts_up(body, at):
            names[at] = "#"
        elif _RANK.search(name):
            names[at] = "rank"
    return names


def _named_count_column(body: list[Row], names: dict[int, str], word_at: int) -> int | None:
    named = [at for at in names if at != word_at and _COUNT_HEADER.fullmatch(names[at])]
    if len(named) == 1:
        return named[0]
    named.sort(key=lambda at: names[at] == "n")
    alike = (at for at in names if _LIKE_A_COUNT.search(names[at]) and _is_numeric(body, at))
    chosen = next(chain(named, alike), None)
    if chosen is not None:
        notify(f"Took the counts from {names[chosen]!r}.", "Pass `count_column=` for another.")
    return chosen


def _numeric_column(body: list[Row], names: dict[int, str], word_at: int) -> int | None:
    """Find the one column of numbers that are not ranks, where no heading says which it is."""
    others = (at for at in range(_usual_width(body)) if at != word_at and _is_numeric(body, at))
    numeric = [at for at in others if not _NOT_COUNT_HEADER.fullmatch(names.get(at, "?"))]
    if not numeric:
        return None
    first = numeric[0]
    if (
        len(numeric) == 1
        and len(body) >= 5
        and _counts_up(body, first)
        and (names or first < word_at)
    ):
        notify(f"Took column {first} for row numbers.", f"Pass `count_column={first}` if not.")
        return None
    if len(numeric) > 1 and first < word_at and _rises(body, first):
        numeric.remove(first)
    if len(numeric) > 1:
        raise InputError(
            f"Rows such as {_quoted(body[0])} have several numbers.",
            in_code=f"Pass `count_column=` (one of {numeric}), or put quotes round counts that "
            "contain the delimiter.",
            option="count_column",
        )
    _notify_of_the_guess(body, names, word_at, numeric[0])
    return numeric[0]


def _notify_of_the_guess(body: list[Row], names: dict[int, str], word_at: int, at: int) -> None:
    if names:
        advice = "Pass `count_column=` for another, or False for none."
        notify(f"Took the counts from {names.get(at) or at!r}.", advice)
    elif at < word_at and _only_rises(body, at):
        advice = "Pass `count_column=False` if they are labels."
        notify(f"Took the rising numbers in column {at} for counts.", advice)


def _fitted(row: Row, width: int, used: tuple[int, int | None], choices: Choices) -> Row:
    """A row of unusual width, if it can be read only one way."""
    word_at, count_at = used
    extra = [cell for cell in row[width:] if cell != ""]
    if not extra:
        return row + [""] * (width - len(row))
    is_pushed_along = word_at == width - 1 or (
        choices.count_column is False and is_number(extra[-1])
    )
    goes_on = is_pushed_along and not is_number(row[word_at + 1])
    may_be_a_phrase = goes_on and choices.word_column is None
    last_is_a_note = width - 1 not in used or (count_at is None and choices.word_column is not None)
    has_a_note = last_is_a_note and not is_number(row[max(word_at, count_at or 0) + 1])
    if not may_be_a_phrase and (has_a_note or choices.count_column is not None):
        return row
    other = "`word_column=` if the rest is a note" if may_be_a_phrase else "`count_column=`"
    raise InputError(
        f"The row {_quoted(row)} has {len(row)} cells where the others have {width}. Put quotes "
        "round a cell that contains the delimiter.",
        in_code=f"Or pass `delimiter=` ('\\n' keeps whole lines) or {other}.",
        option="delimiter",
    )


def _position(argument: str, column: Column, body: list[Row], header: Row | None) -> int:
    names = [_name(cell) for cell in header or ()]
    if isinstance(column, str) and _name(column) in names:
        return names.index(_name(column))
    width = len(names) or max(map(len, body))
    if isinstance(column, int) and 0 <= column < width:
        return column
    headers = f" or one of {header}" if header else ""
    raise argument_error(argument, f"must be from 0 to {width - 1}{headers}, not {column!r}.")


def _usual_width(rows: list[Row]) -> int:
    widths = [len(row) for row in reversed(rows)]
    return Counter(widths).most_common(1)[0][0]


def _cells(rows: list[Row], at: int) -> list[Cell]:
    return [row[at] for row in rows if at < len(row) and row[at] != ""]


def _is_numeric(rows: list[Row], at: int) -> bool:
    cells = _cells(rows, at)
    return bool(cells) and 2 * sum(map(is_number, cells)) >= len(cells)


def _counts_up(rows: list[Row], at: int) -> bool:
    cells = [str(cell) for cell in _cells(rows, at)]
    first = int(cells[0]) if cells and cells[0].isdecimal() and len(cells[0]) < 10 else 0
    return cells == [str(first + step) for step in range(len(cells))]


def _rises(rows: list[Row], at: int) -> bool:
    """Like a rank, which may skip and tie."""
    cells = [str(cell) for cell in _cells(rows, at)]
    ranks = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 10]
    return len(ranks) == len(cells) and ranks == sorted(ranks)


def _only_rises(rows: list[Row], at: int) -> bool:
    return len(rows) > 2 and _rises(rows, at) and len(set(_cells(rows, at))) == len(rows)


def _name(cell: Cell) -> str:
    return normalise(str(cell)).replace("_", " ").strip(' :"')


def _quoted(row: Row) -> str:
    return f'"{" | ".join(map(str, row)):.80}"'
