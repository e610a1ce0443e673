"""The commands of `python -m analysis`, and their flags."""

import argparse
from functools import partial
from pathlib import Path
from typing import Any


class _Once(argparse.Action):
    """A flag that is given twice is refused, where argparse would keep only the last."""

    def __call__(self, parser: Any, namespace: Any, values: Any, flag: str | None = None) -> None:
        if getattr(namespace, self.dest) is not None:
            parser.error(f"{flag} was given twice. Give it once.")
        setattr(namespace, self.dest, values)


def new_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m analysis")
    commands = parser.add_subparsers(dest="command", required=True)
    _add_figures(commands.add_parser("figures", help="regenerate the charts as PNG and SVG"))
    notebooks = commands.add_parser("notebooks", help="copy the notebooks out, keeping your edits")
    notebooks.add_argument("folder", metavar="DIR", type=Path)
    _add_site(commands.add_parser("site", help="write the notebooks and a helper as web pages"))
    commands.add_parser("lab", help="open JupyterLab on the helper; other options go to it")
    return parser


def _add_figures(command: argparse.ArgumentParser) -> None:
    add = partial(command.add_argument, action=_Once)
    command.add_argument("folder", metavar="OUT", type=Path)
    groups = "letters, wordle, hangman, nonsurdle or squares"
    add("--notebook", metavar="PATH", help="run this notebook, and save every chart that it draws")
    add("--only", metavar="GROUP", help=f"draw one group: {groups} (default: all)")
    add("--words", metavar="FILE", help="chart your own list: a path or URL")
    add("--text", metavar="FILE", help="chart the words of a running text, such as a novel")
    add("--name", help="its name, as in 'Letters in NAME' (default: your list, or your text)")
    add(
        "--length", type=int, help="with --only letters: the words' length (default: 5; yours: any)"
    )
    add(
        "--top",
        type=int,
        help="with it too: how many of the commonest (default: 1,000; yours: all)",
    )
    add("--language", metavar="CODE", help="chart only the words of this language (default: all)")
    add("--lives", type=int, help="the guesser's lives in the hangman charts (default: 6)")
    command.add_argument(
        "--style",
        action="append",
        help="a matplotlib style's name or file, such as grayscale; several apply in order",
    )
    add("--encoding", help="your file's encoding, such as cp1251 (default: worked out)")
    add("--delimiter", help="the mark between your list's columns (default: worked out)")
    add(
        "--decimal",
        choices=(".", ","),
        metavar="MARK",
        help="its decimal mark (default: worked out)",
    )
    add("--sheet", help="its sheet, in a workbook (default: the only one with data)")


def _add_site(command: argparse.ArgumentParser) -> None:
    add = partial(command.add_argument, action=_Once)
    command.add_argument("folder", metavar="OUT", type=Path)
    add("--language", metavar="CODE", help="write only a helper, for this game")
    add("--words", metavar="FILE", help="the guesses that your game accepts")
    add("--answers", metavar="FILE", help="the words that it sets")
    add("--name", help="what to call it (default: its code)")
    add("--folds", choices=["accents"], help="if it shows accents but ignores them")
    add("--credit", help="whose the lists are (default: their files' names)")
    command.add_argument(
        "--as-saved",
        action="store_true",
        help="publish changed and added notebooks too, with their outputs, as they are on disk",
    )
