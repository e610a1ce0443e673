"""From plain text, CSV and Hunspell files to rows of cells."""

import csv
import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import Any

from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import notify
from analysis.words.importing import limits
from analysis.words.importing.counts import Cell, is_number
from analysis.words.spelling import MAX_WORD_LENGTH

Row = list[Cell]
SAMPLE_ROWS = 1000

_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
# Not comments: a quoted "#tag", and a header whose first column is called #.
COMMENT = re.compile(r'#(?![,;|]|\t.*\t)|"#\s|//')
_REMARK = re.compile(r"(?<=\s)#(\s.*)?$")
_STEM = re.compile(r"((?:\\/|[^/\t])*?)(?:/|\t|\s+\w\w:|$)")
_QUOTED = re.compile('"[^"]+"')
_LONE_QUOTE = re.compile(r'(?<![^\t])"([^\t]*(?=\t)|(?<=\t")$)')
_FIRST_CELL = re.compile(r'("[^"]*"|\S+) ?[\t;|,]')
_TO_COUNT = "To count the words of a text, use count_words, figures --text or LetterExplorer."
_MAX_LINE = 1_000_000


def text_lines(text: str) -> Iterator[str]:
    """The lines that are neither blank nor comments, with their ends."""
    text = _LINE_END.sub("\n", text)
    if text.count("\n") > limits.MAX_LINES:
        raise InputError(f"The file is over the limit of {limits.MAX_LINES:,} lines. Split it.")
    for match in re.finditer(r"[^\n]+", text):
        line = match[0]
        bare = line.strip()
        if len(line) > _MAX_LINE:
            raise InputError(
                f"A line is over the limit of {_MAX_LINE:,} characters (and a word may have "
                f"{MAX_WORD_LENGTH}). Put each word on a line of its own."
            )
        if bare and not (bare[0] in '#/"' and COMMENT.match(bare)):
            yield line


def delimited_rows(text: str, delimiter: str | None) -> Iterator[Row]:
    """One word a line, `word count` lines, CSV or TSV."""
    lines = text_lines(text)
    sample = list(islice(lines, SAMPLE_ROWS))
    if sample and re.fullmatch("sep=.", sample[0]):  # Excel's own note of the delimiter.
        declared = sample.pop(0)[-1]
        delimiter = delimiter or declared
    if delimiter is None and _is_prose(sample):
        raise InputError(f"This is running text, and not a list of words. {_TO_COUNT}")
    if delimiter == "\n":
        return _line_rows(chain(sample, lines), keep_whole=True)
    delimiter = delimiter or _delimiter([_REMARK.sub("", line[:2000]).strip() for line in sample])
    lines = chain(sample, lines)
    if delimiter == " " and _has_free_text(sample):
        notify(
            f"Took the first word of each line, and not running text. {_TO_COUNT}",
            "Pass `delimiter=` if that is not the word.",
        )
        return ([cell.strip(": ") for cell in line.split(None, 1)] for line in lines)
    if delimiter == " ":
        return map(_split_on_spaces, lines)
    if delimiter == "\n":
        return _line_rows(lines, keep_whole=False)
    return _csv_rows(lines, delimiter)


def is_hunspell(text: str) -> bool:
    """A count of stems, then stems, some with /FLAGS."""
    first, *rest = [*islice(text_lines(text[:20_000]), 100), ""]
    return first.strip().isdecimal() and any("/" in line for line in rest)


def hunspell_rows(text: str) -> Iterator[Row]:
    for number, line in enumerate(text_lines(text)):
        stem = _STEM.match(line[: 2 * MAX_WORD_LENGTH])
        if stem and not (number == 0 and line.split()[0].isdecimal()):
            yield [stem[1].replace("\\/", "/").strip()]


