"""`python -m analysis` with `lab`, `figures OUT`, `site OUT` or `notebooks DIR`."""

import argparse
import io
import os
import signal
import subprocess
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from analysis import LANGUAGES, Language, lab, read_words
from analysis.lab.copies import copy_notebooks, refresh_copies
from analysis.plumbing import shipped
from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import collected, notify
from analysis.words.importing.adding import language_from
from analysis.words.importing.mending import in_terms_of_the_file
from analysis.words.importing.unpacking import SeveralListsError

_ADVICE = {
    "folds": " If yours does, give --folds accents.",
    "as_saved": " To publish them, give --as-saved.",
}
"""What to add to a notice, by the argument that would settle it."""


def main(arguments: list[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:  # A console may lack the letters of a folder's name.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    parser = argparse.ArgumentParser("python -m analysis")
    commands = parser.add_subparsers(dest="command", required=True)
    figures = commands.add_parser("figures", help="regenerate the charts as PNG and SVG")
    figures.add_argument("folder", metavar="OUT", type=Path)
    groups = "letters, wordle, hangman, nonsurdle or squares"
    figures.add_argument("--only", metavar="GROUP", help=f"draw one group: {groups} (default: all)")
    figures.add_argument(
        "--length",
        type=int,
        help="with --only letters: the words' length (default: 5; for your list, any)",
    )
    figures.add_argument(
        "--top",
        type=int,
        help="with it too: how many of the commonest words (default: 1,000; for your list, all)",
    )
    figures.add_argument("--words", metavar="FILE", help="chart your own list: a path or URL")
    figures.add_argument("--name", help="its name, as in 'Letters in NAME' (default: your list)")
    figures.add_argument(
        "--language",
        metavar="CODE",
        help="chart only the words of this language, from your list or ours (default: all)",
    )
    figures.add_argument("--encoding", help="its encoding, such as cp1251 (default: worked out)")
    figures.add_argument("--delimiter", help="the mark between its columns (default: worked out)")
    figures.add_argument(
        "--decimal",
        choices=(".", ","),
        metavar="MARK",
        help="its decimal mark (default: worked out)",
    )
    figures.add_argument(
        "--sheet", help="its sheet, in a workbook (default: the only one with data)"
    )
    notebooks = commands.add_parser("notebooks", help="copy the notebooks out, keeping your edits")
    notebooks.add_argument("folder", metavar="DIR", type=Path)
    site = commands.add_parser("site", help="write the notebooks and a pocket helper as web pages")
    site.add_argument("folder", metavar="OUT", type=Path)
    site.add_argument("--language", metavar="CODE", help="write only a helper, for this game")
    site.add_argument("--words", metavar="FILE", help="the guesses that your game accepts")
    site.add_argument("--answers", metavar="FILE", help="the words that it sets")
    site.add_argument("--name", help="what to call it (default: its code)")
    site.add_argument(
        "--folds",
        choices=["accents"],
        help="if your game shows accents but ignores them (default: they count)",
    )
    site.add_argument("--credit", default="", help="whose the lists are; by default, their names")
    site.add_argument(
        "--as-saved",
        action="store_true",
        help="publish changed and added notebooks too, with their outputs, as they are on disk",
    )
    commands.add_parser("lab", help="open JupyterLab on the helper; other options go to it")
    known, others = parser.parse_known_args(arguments)
    options = vars(known if known.command == "lab" else parser.parse_args(arguments))
    try:
        if (command := options.pop("command")) == "lab":
            return open_lab(others)
        if command == "notebooks":
            copy_notebooks(options["folder"])
        elif command == "site":
            build_site(**options)
        else:
            draw_figures(**options)
    except KeyboardInterrupt:
        print("Stopped. Every file that was written is whole.", file=sys.stderr)
        return 130
    except InputError as error:
        print(f"Error: {_with_flags(error, options)}", file=sys.stderr)
        return 1
    except (ValueError, OSError) as error:
        print(f"Error: {error}", file=sys.stderr)
        return 1
    return 0


def _with_flags(error: InputError, flags: Collection[str]) -> str:
    """Word an error for the command line, naming only the flags that this command has."""
    if error.option is None or error.option not in flags:
        return in_terms_of_the_file(error)
    if error.complaint:
        return f"--{error.option.replace('_', '-')} {error.complaint}"
    if isinstance(error, SeveralListsError):
        return f"{error.for_players} Give --sheet, one of {', '.join(error.names[:20])}."
    return f"{error.for_players} To settle it, give --{error.option}."


@contextmanager
def printing_notices() -> Iterator[None]:
    with collected() as notices:
        yield
    for notice in notices:
        advice = _ADVICE.get(notice.option or "", "")
        print(f"Note: {notice.for_players}{advice}", file=sys.stderr)


def draw_figures(
    folder: Path,
    words: str | None,
    only: str | None = None,
    length: int | None = None,
    top: int | None = None,
    name: str | None = None,
    **reading: str | None,
) -> None:
    if words is not None and reading.get("language") not in LANGUAGES:
        reading["language"] = None  # The list says which letters it has.
    with printing_notices():
        table = None if words is None else read_words(words, **reading)  # type: ignore[arg-type]
    import matplotlib

    matplotlib.use("agg")
    from analysis.figures import write_figures

    language = reading.get("language")
    paths = write_figures(
        folder, table, only=only, length=length, top=top, language=language, name=name
    )
    with printing_notices():
        for path in paths:
            print(f"{path} and .svg")


def build_site(
    folder: Path,
    language: str | None,
    words: str | None,
    answers: str | None,
    name: str | None,
    credit: str,
    folds: str | None,
    as_saved: bool,
) -> None:
    from analysis.site import write_site
    from analysis.site.export import LENGTH

    if words is None and (answers or name or credit or folds):
        raise InputError("Give --words too: the file of the guesses that your game accepts.")
    if words is not None and language is None:
        raise InputError("Give --language too: a code for your game, such as it.")
    game: str | Language | None = language
    if words is not None and language is not None:
        with printing_notices():
            game = language_from(
                language, words=words, answers=answers, name=name, folds=folds or ()
            )
            if others := game.lengths.total() - game.lengths[LENGTH]:
                notify(
                    f"Left out {others:,} that are not {LENGTH} letters long. "
                    "A tile is one letter here, so a pair such as SZ takes two."
                )
    with printing_notices():
        front_page = write_site(folder, game, credit, as_saved=as_saved)
    print(f"Open {front_page}")


def open_lab(options: list[str]) -> int:
    notebooks = shipped.readers_folder()
    lab.check_nothing_is_in_the_way(notebooks)
    refresh_copies(notebooks)
    print(f"Your copies of the notebooks are in {notebooks.resolve()}.")
    lab.compile_the_advice()
    command = lab.command(notebooks, options)
    if os.name == "posix":  # So that Ctrl+C goes to JupyterLab alone.
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # `kill` then acts as Ctrl+C does.
    sys.exit(main())
