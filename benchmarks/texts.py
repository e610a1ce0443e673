"""Counting the words of a long text: its time beside the tokeniser's, and its memory."""

import random
import tracemalloc
from functools import partial
from itertools import accumulate

from analysis import count_words, load_words
from benchmarks.timing import Options, row, wall_and_cpu

MEGABYTE = 1_000_000
_MARKS = {"{}": 80, "{},": 9, "{}.": 4, "{};": 1, "“{}": 1.5, "{}?”": 1.5, "{}’s": 1, "{}—": 1}
"""Ways in which a word stands in a book, each with its weight."""


def running_text(_: Options) -> None:
    """The first text is the one with a target. The others are the hardest shapes for the method."""
    count_words("Load the tokeniser.")
    text = _prose(50 * MEGABYTE)
    _measure("of English text", text)
    _measure("with no spaces or line ends", ",".join(text[: 10 * MEGABYTE].split()))
    dice = random.Random(0)
    made_up = ("".join(dice.choices("abcdefghijklmnop", k=9)) for _ in range(MEGABYTE))
    _measure("in which hardly a word comes twice", " ".join(made_up))


def _prose(size: int) -> str:
    """Return so many bytes of lines whose words are drawn at their frequencies in English."""
    english = load_words("en-large")
    words = english["word"].tolist()
    running_totals = list(accumulate(english["freq"]))
    dice = random.Random(0)
    lines = []
    while size > 0:
        drawn = dice.choices(words, cum_weights=running_totals, k=12)
        marks = dice.choices(list(_MARKS), list(_MARKS.values()), k=12)
        lines.append(" ".join(map(str.format, marks, drawn)).capitalize())
        size -= len(lines[-1].encode()) + 1
    return "\n".join(lines)


def _measure(kind: str, text: str) -> None:
    """Print the median of three alternating runs, and the memory of a run of its own."""
    from wordfreq.tokens import tokenize

    size = len(text.encode())
    tracemalloc.start()
    different = len(count_words(text))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    ours = []
    theirs = []
    for _ in range(3):
        ours.append(wall_and_cpu(partial(count_words, text)))
        theirs.append(wall_and_cpu(partial(tokenize, text, "en")))
    our_wall, our_cpu = sorted(ours)[1]
    their_wall, their_cpu = sorted(theirs)[1]
    label = f"`count_words` on {size / MEGABYTE:.0f} MB {kind} ({different:,} different words)"
    row(label, our_wall, "wordfreq's tokeniser alone", their_wall)
    row("the same, in CPU time", our_cpu, "the tokeniser", their_cpu)
    print(
        f"| the memory that it takes | {peak / MEGABYTE:,.0f} MB, or {peak / size:.1f} × the text "
        f"| the text: {size / MEGABYTE:.0f} MB | | | |"
    )
