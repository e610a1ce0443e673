"""From JSON, or the quoted strings of a program, to rows of cells."""

import json
import re
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any

from analysis.plumbing.errors import InputError
from analysis.words import suffixes
from analysis.words.importing import limits
from analysis.words.importing.columns import is_word_header
from analysis.words.importing.counts import Cell, is_number
from analysis.words.importing.formats import SAMPLE_ROWS, Row
from analysis.words.importing.unpacking import SeveralListsError, no_such_part

Table = tuple[list[Row], bool]
"""The rows, and whether the first is a header."""
Pairs = tuple[tuple[str, Any], ...]

_LIST_IN_CODE = re.compile(r"""(=|default|return)\s{0,9}[\w&!<>\[\] .(]{0,40}[\[({]\s*["'`]""")
_TOKEN = re.compile(
    r"""(?://|\#).* | /\*(?:[^*]|\*(?!/))*+
    | (?P<text> "{3}(?:[^"]|"(?!"{2}))*+"{0,3} | `[^`]*+`?
        | "(?:[^"\\\n]|\\.)*+"? | '(?:[^'\\\n]|\\.)*+'? )
    | (?P<number>\d[\w.]*+) | (?P<name>\w++) | (?P<mark>[][(){}:])""",
    re.VERBOSE,
)
_COLON = object()
_MOST_PARTS = 12
"""An object with more keys than this is data, not a wrapper round it."""


def is_json(text: str, suffix: str) -> bool:
    return suffix in suffixes.JSON or bool(re.match(r'\s*(\[\s*["\[{\]]|\{\s*["}])', text))


def is_code(text: str, suffix: str) -> bool:
    literal = re.match(r"\s*[\[{]\s*'", text) or _LIST_IN_CODE.search(text[:5000])
    return bool(suffixes.CODE.fullmatch(suffix) or (literal and suffix not in (".csv", ".tsv")))


def json_rows(text: str, part: str | None) -> Table:
    _check_items(text)
    if re.match(r"\s*\{.*\}\s*\n\{", text[:5000]):  # One record a line.
        text = f"[{','.join(filter(str.strip, text.splitlines()))}]"
    try:
        # Objects stay tuples of pairs, so that a repeated word keeps both its counts.
        return _descend(_part_of(json.loads(text, object_pairs_hook=tuple), part))
    except (json.JSONDecodeError, RecursionError, OverflowError) as error:
        raise InputError(f"The file is not valid JSON ({error}). Mend it.") from None


def code_rows(text: str, part: str | None) -> Table:
    """Brackets become lists, and those with colons objects, so that code reads like JSON."""
    _check_items(text)
    stack: list[list[Any]] = [[]]
    lists, name = dict[str, Any](), ""
    for token in _TOKEN.finditer(text):
        kind, value = token.lastgroup, token[0]
        if kind == "name" and len(stack) == 1:
            name = name if re.match(r"new|[A-Z][a-z]|[sS]tr", value) and name else value
        elif kind == "name" and text[token.end() : token.end() + 1] == ":":
            stack[-1].append(value)
        elif kind == "text":
            stack[-1].append(_unquoted(value))
        elif kind == "number" and is_number(value):
            stack[-1].append(value)
        elif value == ":":
            stack[-1].append(_COLON)
        elif value in "[({":
            stack.append([])
        elif value in "])}" and len(stack) > 1 and (node := _closed(stack.pop())):
            stack[-1].append(node)
            if len(stack) == 1:
                lists[name if name not in lists else f"{name} {len(lists)}"] = node
    if len(stack) > 1:
        raise InputError("The code is cut off: a bracket is not closed. Get the whole file.")
    lists = {name: node for name, node in lists.items() if len(node) > 1} or lists
    longest = max((each for each in stack[0] if isinstance(each, str)), key=len, default="")
    spaced = longest.replace(",", " ").split()
    if part is None and len(spaced) > max(map(len, lists.values()), default=1):
        return [[word] for word in spaced], False  # "cat dog".split()
    if len(lists) > 1 and part not in lists:
        raise SeveralListsError("code", list(lists))
    try:
        if part in lists:
            return _descend(lists[part])
        return _descend(_part_of(next(iter(lists.values()), []), part))
    except RecursionError:
        raise InputError("The code is nested too deeply. Save the words as a plain list.") from None


def _closed(items: list[Any]) -> Any:
    colons = [at for at, item in enumerate(items[:-1]) if item is _COLON and at]
    if colons:
        return tuple((str(items[at - 1]), items[at + 1]) for at in colons)
    items = [item for item in items if item is not _COLON]
    return items[0] if len(items) == 1 and isinstance(items[0], list | tuple) else items


