"""Reading a word list however it was saved."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import IO
from urllib.parse import urlsplit

import pandas as pd

from analysis.plumbing import checks
from analysis.plumbing.errors import InputError, argument_error
from analysis.plumbing.notices import notify
from analysis.plumbing.progress import Progress
from analysis.words import suffixes
from analysis.words.bundled import bundled_names, bundled_table, list_names
from analysis.words.importing import formats, limits, nested
from analysis.words.importing.columns import Choices, Column, is_total, words_and_counts
from analysis.words.importing.counts import Cell, parse_counts
from analysis.words.importing.decoding import NotTextError, decode, looks_like_html
from analysis.words.importing.download import download
from analysis.words.importing.unpacking import ZIP, SeveralListsError, no_such_part, unpack
from analysis.words.importing.workbooks import workbook_rows
from analysis.words.languages import APOSTROPHE, LANGUAGES, Language, get_language
from analysis.words.spelling import MAX_WORD_LENGTH, describe, normalise_all
from analysis.words.usage import with_usage

Source = str | os.PathLike[str] | IO[bytes] | IO[str]

_TIMEOUT = 30
_STRAY_CONTROLS = 0.01
"""Old texts have a few control characters, which there only part two words."""
_SAVE_AS_TEXT = "Save the text as a .txt file in UTF-8."
_LIKE_A_WORD = re.compile(r"[^\d=:;<>{}\[\]]+")
_ESCAPED_FORMULA = re.compile(r"'+[-=+@#/]")


class MissingFileError(InputError, FileNotFoundError):
    """There is no file at the path."""


def read_words(
    source: Source,
    *,
    language: str | Language | None = None,
    encoding: str | None = None,
    delimiter: str | None = None,
    header: bool | None = None,
    word_column: Column | None = None,
    count_column: Column | None = None,
    decimal: str | None = None,
    sheet: str | None = None,
    timeout: float = _TIMEOUT,
    progress: Progress = True,
) -> pd.DataFrame:
    """Return the table of `word` and `freq` in a file, in the file's order.

    `source` is a path, a URL or an open file. Repeated words are merged and their counts are added.
    A word with no count counts once. With a `language`, words outside its alphabet are left out,
    with a warning.

    The other arguments settle what a file leaves unclear, and an error names the one that is
    needed. `encoding` is a name such as "cp1251". `delimiter` is the mark between columns, and
    `header` says whether the first row names them. `word_column` and `count_column` are a name or a
    number from 0, and `count_column=False` reads no counts. `decimal` is "." or ",". `sheet` names
    a workbook's sheet, an archive's file, or a list in JSON or source code.

    A download fails after `timeout` seconds of silence. docs/word-lists.md lists the formats.

    >>> import io
    >>> read_words(io.StringIO("Wort;Anzahl\\nEssen;1 200\\nMaße;7\\nessen;34"))
        word  freq
    0  essen  1234
    1   maße     7
    """
    spoken = None if language is None else get_language(language)
    if decimal is not None:
        checks.one_of("decimal", decimal, (".", ","))
    if delimiter is not None:
        checks.one_of("delimiter", delimiter, (",", ";", "\t", "|", ":", " ", "\n"))
    choices = Choices(header, word_column, count_column, spoken, tabular=False)
    layout = _Layout(encoding, spoken.alphabet if spoken else "", delimiter, sheet)
    entries = _entries(*_contents(source, timeout, progress), layout, choices)
    return entries.table(spoken.dotless if spoken else None, decimal, spoken)


@dataclass(frozen=True)
class _Layout:
    """What is known of how a file's bytes become rows."""

    encoding: str | None = None
    alphabet: str = ""
    delimiter: str | None = None
    sheet: str | None = None


