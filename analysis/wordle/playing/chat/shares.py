"""One shared game: a header with a score, and then the rows that the score promises."""

from itertools import groupby

from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.wordle.colours import check_text_length, plain_text, share_text
from analysis.wordle.playing.chat.headers import Header, scores_in
from analysis.wordle.playing.chat.messages import messages_in
from analysis.wordle.playing.chat.posts import Post, could_be_first, posts_in
from analysis.wordle.playing.chat.tile_rows import (
    ONE_GAME,
    RUN,
    SharedRow,
    check_palette,
    rows_by_line,
    unspaced,
)
from analysis.wordle.rules import is_solved


def read_header(text: str) -> Header:
    """Read the title, number and score of one shared game.

    >>> read_header("[09:01] Sam: Wordle 1,234 4/6*")
    Header(title='wordle', number=1234, hard=True)
    """
    return next((post.header for post in _scored(text)), Header())


def read_share(text: str, palette: str = "standard") -> list[SharedRow]:
    """Return the rows in the `text` of a shared game, each as a pair of a guess and colours.

    The guess is None unless it stands beside its tiles. Rows with no header, or that do not match
    its score, are returned as they stand.

    >>> read_share("Wordle 1,234 2/6*\\n\\n⬛🟨⬛⬛🟩 CRANE\\n🟩🟩🟩🟩🟩\\n#wordle")
    [('crane', '-Y--G'), (None, 'GGGGG')]
    """
    posts = _scored(checks.text("text", text))
    if len(posts) > 1:
        raise InputError(f"The share text has several games. {ONE_GAME}")
    if posts and _ends_with_its_rows(posts[0], palette):
        return posts[0].rows(palette)
    return _every_row(plain_text(text).splitlines(), palette)


def game_alone(text: str, palette: str) -> str:
    """Return the share text of the one game in a text, with no names or talk, or else "".

    >>> game_alone("[09:01] Sam: Phew! Wordle 1,234 1/6*\\n🟩🟩🟩🟩🟩 crane\\nJo: wow", "standard")
    'Wordle 1234 1/6*\\n\\n🟩🟩🟩🟩🟩 crane'
    """
    try:
        rows = read_share(text, palette)
        header = read_header(text)
        check_palette(text, rows, palette)
    except InputError:
        return ""
    title = header.name.title() if header.is_known or header.number is not None else ""
    score = f"{header.turns if header.won else 'X'}/{header.allowed}{'*' * header.hard}"
    lines = (f"{colours} {guess or ''}".strip() for guess, colours in rows)
    return share_text(f"{title} {score}" if header.turns else "", lines, palette).strip()


def _scored(text: str) -> list[Post]:
    """Find the posts that have rows or a puzzle's number; failing that, the first with a score."""
    check_text_length(text)
    posts = [post for post in posts_in(messages_in(text)) if post.header.turns]
    games = [post for post in posts if post.lines or post.names_a_puzzle]
    return games or posts[:1]


def _ends_with_its_rows(post: Post, palette: str) -> bool:
    """Whether the game is whole, and more tiles do not run straight on from a win."""
    try:
        post.rows(palette)
    except InputError:
        return False
    return not (post.header.won and post.runs_on)


def _every_row(lines: list[str], palette: str) -> list[SharedRow]:
    body = [line for line in lines if not scores_in(line)]
    scored = len(body) < len(lines)
    widths = {len(run) for line in body for run in RUN.findall(unspaced(line)) if len(run) > 1}
    beside = (run for line in lines if scores_in(line) for run in RUN.findall(unspaced(line)))
    if widths and not any(len(run) in widths and could_be_first(run) for run in beside):
        lines = body
    found = rows_by_line(lines, palette)
    rows = [row for line in found for row in line]
    blocks = sum(has_rows for has_rows, _ in groupby(found, bool))
    apart = sum(map(bool, found)) > 1 and (blocks > 1 or not scored)
    if apart and any(is_solved(colours) for _, colours in rows[:-1]):
        raise InputError(f"The share text goes on after a win, so it has several games. {ONE_GAME}")
    return rows
