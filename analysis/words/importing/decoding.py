"""From a file's bytes to its text."""

import re
import unicodedata
from itertools import islice

import chardet

from analysis.plumbing.errors import InputError, argument_error
from analysis.plumbing.notices import notify
from analysis.words.languages import APOSTROPHE

EIGHT_BIT = (
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255"),
    *("cp866", "cp850", "mac-roman", "iso8859-2"),
)
"""Those that programs save today. KOI8's small letters have the bytes of cp1251's capitals."""
_SURE = "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32"
"""No other text is valid in these by chance. The last three begin with a byte-order mark."""
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_HTML = re.compile(r"\W*?<(!doctype|!--|\?xml|(html|head|body|title|meta|h1|div|p)\b)", re.I)
_GAP = re.compile(r"[^a-zA-Z'\x80-\U0010ffff]")
"""What ends a word in every encoding. A misread letter may have become any other character."""
_ADVICE = "Or pass the right `encoding=`."
_MOST_EXAMPLES = 60
"""More than any alphabet needs. Only Chinese or Japanese in UTF-16 would go past it."""


class NotTextError(InputError):
    """The bytes are not text in the encoding that was given, or in any."""

    def __init__(self, what_to_do: str = "Save the list as text, CSV, JSON or .xlsx.") -> None:
        super().__init__(
            f"This is not plain text. {what_to_do}", in_code=_ADVICE, option="encoding"
        )


def looks_like_html(text: str) -> bool:
    return bool(_HTML.match(text[:2000]))


def encoding_of(data: bytes, alphabet: str = "") -> str | None:
    """Return the likeliest encoding that can write the alphabet, or None if the bytes are not text.

    It need not write a letter that has a usual stand-in: ' for an apostrophe, or oe for œ.
    """
    letters = "".join(x for x in alphabet if x != APOSTROPHE and not _is_a_ligature(x))
    able = (x for x in EIGHT_BIT if len(letters.encode(x, "ignore")) == len(letters))
    allowed = *_SURE, "utf-16-le", "utf-16-be", *able
    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        compat_names=False,
        include_encodings=allowed,
        # If none fits, reading it as UTF-8 fails, and that error names the line.
        no_match_encoding="cp1252" if "cp1252" in allowed else "utf-8",
    )
    return found["encoding"]


def _is_a_ligature(letter: str) -> bool:
    return "LIGATURE" in unicodedata.name(letter, "")


def decode(data: bytes, encoding: str | None, alphabet: str = "", controls: float = 0) -> str:
    """Return a file's text. If its language is known, `alphabet` has that language's letters.

    `controls` is the greatest share of control characters that it may have and still be text.
    """
    chosen = encoding or encoding_of(data, alphabet)
    if chosen is None:
        raise NotTextError
    try:
        text = data.decode(chosen).rstrip("\x1a")
    except (LookupError, TypeError):
        raise argument_error("encoding", f"must name a text encoding, not {chosen!r}.") from None
    except UnicodeDecodeError as error:
        problem = f"Line {_line_of(error)} is not valid {chosen}. Mend the file."
        if not encoding and chosen in ("utf-8", "cp1252"):  # What chardet gives if none fits.
            able = "can write this language's alphabet" if alphabet else "programs save today"
            problem = (
                f"The file fits no encoding that {able}. Line {_line_of(error)} is not valid "
                f"{chosen}. Save the file as UTF-8, or mend that line if it is the only one."
            )
        raise InputError(problem, in_code=_ADVICE, option="encoding") from None
    if any(islice(_CONTROL.finditer(text), int(controls * len(text)), None)):
        raise NotTextError
    if not encoding and chosen not in _SURE and not text.isascii():
        _mention_encoding(data, chosen, text)
    return text.lstrip("\ufeff")


def telling_words(text: str) -> list[str]:
    """Return a word for each different character that another encoding might read otherwise.

    >>> telling_words("año niño más cañón")
    ['año', 'más', 'cañón']
    """
    places = sorted(text.find(char) for char in set(text) if not char.isascii())
    words: list[str] = []
    for place in places:
        if text[place].lower() not in "".join(words).lower():
            before = _GAP.split(text[max(0, place - 40) : place])[-1]
            words.append(before + _GAP.split(text[place : place + 40])[0])
        if len(words) == _MOST_EXAMPLES:
            break
    return words


def _mention_encoding(data: bytes, encoding: str, text: str) -> None:
    """Show enough for a person to see a misreading, or to find a stray byte in a UTF-8 file."""
    where = ""
    try:
        data.decode("utf-8")
    except UnicodeDecodeError as error:
        where = f": line {_line_of(error)} is the first that is not"
    examples = ", ".join(map(repr, telling_words(text)))
    notify(
        f"The file is not UTF-8{where}. It was read as {encoding}, which gives {examples}. "
        f"If any of that looks wrong, {'mend that line, or ' * bool(where)}save the file as UTF-8.",
        _ADVICE,
        option="encoding",
    )


def _line_of(error: UnicodeDecodeError) -> int:
    before = error.object[: error.start]
    return 1 + (before.count(b"\n") or before.count(b"\r"))
