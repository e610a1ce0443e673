"""The rows of tiles in some lines of a shared game. No row is ever passed over in silence."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

from analysis.plumbing.errors import InputError
from analysis.wordle.colours import HEARTS, SQUARES, TILES, read_colours
from analysis.words.spelling import describe

SharedRow = tuple[str | None, str]
"""The guess, if it stands beside its tiles, and the colours."""

ONE_GAME = "Paste one whole game, as it was shared."
RUN = re.compile(f"([{TILES}]+)")
_HEARTS_AFTER_SQUARES = re.compile(f"([{SQUARES}]{{3}}[^{TILES}]*)[{HEARTS}][^{SQUARES}]*$")
_WORD = re.compile(r"[\s|>!*:(–—-]{0,20}([^\W\d_]+)(?![\w#]|[\s,]+[^\W\d_])")


def rows_by_line(lines: list[str], palette: str) -> list[list[SharedRow]]:
    """From lines of `plain_text`. All the rows have one length, and there is at least one."""
    lines = [unspaced(_without_hearts_after_squares(line)) for line in lines]
    widths = frozenset(len(run) for line in lines for run in RUN.findall(line) if len(run) > 1)
    found = [_rows_on(line, widths, palette) for line in lines]
    least = 2 if widths else 1  # Beside longer rows, a lone 💚 is decoration.
    found = [[row for row in rows if len(row[1]) >= least] for rows in found]
    lengths = sorted({len(colours) for rows in found for _, colours in rows})
    if not lengths:
        raise InputError(f"The share text has no tiles. {ONE_GAME}")
    if len(lengths) > 1:
        sizes = " and ".join(map(str, lengths))
        raise InputError(f"The share text has rows of {sizes} tiles. {ONE_GAME}")
    counts = [len(rows) for rows in found if rows]
    if len(counts) > 1 and max(counts) > 1:
        raise InputError("The share text has several boards side by side. Paste one board.")
    return found


def check_palette(text: str, rows: list[SharedRow], palette: str) -> None:
    """«5 букв» shows a win in yellow. Its palette is never guessed, but it can be asked for."""
    if palette == "5bukv" or not rows:
        return
    named = re.search(r"5\s?(букв|bukv)", text, re.IGNORECASE) and not set("🟩🟧") & set(text)
    yellow_win = set(rows[-1][1]) == {"Y"} and not any("G" in colours for _, colours in rows)
    if named or (yellow_win and "⬜" in text and "⬛" in text):
        raise InputError(
            "This looks like «5 букв», where yellow is the right place. Choose those colours.",
            in_code='In code, pass `palette="5bukv"`.',
            option="palette",
        )


def unspaced(line: str) -> str:
    """Slack puts spaces between its tiles."""
    if " " in line and all(len(run) == 1 for run in RUN.findall(line)):
        return re.sub(rf"(?<=[{TILES}]) +(?=[{TILES}])", "", line)
    return line


def _without_hearts_after_squares(line: str) -> str:
    """Beside a row of squares, hearts are a cheer. A heart between squares is a tile."""
    found = _HEARTS_AFTER_SQUARES.search(line)
    return line[: found.end(1)] if found else line


@lru_cache(1000)
def _rows_on(line: str, widths: frozenset[int], palette: str) -> list[SharedRow]:
    has_row = any(len(run) in widths for run in RUN.findall(line))
    for is_symbol, chars in groupby(line, lambda char: unicodedata.category(char) == "So"):
        if is_symbol and (odd := _unknown_tile("".join(chars), widths, has_row)):
            raise InputError(
                f"The share text has the tile {describe(odd)}, whose meaning is unknown. "
                "Type the colours as letters instead."
            )
    parts = RUN.split(line)
    texts = parts[::2]
    runs = parts[1::2]
    if not runs:
        return []
    words_lead = _word_in(texts[0], len(runs[0])) and not _word_in(texts[-1], len(runs[-1]))
    beside = texts if words_lead else texts[1:]
    return [
        (_word_in(text, len(run)), read_colours(run, palette)) for run, text in zip(runs, beside)
    ]


def _unknown_tile(symbols: str, widths: frozenset[int], has_row: bool) -> str | None:
    """Another symbol is decoration only if it stands alone, or beside a whole row."""
    rest = symbols.lstrip(TILES)
    if not rest or len(symbols) == 1:
        return None
    shaped = re.search("SQUARE|CIRCLE", unicodedata.name(rest[0], ""))
    cut_short = len(symbols) in widths and len(symbols) - len(rest) not in widths
    stands_apart = has_row and rest == symbols
    return rest[0] if shaped or (cut_short and not stands_apart) or RUN.search(rest) else None


def _word_in(text: str, length: int) -> str | None:
    """A word that stands alone. Several words are a remark."""
    word = _WORD.match(text)
    return word[1] if word and len(word[1]) == length else None
