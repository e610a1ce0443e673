"""What is measured. Each suite runs in a process of its own, with nothing compiled yet."""

import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice, product
from pathlib import Path

import pandas as pd

import analysis
from analysis import (
    ditch_letters,
    ditch_pattern,
    keep_letters,
    keep_pattern,
    load_words,
    make_wordles,
)
from analysis.plumbing.progress import still_wanted
from benchmarks import baselines
from benchmarks.browser import keys, pocket, pocket_games
from benchmarks.chats import chats
from benchmarks.memory import kernel
from benchmarks.people import people
from benchmarks.quality import added_game, boards, other_games, play
from benchmarks.screenshots import screenshots
from benchmarks.texts import running_text
from benchmarks.timing import (
    Options,
    Work,
    compare,
    median,
    peak_megabytes,
    row,
    seconds,
    wall_and_cpu,
)
from tools.harness.long_jobs import JOBS

PROOF_SECONDS = 600


def pipeline(words: pd.DataFrame) -> pd.DataFrame:
    return (
        words.pipe(keep_letters, "ам")
        .pipe(keep_pattern, "ма...")
        .pipe(ditch_letters, "ткоепрняд")
        .pipe(ditch_pattern, "...а.")
    )


def filters(options: Options) -> None:
    wordles = make_wordles(options.words("ru_50k"))
    compare("four filters on 6,007 words", partial(pipeline, wordles))
    compare("`letter_freqs` of them", partial(analysis.letter_freqs, wordles))
    large = load_words("en-large")
    for rack in "retains", "retain?", "abcdefghilmnorstu??":
        made = partial(analysis.keep_made_from, large, rack)
        kept = partial(keep_letters, large, rack.strip("?"))
        compare(f"`keep_made_from` {rack}, {len(large):,} words", made, "`keep_letters`", kept)


def reading(options: Options) -> None:
    words = options.words("ru_50k")["word"].tolist()
    with tempfile.TemporaryDirectory() as folder:

        def read_and_filter(lines: int) -> partial[pd.DataFrame]:
            path = Path(folder, f"{lines}.txt")
            pairs = islice(product(["", *analysis.LANGUAGES["ru"].alphabet], words), lines)
            with path.open("w", encoding="utf-8") as file:
                file.writelines(f"{b}{a} {lines - n}\n" for n, (a, b) in enumerate(pairs))
            return partial(lambda path: pipeline(analysis.read_words(path)), path)

        tenth = median(read_and_filter(150_000))
        compare(
            "read and filter 1,500,000 lines",
            read_and_filter(1_500_000),
            "10 × a tenth of it",
            10 * tenth,
        )


_SAVING = """
import pathlib, sys, time, matplotlib
matplotlib.use("agg")
from analysis.figures import letter_drawings, write_figures
folder = pathlib.Path(sys.argv[1])
start = time.time()
{}
print(time.time() - start)
"""
_OUR_SAVING = _SAVING.format("write_figures(folder, only='letters')")
_PLAIN_SAVING = _SAVING.format("""
for name, draw in letter_drawings(None, None, None, None):
    ax = draw()
    ax.figure.savefig(folder / (name + ".png"), dpi=220)
    ax.figure.set_layout_engine("none")
    ax.figure.savefig(folder / (name + ".svg"), dpi=220)
""")


def quick_plots(_: Options) -> None:
    """Each in a new process, as a person meets it."""

    def python(*arguments: str) -> str:
        return subprocess.check_output([sys.executable, *arguments], text=True)

    def after_imports(statement: str) -> float:
        script = f"import analysis, time; t = time.time(); {statement}; print(time.time() - t)"
        return statistics.median(float(python("-c", script)) for _ in range(3))

    theirs = after_imports("import wordfreq; wordfreq.get_frequency_dict('ru')")
    row('`load_words("ru")`', after_imports("analysis.load_words('ru')"), "wordfreq's own", theirs)
    with tempfile.TemporaryDirectory() as folder:
        figures = partial(python, "-m", "analysis", "figures", folder)
        every = min(seconds(figures) for _ in range(2))
        row(
            "the frequency plots",
            median(partial(figures, "--only", "letters")),
            "all charts",
            every,
        )
        plain = statistics.median(float(python("-c", _PLAIN_SAVING, folder)) for _ in range(3))
        ours = statistics.median(float(python("-c", _OUR_SAVING, folder)) for _ in range(3))
        row("drawing and saving those 13", ours, "`savefig`, one chart after another", plain)