@dataclass(frozen=True)
class Entries:
    """A file's words and counts as they are written, before their case is settled."""

    name: str
    words: list[str]
    cells: list[Cell] | None

    def table(
        self, dotless: bool | None, decimal: str | None = None, language: Language | None = None
    ) -> pd.DataFrame:
        words = normalise_all(self.words, dotless)
        if language and APOSTROPHE in language.alphabet:
            words = [*map(language.with_one_apostrophe, words)]
        totals = _merged(words, self.cells, decimal)
        if not totals:
            raise InputError(f"{self.name or 'The file'} holds no words.")
        sample = list(islice(totals, 200))
        if 10 * sum(bool(_LIKE_A_WORD.fullmatch(word)) for word in sample) < len(sample):
            notify(
                f"Hardly any entry is a word: the first is {sample[0]!r:.40}.",
                "Check `delimiter=` and `word_column=`.",
            )
        table = pd.DataFrame({"word": list(totals), "freq": list(totals.values())})
        return within_alphabet(table, language) if language else table


def entries_in(source: Source, alphabet: str) -> Entries:
    """Read a file as `read_words` does with no options, but stop before making the table.

    The `alphabet`, which may be empty, only helps to work out the encoding.
    """
    choices = Choices(None, None, None, None, tabular=False)
    return _entries(*_contents(source, _TIMEOUT, True), _Layout(alphabet=alphabet), choices)


def _entries(name: str, data: bytes | str, layout: _Layout, choices: Choices) -> Entries:
    rows, choices = _rows(name, data, layout, choices)
    words, cells = words_and_counts(rows, choices)
    if choices.tabular:  # Undo what `write_words` does to keep a word from being a formula.
        words = [word[1:] if _ESCAPED_FORMULA.match(word) else word for word in words]
    return Entries(name, words, cells)


def first_rows(
    name: str, data: bytes, encoding: str | None, delimiter: str | None, sheet: str | None
) -> list[formats.Row]:
    """The top of a file as cells, for a person to say what they are."""
    layout = _Layout(encoding, delimiter=delimiter, sheet=sheet)
    rows, _ = _rows(name, data, layout, Choices(None, None, None, None, False))
    return list(islice(filter(any, rows), 6))


def _rows(
    name: str, data: bytes | str, layout: _Layout, choices: Choices
) -> tuple[Iterable[formats.Row], Choices]:
    encoding = layout.encoding
    delimiter = layout.delimiter
    sheet = layout.sheet
    if isinstance(data, bytes):
        name, data, sheet = unpack(name, data, sheet)
        if data.startswith(ZIP):
            _refuse(
                "is for a text file, and this is a workbook", encoding=encoding, delimiter=delimiter
            )
            return workbook_rows(data, sheet), replace(choices, tabular=True)
        data = decode(data, encoding, layout.alphabet)
    else:
        _refuse("is for bytes, and this file is open as text", encoding=encoding)
    text, suffix = data.lstrip("\ufeff"), Path(name.lower()).suffix
    _check_is_plain(text)
    for is_kind, read in (nested.is_json, nested.json_rows), (nested.is_code, nested.code_rows):
        if delimiter is None and is_kind(text, suffix):
            rows, has_header = read(text, sheet)
            return rows, replace(choices, header=has_header or bool(choices.header))
    if sheet is not None:
        raise no_such_part(sheet)
    if delimiter is None and (suffix == suffixes.HUNSPELL or formats.is_hunspell(text)):
        return formats.hunspell_rows(text), replace(choices, header=False)
    tabular = suffix in (".csv", ".tsv") or text.startswith('"word"')
    return formats.delimited_rows(text, delimiter), replace(choices, tabular=tabular)


def _refuse(reason: str, **arguments: str | None) -> None:
    """Raise an error if one of these arguments was given, since it could have no effect."""
    for name, value in arguments.items():
        if value is not None:
            raise argument_error(name, f"{reason}. Leave it out.")


def named_words(name: str, language: Language, longest: int | None = None) -> pd.DataFrame:
    """A list that a `Language` names: bundled, or a UTF-8 file. `longest` is only to save time."""
    if language.game and not name:
        return language.game.words
    if name in bundled_names():
        return bundled_table(name, longest)
    return with_usage(read_words(name, language=language, encoding="utf-8"), language)


