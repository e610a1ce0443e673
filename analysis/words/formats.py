"""From each file format to rows of cells."""

import csv
import io
import json
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import Any

from analysis.words import limits
from analysis.words.counts import Cell, is_number

Row = list[Cell]
SAMPLE_ROWS = 1000

_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
# Not comments: a quoted "#tag", and a header whose first column is called #.
_COMMENT = re.compile(r'#(?![,;|]|\t.*\t)|"#\s|//')
_REMARK = re.compile(r"\s+#(\s.*)?$")
_STEM = re.compile(r"((?:\\/|[^/\t])*?)(?:/|\t|\s+\w\w:|$)")
_QUOTED = re.compile('"[^"]+"')
_MAX_LINE = 1_000_000


def text_lines(text: str) -> Iterator[str]:
    """The lines that are neither blank nor comments, with their ends."""
    text = _LINE_END.sub("\n", text)
    if text.count("\n") > limits.MAX_LINES:
        raise ValueError(f"The file is over the limit of {limits.MAX_LINES:,} lines. Split it.")
    for match in re.finditer(r"[^\n]+", text):
        line = match[0]
        bare = line.strip()
        if len(line) > _MAX_LINE:
            raise ValueError(
                f"A line is over the limit of {_MAX_LINE:,} characters (and a word may have "
                f"{limits.MAX_WORD_LENGTH}). Put each word on a line of its own."
            )
        if bare and not (bare[0] in '#/"' and _COMMENT.match(bare)):
            yield line


def delimited_rows(text: str, delimiter: str | None) -> Iterator[Row]:
    """One word a line, `word count` lines, CSV or TSV."""
    lines = text_lines(text)
    sample = list(islice(lines, SAMPLE_ROWS))
    if sample and re.fullmatch("sep=.", sample[0]):  # Excel's own note of the delimiter.
        declared = sample.pop(0)[-1]
        delimiter = delimiter or declared
    delimiter = delimiter or _delimiter([_REMARK.sub("", line[:2000].strip()) for line in sample])
    lines = chain(sample, lines)
    if delimiter == " ":
        return map(_split_on_spaces, lines)
    return _csv_rows(lines, delimiter)


def is_hunspell(text: str) -> bool:
    """A count of stems, then stems, some with /FLAGS."""
    first, *rest = [*islice(text_lines(text[:20_000]), 100), ""]
    return first.strip().isdecimal() and any("/" in line for line in rest)


def hunspell_rows(text: str) -> Iterator[Row]:
    for number, line in enumerate(text_lines(text)):
        stem = _STEM.match(line[: 2 * limits.MAX_WORD_LENGTH])
        if stem and not (number == 0 and line.split()[0].isdecimal()):
            yield [stem[1].replace("\\/", "/").strip()]


def json_rows(text: str) -> tuple[list[Row], bool]:
    """The rows, and whether the first is a header."""
    try:
        # Objects stay lists of pairs, so that a repeated word keeps both its counts.
        data = json.loads(text, object_pairs_hook=tuple)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"The file is not valid JSON ({error}). Mend it.") from None
    if isinstance(data, tuple):
        arrays = [(key, value) for key, value in data if isinstance(value, list)]
        if len(arrays) == 1:  # {"words": [...]}
            data = arrays[0][1]
        elif arrays and len({len(value) for _, value in arrays}) == 1:
            columns = [[key, *value] for key, value in arrays]
            return [[_json_cell(cell) for cell in row] for row in zip(*columns)], True
        else:
            return [[key, _json_count(key, value)] for key, value in data], False
    if not isinstance(data, list):
        raise ValueError("JSON must hold an array of words or a word-to-count object.")
    if data and all(isinstance(item, tuple) for item in data):
        records = [dict(item) for item in data]
        keys: Row = list(dict.fromkeys(chain.from_iterable(records[:SAMPLE_ROWS])))
        return [keys, *([_json_cell(each.get(key, "")) for key in keys] for each in records)], True
    items = (item if isinstance(item, list) else [item] for item in data)
    return [[_json_cell(cell) for cell in item] for item in items], False


def workbook_rows(data: bytes, sheet: str | None) -> list[Row]:
    import openpyxl

    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise ValueError("The file is a damaged .xlsx or zip file. Save it again.") from None
    limits.check_size(unpacked, limits.MAX_UNPACKED_BYTES, "The unpacked workbook")
    try:
        with warnings.catch_warnings(action="ignore"):  # About styles, which we do not read.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = {each.title: _sheet_rows(each) for each in book if sheet in (None, each.title)}
    except Exception as error:  # openpyxl lets its parsers' own errors through.
        raise ValueError(f"The file is not a readable .xlsx workbook ({error}).") from None
    filled = [title for title, rows in sheets.items() if rows]
    if len(filled) > 1 or not sheets:
        raise ValueError(f"Pass `sheet=`, one of {filled or book.sheetnames}.")
    return sheets[filled[0]] if filled else []


def _sheet_rows(sheet: Any) -> list[Row]:
    sheet.reset_dimensions()  # Some programs write the wrong ones.
    rows = ([_sheet_cell(cell) for cell in row] for row in sheet.iter_rows(values_only=True))
    return [row for row in rows if any(row) and not _is_comment(row)]


def _is_comment(row: Row) -> bool:
    return bool(_COMMENT.match(",".join(map(str, row)).rstrip(",")))


def _sheet_cell(value: object) -> Cell:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value
    return "" if value is None else str(value).strip()  # Excel makes the word true a boolean.


def _json_cell(value: object) -> Cell:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value
    raise ValueError(f"JSON must hold only words and counts, not {value!r:.40}.")


def _json_count(word: str, value: object) -> Cell:
    if not is_number(cell := _json_cell(value)):
        raise ValueError(f"The JSON object must map words to counts, not {word!r} to {cell!r:.40}.")
    return cell


def _delimiter(sample: list[str]) -> str:
    body = sample[min(len(sample) // 2, 20) :]  # Titles stand at the top.

    def mostly(test: Callable[[str], bool]) -> bool:
        return 2 * sum(map(test, body)) > len(body)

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


def _csv_rows(lines: Iterator[str], delimiter: str) -> Iterator[Row]:
    if delimiter == "\n":
        for line in lines:
            word = (_REMARK.sub("", line) if "#" in line else line).strip().rstrip(",;")
            quoted = len(word) > 1 and word[0] == word[-1] == '"'
            if cells := _lone_cells(word[1:-1].replace('""', '"').strip() if quoted else word):
                yield cells
        return
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            if any("\n" in cell for cell in row) and _runs_on(row, delimiter):
                raise csv.Error(f"a quote opened near {row[0][:30]!r} is not closed on its line")
            yield [cell.strip() for cell in row]
    except csv.Error as error:
        raise ValueError(f"The file is not valid CSV: {error}. Mend it.") from None


def _lone_cells(line: str) -> Row:
    """A line among lone words. One with a count is split, so that the mixture is noticed."""
    if line.isalpha():
        return [line]
    for cells in _split_on_spaces(line), re.split("[,;\t] *", line, maxsplit=1):
        if len(cells) == 2 and is_number(cells[0]) != is_number(cells[1]):
            return list(cells)
    return [line] if line else []


def _runs_on(row: list[str], delimiter: str) -> bool:
    """Whether a quoted cell has swallowed later rows, rather than holding a note's line break."""
    broken = [cell for cell in row if "\n" in cell]
    return any(cell.endswith("\n") or delimiter in cell.partition("\n")[0] for cell in broken)