def helper(_: Options) -> None:
    from jupyter_client.manager import run_kernel

    from analysis import widgets, wordle

    first = seconds(partial(wordle.suggest, [("crane", "-----")]))
    opener = wordle.suggest()["word"][0]
    rows = [
        (opener, wordle.feedback(opener, word)) for word in load_words("wordle-answers")["word"]
    ]
    times = {each: seconds(partial(wordle.suggest, [each])) for each in sorted(set(rows))}
    for name, pick in ("median game", statistics.median), ("slowest", max):
        row(
            f"suggestions after one row, {name}",
            pick([times[r] for r in rows]),
            "target",
            0.1,
            first,
        )

    widget = widgets.WordleHelper()

    def update() -> float:
        widget.act("clear")
        widget.wait()
        return seconds(partial(widget.enter, "slant", "-----"))

    row(
        "a helper update with its chart, in Python",
        statistics.median(update() for _ in range(9)),
        "target",
        0.1,
    )
    widget.wait()

    def start() -> float:
        began = time.perf_counter()
        with run_kernel(stderr=subprocess.DEVNULL) as kernel:
            code = "from analysis import widgets; widgets.WordleHelper()"
            reply = kernel.execute_interactive(code, output_hook=lambda _: None)
            assert reply["content"]["status"] == "ok"
            return time.perf_counter() - began

    row(
        "start a kernel and show the helper",
        statistics.median(start() for _ in range(3)),
        "target",
        3,
    )


def green(_: Options) -> None:
    from analysis import wordle

    tens = make_wordles(load_words("en"), 10)["word"].head(2000).tolist()
    compare(
        "green-only, 2,000 words of 10 letters",
        partial(wordle.find_best_guess, tens),
        "double loop",
        partial(baselines.double_loop, tens),
    )
    assert wordle.find_best_guess(tens) == baselines.double_loop(tens)
    dice, letters = random.Random(0), "".join(tens)
    for length, target in (5, 1), (10, 15):
        words: set[str] = set()
        while len(words) < 100_000:
            words.add("".join(dice.choices(letters, k=length)))
        work = partial(wordle.find_best_guess, words, progress=False)
        compare(f"green-only, 100,000 words of {length} letters", work, "target", target)


def entropy(_: Options) -> None:
    from analysis import wordle

    lists = load_words("wordle-answers"), load_words("wordle-guesses")
    work = partial(wordle.simulate, *lists, progress=False)
    compare("play all 2,315 answers by entropy", work)


@contextmanager
def selby_command(options: Options) -> Iterator[list[str]]:
    """His solver, on the original answers and the guesses of 2021."""
    with tempfile.NamedTemporaryFile("w") as file:
        print(*sorted(load_words("wordle-answers")["word"]), sep="\n", file=file, flush=True)
        guesses = str(options.data / "wordle-guesses-2021.txt")
        yield [str(options.peer), "-a", guesses, "-h", file.name]


def optimal(options: Options) -> None:
    from analysis import wordle

    answers, guesses = load_words("wordle-answers"), options.words("wordle-guesses-2021")
    solve = partial(wordle.solve_optimal, answers, guesses, progress=False)
    with selby_command(options) as command:
        for label, ours, flags in [
            ("prove SALET", partial(solve, first="salet"), ["-w", "salet"]),
            (
                "prove SALET in hard mode",
                partial(solve, first="salet", hard=True),
                ["-H", "-w", "salet"],
            ),
            ("find SALET at width 10", partial(solve, width=10), ["-n10"]),
        ]:
            if options.peer:
                peer = partial(subprocess.check_output, [*command, *flags], text=True)
                compare(label, ours, "Selby's solver", peer)
                assert str(ours().total) in peer()
            else:
                compare(label, ours)


def openers(options: Options) -> None:
    """Once each, and in CPU time too, since Selby's solver uses one core."""
    from analysis import wordle

    answers, guesses = load_words("wordle-answers"), options.words("wordle-guesses-2021")
    first = seconds(partial(wordle.rank_openers, answers[:400], guesses[:800], n=1, progress=False))
    found: list[wordle.Strategy] = []
    ours = wall_and_cpu(
        lambda: found.append(wordle.solve_optimal(answers, guesses, progress=False))
    )
    peak = peak_megabytes()
    name = "Selby's, SALET alone" if options.peer else ""
    theirs = 0.0, 0.0
    if options.peer:
        with selby_command(options) as command:
            peer = partial(subprocess.check_output, [*command, "-w", "salet"])
            theirs = sorted(wall_and_cpu(peer) for _ in range(3))[1]
    label = f"prove {found[0].guess.upper()} the best of {len(guesses):,} openers"
    row(label, ours[0], name, theirs[0], first, peak)
    row("the same, in CPU time", ours[1], name, theirs[1])
    work = partial(wordle.rank_openers, answers, load_words("wordle-guesses"), progress=False)
    row("the top 100 of 14,855 openers", seconds(work), "target", 600, peak=peak_megabytes())


