"""Running text, such as a novel, as a word list."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

import pandas as pd
import regex

from analysis.plumbing import checks
from analysis.plumbing.errors import InputError, argument_error
from analysis.plumbing.notices import notify
from analysis.words.languages import APOSTROPHE, LANGUAGES, Language
from analysis.words.spelling import MAX_WORD_LENGTH, counted, has_dotless_capitals, normalise
from analysis.words.tables import text_column
from analysis.words.typography import JOINT, pieces, prepare, without_addresses

_SHARP_S = "\ua7b5"
"""A letter of no alphabet, which stands in for ß. wordfreq would write that as ss."""
_DIVIDER = "¦"
"""It keeps runs apart in one call of the tokeniser, which takes this sign for a word."""
_RUNS_IN_A_CALL = 10_000
_LONGEST_RUN = 100_000
"""The tokeniser may find many words in a run, as in Chinese, but not in one as long as this."""
_RUN = regex.compile(rf"[\p{{L}}\p{{M}}\d{JOINT}]+(?:'[\p{{L}}\p{{M}}\d{JOINT}]+)*")
_NO_WORD = regex.compile(rf"(?<!\S)(?!{_DIVIDER}|\p{{L}}[\p{{L}}\p{{M}}]*+\d*+(?!\S))\S+|\d+")
"""A token that is more than letters and a footnote's number, or else that number."""
_APOSTROPHE_AS = {"it": " ", "en": ""}
"""It always parts two words in Italian, and never in English. Elsewhere the tokeniser decides."""
_DAMAGE = regex.compile(
    r"""
    [\ufffd\x80-\x9f]                    # What a wrong encoding leaves in place of a character.
    | [ÃÎÐÑ] (?<! \p{Lu} . ) [¡-º¼-¿]    # UTF-8 that was read as a code page: cafÃ©
    | ° (?<= Р° ) (?<! \p{Lu} .. ) | â€
    | \(cid:\d+\)                        # A character that a PDF reader could not name.
    | [¨¸] (?<= \p{L} . ) \p{L}          # An accent that it set beside its letter: f¨ur
    """,
    regex.VERBOSE,
)
_FINAL_SIGMA = re.compile(r"σ(?<=\Sσ)(?!\S)")
_FILE_NAME = re.compile(r"[^\n]{1,250}(?<!\.)\.(?=\d?[a-z])[a-z\d]{2,5}", re.IGNORECASE)
_URL = re.compile(r"\s{0,9}(https?://|ftp://|file://|www\.)\S{1,2000}\s{0,9}", re.IGNORECASE)


def count_words(text: str, language: str | Language | None = None) -> pd.DataFrame:
    """Return a table of each `word` in a running `text` and its count `freq`, commonest first.

    Only letters are kept: numbers, tags and web addresses are left out, a hyphen within a line
    parts two words, and "don't" is "dont". A `language` code applies that language's rules, so
    that a Ukrainian word keeps its apostrophe. docs/word-lists.md has all the rules.

    >>> count_words("The cat, the <i>hat</i>!").values.tolist()
    [['the', 2], ['cat', 1], ['hat', 1]]
    """
    _check_is_running_text(checks.text("text", text))
    spoken = LANGUAGES.get(language) if isinstance(language, str) else language
    code = spoken.spoken if spoken else _wordfreq_code(language)
    apostrophe = APOSTROPHE if spoken and APOSTROPHE in spoken.alphabet else ""
    runs = _count_runs(text)
    in_place = _APOSTROPHE_AS.get(code or "", "'")
    spelt = (run.replace("'", in_place) for run in runs)
    code = code or _code_by_letters(runs)
    counts: Counter[str] = Counter()
    for words, count in zip(_words_in(spelt, code, apostrophe), runs.values(), strict=True):
        for word in words.split():
            counts[word] = counts.get(word, 0) + count
    if not counts:
        raise InputError("The text has no words.")
    _check_length(max(counts, key=len), MAX_WORD_LENGTH)
    _mention_joined_words(runs)
    table = pd.DataFrame({"word": text_column(list(counts)), "freq": list(counts.values())})
    return table.sort_values("freq", ascending=False, kind="stable", ignore_index=True)


