"""From a file's bytes to its text."""

import re

import chardet

from analysis.plumbing.errors import InputError, argument_error
from analysis.plumbing.notices import notify

EIGHT_BIT = (
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255"),
    *("cp866", "cp850", "mac-roman", "iso8859-2"),
)
"""Those that programs save today. KOI8's small letters have the bytes of cp1251's capitals."""
_SURE = "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32"
"""No other text is valid in these by chance. The last three begin with a byte-order mark."""
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_HTML = re.compile(r"\W*?<(!doctype|!--|\?xml|(html|head|body|title|meta|h1|div|p)\b)", re.I)
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_NOT_TEXT = "This is not text. Save the list as text, CSV, JSON or .xlsx."
_ADVICE = "Or pass the right `encoding=`."


def looks_like_html(text: str) -> bool:
    return bool(_HTML.match(text[:2000]))


def encoding_of(data: bytes) -> str | None:
    """Return the likeliest encoding, or None if the bytes are not text."""
    allowed = *_SURE, "utf-16-le", "utf-16-be", *EIGHT_BIT
    found = chardet.detect(
        data, max_bytes=len(data) + 1, compat_names=False, include_encodings=allowed
    )
    return found["encoding"]


def decode(data: bytes, encoding: str | None) -> str:
    chosen = encoding or encoding_of(data)
    if chosen is None:
        raise InputError(_NOT_TEXT, in_code=_ADVICE, option="encoding")
    try:
        text = data.decode(chosen).rstrip("\x1a")
    except (LookupError, TypeError):
        raise argument_error("encoding", f"must name a text encoding, not {chosen!r}.") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        problem = f"Line {line} is not valid {chosen}. Mend the file."
        raise InputError(problem, in_code=_ADVICE, option="encoding") from None
    if _CONTROL.search(text):
        raise InputError(_NOT_TEXT, in_code=_ADVICE, option="encoding")
    if not encoding and chosen not in _SURE and (examples := _telling_words(text)):
        notify(
            f"The file is not UTF-8. It was read as {chosen}, which gives {examples}. "
            "If that looks wrong, save it as UTF-8.",
            _ADVICE,
            option="encoding",
        )
    return text.lstrip("\ufeff")


def _telling_words(text: str) -> str:
    """Return the first few words that another encoding would spell differently."""
    first = _NOT_ASCII.search(text)
    start = max(0, first.start() - 40) if first else len(text)
    words = re.split(r"[\s,;|\"]+", text[start : start + 5000])
    return ", ".join([repr(word[:40]) for word in words if not word.isascii()][:3])