def _delimiter(sample: list[str]) -> str:
    body = sample[min(len(sample) // 2, 20) :]  # Titles stand at the top.

    def mostly(test: Callable[[str], bool]) -> bool:
        return 2 * sum(map(test, body)) > len(body)

    if not mostly(lambda line: bool(_FIRST_CELL.match(line))) and _has_free_text(body):
        return " "
    for mark in "\t;|":
        if mostly(lambda line: mark in re.sub('"[^"]*"', "", line)):  # noqa: B023
            # Tabs used like spaces (doubled, or mixed with them) do not mark out columns.
            ragged = mark == "\t" and all(len(line.split()) == 2 for line in body)
            aligned = len({line.count("\t") for line in body}) == 1
            return " " if ragged and not aligned else mark
    if mostly(lambda line: is_number(line.partition(":")[2].strip())):
        return ":"
    if mostly(lambda line: "," in line and not _commas_are_in_counts(line)):
        return ","
    return " " if mostly(lambda line: len(re.sub('"[^"]*"', "x", line).split()) > 1) else "\n"


def _is_prose(sample: list[str]) -> bool:
    """Whether the lines are sentences, and not each a headword with notes or columns beside it."""
    lines = [line[:2000] for line in sample[:200]]
    tokens = " ".join(lines).lower().split()
    punctuated = sum(token[-1] in ",.;!?" for token in tokens)
    are_sentences = len(tokens) >= 5 * len(lines) and 0 < punctuated < len(tokens) / 2
    if not are_sentences or len(set(tokens)) == len(tokens):
        return False
    have_columns = 2 * sum(bool(_FIRST_CELL.match(line)) for line in lines) > len(lines)
    heads = {line.split()[0].lower() for line in lines if line.strip()}
    have_headwords = len(heads) >= max(2, 0.9 * len(lines)) and _has_free_text(lines)
    return not (have_columns or have_headwords)


def _has_free_text(sample: list[str]) -> bool:
    """Whether most lines are a word and then prose about it, which is no list of words itself."""

    def is_entry(line: str) -> bool:
        head, *rest = line[:2000].split()
        if (
            len(rest) < 2
            or not head.rstrip(":").isalpha()
            or any(map(is_number, (rest[0], rest[-1])))
        ):
            return False
        text = "".join(rest)
        return (head.isupper() and not text.isupper()) or not text.replace(",", "").isalpha()

    return 2 * sum(map(is_entry, filter(lambda line: line[:2000].strip(), sample))) > len(sample)


def _commas_are_in_counts(line: str) -> bool:
    cells = _split_on_spaces(line)
    return len(cells) > 1 and all(is_number(cell) or "," not in str(cell) for cell in cells)


def _split_on_spaces(line: str) -> Row:
    cells: list[Any] = (_REMARK.sub("", line) if "#" in line else line).split()
    if '"' in line:
        cells = [cell[1:-1] if _QUOTED.fullmatch(cell) else cell for cell in cells]
    if len(cells) > 2:  # The spaces may be inside a count or a phrase.
        for word, count in (cells[0], " ".join(cells[1:])), (cells[-1], " ".join(cells[:-1])):
            if is_number(count):
                return [word, count] if word is cells[0] else [count, word]
    return cells


def _line_rows(lines: Iterator[str], *, keep_whole: bool) -> Iterator[Row]:
    """Read one entry from each line. One in quotes is always kept whole, like "catch 22"."""
    for line in lines:
        word = (_REMARK.sub("", line) if "#" in line else line).strip().rstrip(",;")
        quoted = len(word) > 1 and word[0] == word[-1] == '"'
        if quoted:
            word = word[1:-1].replace('""', '"').strip()
        if word:
            yield [word] if quoted or keep_whole else _lone_cells(word)


def _csv_rows(lines: Iterator[str], delimiter: str) -> Iterator[Row]:
    if delimiter == "\t":
        lines = map(_with_lone_quote_escaped, lines)
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            if any("\n" in cell for cell in row) and _runs_on(row, delimiter):
                raise csv.Error(f"a quote opened near {row[0][:30]!r} is not closed on its line")
            yield [cell.strip() for cell in row]
    except csv.Error as error:
        raise InputError(f"The file is not valid CSV: {error}. Mend it.") from None


def _with_lone_quote_escaped(line: str) -> str:
    """A corpus's list of tokens, which quotes nothing, has the quotation mark as one of them."""
    return _LONE_QUOTE.sub(r'"""\1"', line) if line.count('"') == 1 else line


def _lone_cells(line: str) -> Row:
    """A line among lone words. One with a count is split, so that the mixture is noticed."""
    if line.isalpha():
        return [line]
    for cells in _split_on_spaces(line), re.split("[,;\t] *", line, maxsplit=1):
        if len(cells) == 2 and is_number(cells[0]) != is_number(cells[1]):
            return list(cells)
    return [line]


def _runs_on(row: list[str], delimiter: str) -> bool:
    """Whether a quoted cell has swallowed later rows, rather than holding a note's line break."""
    broken = [cell for cell in row if "\n" in cell]
    return any(cell.endswith("\n") or delimiter in cell.partition("\n")[0] for cell in broken)
