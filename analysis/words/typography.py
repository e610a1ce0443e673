"""What a running text holds besides its words: markup, line breaks and a publisher's licence."""

import html
import re
import unicodedata
from collections.abc import Iterator

import regex

from analysis.plumbing.notices import notify

JOINT = "\u2060"
"""Unicode's word joiner. In a prepared text, it marks where a word was broken across two lines."""

_PIECE = 500_000
"""The number of characters that are worked on at a time."""
_LONGEST_MARKUP = 5000
_MARKUP = regex.compile(
    r"""
    < (?! (?<=<<) \w+ >> )                          # A tag, but not the quotation <<Oui>>
    /? (?P<name> [a-zA-Z][\w.:-]* )
    (?: \s+ [\w:-]+ \s*=\s* (?: "[^"<]*" | '[^'<]*' | [^\s<>]+ ) )* \s* /? >
    | < (?: [vV] | lang | LANG ) (?:\.[\w.]+)? [ ] [^<>\r\n]{1,80} >  # A speaker: <v Anna>
    | < \d+ : [\d:.]+ >                             # The time of one word: <00:01.500>
    | \{ \\ [^{}\r\n]{1,200} \}                     # A subtitle's style: {\an8}
    | \{ (?: /? [ibusIBUS] | [ycfspYCFSP] : [^{}\r\n]{1,80} ) \}  # Older styles: {i} and {y:i}
    | (?P<new_line> \\N ) (?<! \b [A-Z] : \\ \S{1,200} )  # But not in the path C:\New
    | --> [ ]+ \d+ : [\d:.,]+ (?: [ ]+ \w+ : \S+ )* # Its place: --> 00:04.000 align:start
    | \x1b \[ [\d;]* m                              # A terminal's colour.
    | (?P<entity> & \#? \w{1,30} ; )                # &eacute;
    """,
    regex.VERBOSE,
)
_IN_A_NAME = r"\p{Latin}\p{Cyrillic}\p{Greek}0-9"
"""Not the scripts that put no space between an address and the next word."""
_HOST = rf"[{_IN_A_NAME}-]{{1,64}} (?: \. [{_IN_A_NAME}-]{{1,64}} ){{0,9}}"
_ADDRESS = regex.compile(
    rf"""
    (?<! [{_IN_A_NAME}] ) (?i: https?:// | ftp:// | www\. ) {_HOST}  # Of a web page,
    (?: [:/?\#] [{_IN_A_NAME}_.~:/?\#@!$&*+;=%(-]{{0,2000}} )?       # with its path.
    | (?<! [{_IN_A_NAME}_.+-] ) [{_IN_A_NAME}_.+-]{{1,64}} @ [a-zA-Z0-9-]{{1,64}} \. {_HOST}
    """,
    regex.VERBOSE,
)
_PARTING_TAG = re.compile("br|p|div|li|t[dhr]|h[1-6r]", re.IGNORECASE)
_HYPHEN = r"[-\u2010\u2011\u00ad¬\ufffe]"
"""Scanned books have ¬. Chrome's PDF engine writes U+FFFE for a hyphen and the line's end."""
_BROKEN_WORD = regex.compile(
    rf"""
    {_HYPHEN} (?<= [\p{{L}}\p{{M}}] . )
    (?! (?<= \p{{Ll}}\p{{M}}* . ) \s* \p{{Lu}} )    # Jean-Paul keeps its hyphen.
    (?: \h{{0,80}} (?: \r\n | [\r\n\x85\u2028] ) \h{{0,80}}
      | [^\S\f]{{0,80}} \f \s{{0,80}}               # Blank lines may stand at a page's end.
      | (?<= \ufffe )
    ) (?= \p{{L}} )
    """,
    regex.VERBOSE,
)
_INVISIBLE = re.compile("[\ufeff\u00ad\u2060\u200b\u200c](?<![^A-ӿ][\u200b\u200c])")
"""The last two part words in Thai and spell them in Persian, but not in Europe's alphabets."""
_APOSTROPHE = re.compile("[’‘‛ʼ´`′＇]")
_GAP = rf"""
    (?<= [\p{{L}}\d.] (?: </\w+> )* )
    (?! {_APOSTROPHE.pattern} | ['<] | {_HYPHEN} \W )  # The word may go on after these.
    [\s\p{{P}}\p{{S}}]
"""
_MARKUP_OR_GAP = regex.compile(
    f"{_MARKUP.pattern} | {_ADDRESS.pattern} | (?P<gap> {_GAP} )", regex.VERBOSE
)
_WEBVTT = re.compile(r"\ufeff?\s{0,9}WEBVTT\s")
_WORD_TIME = re.compile(r"<\d+:[\d:.]+><c")
"""Automatic captions time each word, and roll: a subtitle begins with the last one's last line."""
_LINE = re.compile(r"[\r\n]+[^\r\n]*")
_CUE = re.compile(r"-->[^\r\n]*(?P<spoken>(?:(?:\r\n?|\n)[^\r\n]+)*)")
"""A subtitle's times, and its lines as far as the next blank one."""
_TITLE = r"(?:[^*]{0,300}\*\*\*|[^\r\n]{0,300})"
"""A long one runs on to a second line."""
# Each pattern begins with plain characters, which are quick to find. One for them all is slow.
_BOOK_STARTS = (
    re.compile(rf"\*\*\* ?START OF TH(?:E|IS) (?:COPYRIGHTED )?PROJECT GUTENBERG{_TITLE}", re.I),
    re.compile(r"\*(?:END[ *]THE )?SMALL PRINT![^\r\n]{0,100}\*END\*"),  # An older header's end.
)
_BOOK_ENDS = (
    re.compile(rf"\*\*\* ?END OF TH(?:E|IS) (?:COPYRIGHTED )?PROJECT GUTENBERG{_TITLE}", re.I),
    re.compile(r"End(?<!\w End) (?i:of (?:the |this )?Project Gutenberg)"),
)


