"""`python -m analysis` with `lab`, `figures OUT`, `site OUT` or `notebooks DIR`."""

import io
import os
import signal
import subprocess
import sys
from collections.abc import Collection
from contextlib import AbstractContextManager, closing
from pathlib import Path
from typing import Any

from analysis import Language, lab
from analysis.lab.copies import copy_notebooks, refresh_copies
from analysis.plumbing import shipped
from analysis.plumbing.errors import InputError
from analysis.plumbing.flags import new_parser
from analysis.plumbing.notices import Notice, listening, notify
from analysis.words.importing.adding import language_from
from analysis.words.importing.mending import in_terms_of_the_file
from analysis.words.importing.unpacking import SeveralListsError

_ADVICE = {
    "folds": " If yours does, give --folds accents.",
    "language": " To chart one alphabet, give --language.",
    "as_saved": " To publish them, give --as-saved.",
}
"""What to add to a notice, by the argument that would settle it."""


def main(arguments: list[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:  # A console may lack the letters of a folder's name.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    parser = new_parser()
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


def printing_notices() -> AbstractContextManager[None]:
    """Print each different notice once, as it comes."""
    printed = set()

    def show(notice: Notice) -> None:
        advice = _ADVICE.get(notice.option or "", "")
        if notice.for_players not in printed:
            printed.add(notice.for_players)
            print(f"Note: {notice.for_players}{advice}", file=sys.stderr)

    return listening(show, alone=True)


def draw_figures(folder: Path, **options: Any) -> None:
    import matplotlib

    matplotlib.use("agg")
    from analysis.figures import Request

    with printing_notices(), closing(Request(**options).write(folder)) as paths:
        for path in paths:
            print(f"{path} and .svg", flush=True)


def build_site(
    folder: Path,
    language: str | None,
    words: str | None,
    answers: str | None,
    name: str | None,
    credit: str | None,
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
        front_page = write_site(folder, game, credit or "", as_saved=as_saved)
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