def _check_is_running_text(text: str) -> None:
    if _URL.fullmatch(text):
        raise argument_error("text", "is a URL. Download the file, and pass the text in it.")
    if text[:99].lstrip("\ufeff \r\n").startswith("[Script Info]"):
        raise InputError(
            "These are .ass or .ssa subtitles, which hold styles and fonts among their words. "
            "Save them as .srt or as plain text."
        )
    if _is_a_file_name(text):
        raise argument_error(
            "text",
            "is a file's name. Pass Path(name).read_text('utf-8'). If the file is not plain text, "
            "first unpack it or save it as that.",
        )


def _is_a_file_name(text: str) -> bool:
    """A name with spaces in it is taken for a sentence, unless there is such a file."""
    return bool(_FILE_NAME.fullmatch(text)) and (" " not in text or os.path.isfile(text))


def _wordfreq_code(language: object) -> str | None:
    from wordfreq import available_languages

    if language is None:
        return None
    return checks.one_of("language", language, sorted(available_languages()))


def _code_by_letters(runs: Counter[str]) -> str:
    """Return the tokeniser's rules for a text whose language is not given."""
    if not has_dotless_capitals("".join(runs)):
        return "en"
    notify(
        "The text has many Turkish letters, so its capital I is counted as ı. If it is not "
        "Turkish, count it again with its language given, in Python or by the figures command."
    )
    return "tr"


def _count_runs(text: str) -> Counter[str]:
    """Count the runs: letters and digits that stand together, with any apostrophe inside them."""
    runs: Counter[str] = Counter()
    damaged: Counter[str] = Counter()
    for piece in pieces(text):
        for spaced, count in Counter(prepare(piece).split()).items():
            is_plain = spaced.isalpha()
            if not is_plain and _is_damaged(spaced):
                damaged[spaced] += count
            for run in [spaced] if is_plain else _RUN.findall(without_addresses(spaced)):
                if not run.isdigit():
                    runs[run] = runs.get(run, 0) + count
    _mention_damage(damaged)
    _check_length(max(runs, key=len, default=""), _LONGEST_RUN)
    return runs


def _is_damaged(text: str) -> bool:
    may_be = not text.isascii() or "(cid:" in text  # The pattern is slow.
    return may_be and bool(_DAMAGE.search(text))


def _words_in(runs: Iterator[str], code: str, apostrophe: str) -> Iterator[str]:
    """Yield the words of each run, spelt as in a list and with spaces between them."""
    from wordfreq.tokens import tokenize

    while some := list(islice(runs, _RUNS_IN_A_CALL)):
        text = f" {_DIVIDER} ".join(some).replace(JOINT, "").replace("ß", _SHARP_S)
        try:
            tokens = " ".join(tokenize(text, code))
        except ImportError as error:
            raise InputError(f"To find the words of this language, install {error.name}.") from None
        words = _NO_WORD.sub("", normalise(tokens).replace("'", apostrophe))
        yield from _FINAL_SIGMA.sub("ς", words).replace(_SHARP_S, "ß").split(_DIVIDER)


def _check_length(word: str, most: int) -> None:
    if len(word) > most:
        raise InputError(
            f"{word[:30]!r}... has {len(word):,} letters, over the limit of {MAX_WORD_LENGTH} "
            "for a word. Remove it from the text."
        )


def _mention_joined_words(runs: Counter[str]) -> None:
    """Say so, because nothing tells a hyphen that breaks a word from one that belongs to it."""
    if joined := [run for run in runs if JOINT in run]:
        examples = ", ".join(repr(run.replace(JOINT, "-")[:40]) for run in joined[:3])
        notify(
            f"Joined {counted(sum(runs[run] for run in joined), 'word')} that a hyphen breaks at "
            f"the end of a line: {examples}. A compound that breaks there counts as one word too."
        )


def _mention_damage(damaged: Counter[str]) -> None:
    """Say so, because the letters that are lost cannot be told from the text."""
    if damaged:
        examples = ", ".join(repr(word[:40]) for word, _ in damaged.most_common(3))
        notify(
            f"The text is damaged in {counted(damaged.total(), 'place')}, such as {examples}, so "
            "some words may be miscounted. A wrong encoding or a copy from a PDF does that. "
            "Take the text from its source again."
        )