def stopping(_: Options) -> None:
    def delay(job: Work) -> float:
        """From the interrupt until the last worker has ended."""
        before, began = set(threading.enumerate()), list[float]()

        def interrupt_when_at_work() -> None:
            began.extend([time.perf_counter()] * bool(set(threading.enumerate()) - before))
            if began and began[-1] > began[0] + 0.5:
                raise KeyboardInterrupt

        token = still_wanted.set(interrupt_when_at_work)
        with suppress(KeyboardInterrupt):
            job()
        still_wanted.reset(token)
        for worker in set(threading.enumerate()) - before:
            worker.join()
        return max(0, time.perf_counter() - began[0] - 0.5)

    from analysis.hangman import equilibrium

    equilibrium(["ab", "ac", "ad"], lives=1)  # This and the first round compile.
    delays = [{name: delay(make()) for name, make in JOBS.items()} for _ in range(2)][-1]
    slowest = max(delays, key=delays.__getitem__)
    row(f"stop a long job, slowest of {len(JOBS)} ({slowest})", delays[slowest], "target", 1)


def hangman(_: Options) -> None:
    from analysis.hangman import simulate

    nouns = load_words("de-nouns")["word"].tolist()
    plain = partial(baselines.recursive_greedy, nouns)
    once = compare(
        "greedy hangman, 95,032 words",
        partial(simulate, nouns, progress=False),
        "plain Python",
        plain,
    )
    assert dict(zip(nouns, simulate(nouns)["misses"])) == plain()
    own = partial(
        simulate, nouns, strategy=lambda s: baselines.greedy_letter(s.candidates, s.guessed)
    )
    by_hand = partial(baselines.walk_by_hand, nouns)
    compare("a greedy policy in plain Python", own, "the same, walked by hand", by_hand)
    assert dict(zip(nouns, own()["misses"])) == by_hand()
    search = partial(simulate, nouns, strategy="search", progress=False)
    compare("hangman search, the same words", search)
    tenfold = [letter + word for letter in "bdfgklmnst" for word in nouns]
    compare(
        "greedy hangman, 950,320 words",
        partial(simulate, tenfold, progress=False),
        "10 × the list",
        10 * once,
    )


def markov(options: Options) -> None:
    from analysis.markov import MarkovChain

    words = options.words("sgb-words")["word"].tolist()
    compare(
        "train a chain and invent 6,000 words",
        lambda: MarkovChain(words).generate(6000, seed=0),
        "markovify",
        partial(baselines.markovify_words, words, 6000),
    )


def squares(options: Options) -> None:
    from analysis.squares import backtrack, solve_square

    words = [*options.words("enable1")["word"], "icarus"]

    def solve(letters: str) -> list[tuple[str, ...]]:
        return list(solve_square(letters, words))

    for size, letters in [
        (6, "aaacccceeeeeeeeiillmrrrrrrssssttttuu"),
        (7, "aaaaaaaaabbeeeeeeedddddggmmlloooonnssssrrrruvvyyy"),
    ]:
        plain = partial(backtrack, letters, words)
        compare(
            f"every {size} × {size} word square", partial(solve, letters), "plain Python", plain
        )
        assert solve(letters) == plain()[0]


def proofs(_: Options) -> None:
    from analysis.hangman import most_wins

    start = time.perf_counter()
    table = most_wins(load_words("de-nouns"), seconds=PROOF_SECONDS)
    label = f"prove hangman's most wins ({table['proven'].sum()} of {len(table)} lengths)"
    row(label, time.perf_counter() - start, "target", PROOF_SECONDS, peak=peak_megabytes())
    print("", table[table["wins"] < table["words"]].to_string(index=False), sep="\n")


SUITES = {
    suite.__name__: suite
    for suite in (
        filters,
        reading,
        running_text,
        helper,
        people,
        chats,
        quick_plots,
        green,
        entropy,
        optimal,
        openers,
        stopping,
        hangman,
        markov,
        squares,
        proofs,
        keys,
        kernel,
        pocket,
        pocket_games,
        screenshots,
        boards,
        play,
        other_games,
        added_game,
    )
}