def _unquoted(literal: str) -> str:
    text = literal.strip('"') if literal.startswith('"""') else literal[1:].removesuffix(literal[0])
    text = re.sub(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2}))", _character, text)
    return re.sub(r"\\(.)", lambda escape: " " if escape[1] in "nrt" else escape[1], text)


def _character(escape: re.Match[str]) -> str:
    return chr(int(escape[1] or escape[2], 16))


def _part_of(node: Any, part: str | None) -> Any:
    """Return the words under the key `part`, at any depth of objects."""
    if part is None:
        return node
    pairs = list(node) if isinstance(node, tuple) else []
    for key, value in pairs:  # It grows as deeper objects are met.
        if key == part and _holds_words(value):
            return value
        if isinstance(value, tuple):
            pairs.extend(value)
    raise no_such_part(part)


def _descend(node: Any) -> Table:
    """Find the table in an array, which is a list here, or an object, which is a tuple of pairs."""
    if isinstance(node, list):
        return _array_table(node)
    if not isinstance(node, tuple):
        raise InputError("JSON must hold an array of words or a word-to-count object.")
    values = [value for _, value in node]
    has_counts = _mostly(lambda value: is_number(_cell(value)), values)
    if not node or (has_counts and not any(map(_holds_words, values))):
        return [[key, _cell(value)] for key, value in node], False
    return _object_table(node)


def _array_table(items: list[Any]) -> Table:
    if items and all(isinstance(item, tuple) for item in items):
        records = [dict(item) for item in items]
        names: Row = list(dict.fromkeys(chain.from_iterable(records[:SAMPLE_ROWS])))
        return [names, *([_cell(each.get(key)) for key in names] for each in records)], True
    return [[_cell(cell) for cell in _as_array(item)] for item in items], False


def _object_table(node: Pairs) -> Table:
    """An object's words may be in its values, be its keys, or be in one of its parts."""
    keys = [key for key, _ in node]
    values = [value for _, value in node]
    parts = {key: value for key, value in node if _holds_words(value)}
    are_alike = _have_the_same_fields(values)
    if all(map(_is_record_of_a_word, values)) and (are_alike or not keys[0].isalpha()):
        return _array_table(values)
    if not _mostly(_may_be_a_word, keys):
        return _array_table([item for value in values for item in _as_array(value)])
    if len(node) > _MOST_PARTS or are_alike or not parts:
        return [[key] for key in keys], False
    return _wrapped_table(node, parts)


def _wrapped_table(node: Pairs, parts: dict[str, Any]) -> Table:
    """Read an object whose few keys name columns, or name the words beside other details."""
    columns = [[key, *value] for key, value in node if isinstance(value, list)]
    if len(columns) > 1 and len({*map(len, columns)}) == 1 and len(parts) == 1:
        return [[_cell(cell) for cell in row] for row in zip(*columns)], True
    named = [key for key in parts if is_word_header(key) or key == "data"]
    if len(parts) > 1 and (len(named) != 1 or len(columns) > 1):
        raise SeveralListsError("file", list(parts))
    return _descend(parts[(named or [*parts])[0]])


def _as_array(node: Any) -> list[Any]:
    return node if isinstance(node, list) else [node]


def _have_the_same_fields(values: list[Any]) -> bool:
    are_objects = len(values) > 1 and all(isinstance(value, tuple) for value in values)
    return are_objects and len({tuple(dict(value)) for value in values}) == 1


def _is_record_of_a_word(node: Any) -> bool:
    return isinstance(node, tuple) and any(is_word_header(key) for key, _ in node)


def _may_be_a_word(key: str) -> bool:
    """Other keys are dates, lengths or initials."""
    return len(key) > 1 and key[0].isalpha()


def _holds_words(node: Any) -> bool:
    """A list of sentences is a word's definitions, and one of numbers is counts."""
    if not isinstance(node, list):
        return isinstance(node, tuple) and bool(node)
    return _mostly(
        lambda x: (
            isinstance(x, list | tuple)
            or (isinstance(x, str) and " " not in x and not is_number(x))
        ),
        node,
    )


def _mostly(test: Callable[[Any], bool], items: Sequence[Any]) -> bool:
    return 2 * sum(map(test, items[:SAMPLE_ROWS])) > len(items[:SAMPLE_ROWS])


def _cell(value: object) -> Cell:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value
    return value.strip() if isinstance(value, str) else ""


def _check_items(text: str) -> None:
    if (items := text.count(",")) > limits.MAX_LINES:
        raise InputError(
            f"The file has {items:,} items; the limit is {limits.MAX_LINES:,}. Split it."
        )