def _contents(source: Source, timeout: float, progress: Progress) -> tuple[str, bytes | str]:
    if isinstance(source, str) and source.lower().startswith(("http://", "https://")):
        return urlsplit(source).path, download(source, timeout, progress).read_bytes()
    if isinstance(source, str | os.PathLike):
        path = Path(source).expanduser()
        if not path.exists():
            hint = "For the bundled list, call load_words." if source in list_names() else ""
            raise MissingFileError(f"There is no file {os.fspath(source)!r}.", in_code=hint)
        if path.is_dir():
            raise InputError(f"{path} is a folder. Name the word file inside it.")
        limits.check_size(path.stat().st_size, limits.MAX_FILE_BYTES, f"The file {path.name}")
        with path.open("rb") as file:
            return _contents(file, timeout, progress)
    if not hasattr(source, "read"):
        raise argument_error(
            "source", f"must be a path, a URL or an open file, not {source!r:.60}."
        )
    data = limits.read_within(source, limits.MAX_FILE_BYTES, "The file")
    return Path(str(getattr(source, "name", ""))).name, data


def _merged(words: list[str], cells: list[Cell] | None, decimal: str | None) -> dict[str, float]:
    if len(longest := max(words, key=len, default="")) > MAX_WORD_LENGTH:
        raise InputError(
            f"{longest[:30]!r}... has {len(longest):,} characters, over the limit of "
            f"{MAX_WORD_LENGTH} for a word. Remove it.",
            in_code="Or pass `delimiter=`.",
            option="delimiter",
        )
    if broken := re.search("[\ud800-\udfff]", "".join(words)):
        raise InputError(f"A word has half a character, {broken[0]!a}. Mend the file.")
    counts: list[float] = [1] * len(words) if cells is None else parse_counts(cells, words, decimal)
    if cells and len(words) > 2 and is_total(words[-1], counts[-1], sum(counts) - counts[-1]):
        notify(f"Left out the last row, {counts.pop():,}, as a total.")
    totals: dict[str, float] = {}
    for word, count in zip(words, counts):
        totals[word] = totals.get(word, 0) + count
    totals.pop("", None)
    return totals


def within_alphabet(table: pd.DataFrame, language: Language) -> pd.DataFrame:
    """Leave out, with a notice, the words that have a letter of another alphabet."""
    apostrophes = "'’" if APOSTROPHE in language.alphabet else ""
    foreign = re.compile(f"[^{re.escape(language.alphabet + apostrophes)}]").search
    left_out = [word for word in table["word"].tolist() if foreign(word)]
    if not left_out:
        return table
    examples = ", ".join(
        f"{word!r} has {describe(match[0])}" for word in left_out[:3] if (match := foreign(word))
    )
    if len(left_out) == len(table):
        raise InputError(
            f"No word is in the {language.name} alphabet: {examples}.",
            in_code="Pass the right `language=` or `encoding=`.",
            option="encoding",
        )
    notify(
        f"Left out {len(left_out):,} of {len(table):,} words that are not in the "
        f"{language.name} alphabet: {examples}.",
    )
    return table[~table["word"].isin(left_out)].reset_index(drop=True)


def read_text(source: Source, encoding: str | None = None, language: str | None = None) -> str:
    """Return the running text in a file, which may be compressed, for `count_words`.

    If `language` is one of `LANGUAGES`, its alphabet helps to work out the encoding.
    """
    name, data = _contents(source, _TIMEOUT, True)
    alphabet = LANGUAGES[language].alphabet if language in LANGUAGES else ""
    if isinstance(data, bytes):
        try:
            data = decode(_lone_text(name, data), encoding, alphabet, _STRAY_CONTROLS)
        except NotTextError:
            raise NotTextError(_SAVE_AS_TEXT) from None
    _check_is_plain(data)
    return data


def _lone_text(name: str, data: bytes) -> bytes:
    try:
        content = unpack(name, data)[1]
    except SeveralListsError:
        raise InputError(
            "The archive does not hold just one text. Unpack it, and choose one."
        ) from None
    if content.startswith((ZIP, b"%PDF")):
        raise InputError(f"This is a document, such as a .docx, EPUB or PDF. {_SAVE_AS_TEXT}")
    return content


def _check_is_plain(text: str) -> None:
    if looks_like_html(text) and re.search("</|<!", text[:20_000]):
        raise InputError("The file is an HTML or XML page, not words. Save it as plain text.")
    if text.startswith(("{\\rtf", "%PDF")):
        raise InputError("The file is an RTF or PDF document. Save it as plain text.")