def prepare(text: str) -> str:
    r"""Return a text without markup, and with one way to write what can be typed in several.

    >>> prepare("<i>L’e\u0301te\u0301</i> STRAẞE")
    "L'été STRAßE"
    """
    text = _MARKUP.sub(_in_place_of, text)
    text = _BROKEN_WORD.sub("\0", text.replace("\0", " "))
    text = _INVISIBLE.sub("", text).replace("\0", JOINT)
    text = _APOSTROPHE.sub("'", text)
    text = text.replace("º", "°").replace("ª", "°")  # Unicode takes the signs in 1º for letters.
    return unicodedata.normalize("NFC", text).replace("ẞ", "ß")


def without_addresses(text: str) -> str:
    """Return a text with a space in place of each web or e-mail address."""
    may_have_one = "@" in text or "://" in text or "www." in text.lower()  # The pattern is slow.
    return _ADDRESS.sub(" ", text) if may_have_one else text


def _in_place_of(markup: "regex.Match[str]") -> str:
    if markup["entity"]:
        return html.unescape(markup[0])
    return " " if markup["new_line"] or _PARTING_TAG.fullmatch(markup["name"] or "") else ""


def pieces(text: str) -> Iterator[str]:
    """Yield a text in pieces, cut only where that changes no word, and without any licence."""
    for start, end in _cues(text) or _without_licences(text):
        while start < end:
            cut = _gap_after(text, start + _PIECE, end)
            yield text[start:cut]
            start = cut


def _gap_after(text: str, place: int, end: int) -> int:
    """Return the first place from here on that is in no word, markup or address."""
    if place >= end:
        return end
    found = _MARKUP_OR_GAP.finditer(text, max(0, place - _LONGEST_MARKUP), end)
    return next((x.end() for x in found if x["gap"] and x.start() >= place), end)


def _cues(text: str) -> list[tuple[int, int]]:
    """Return where each subtitle of a .vtt file is, without the header, styles and notes."""
    if not _WEBVTT.match(text):
        return []
    cues = [cue.span("spoken") for cue in _CUE.finditer(text)]
    return _without_rolled_lines(text, cues) if _WORD_TIME.search(text) else cues


def _without_rolled_lines(text: str, cues: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Leave out each first line that repeats the one before, unless its words have times."""
    kept = []
    last = ""
    for start, end in cues:
        first = _LINE.match(text, start, end)
        if first and prepare(first[0]).strip() == last and not _WORD_TIME.search(first[0]):
            start = first.end()
        kept.append((start, end))
        last = prepare(text[start:end]).strip().rpartition("\n")[2].strip() or last
    return kept


def _without_licences(text: str) -> list[tuple[int, int]]:
    """Return where each Project Gutenberg book starts and ends. Any other text is one whole."""
    found = (line for form in _BOOK_STARTS + _BOOK_ENDS for line in form.finditer(text))
    lines = sorted(found, key=lambda line: line.start())
    if not lines:
        return [(0, len(text))]
    ends = [*(line.start() for line in lines[1:]), len(text)]
    books = [(x.end(), end) for x, end in zip(lines, ends) if x.re in _BOOK_STARTS]
    if lines[0].re in _BOOK_ENDS:
        books.insert(0, (0, lines[0].start()))
    left_out = len(text) - sum(end - start for start, end in books)
    notify(
        "Counted only what lies between Project Gutenberg's START and END lines. "
        f"That leaves out {left_out:,} characters, such as its header and licence."
    )
    return books
