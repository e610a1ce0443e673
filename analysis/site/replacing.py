"""Putting the site's files into a folder, in place of an earlier site and of nothing else."""

import html
import re
from pathlib import Path

from analysis.plumbing import folders
from analysis.plumbing.errors import InputError

Files = dict[str, bytes]

_OUR_TITLE = " · wordgame-lab</title>"
"""Every page of every release has this."""
_OUR_DATA = b"document.currentScript.words = "
"""Every file of words has this."""
_PICTURE_PREFIX = re.compile(r' src="pictures/([^"/]+)-\d+\.png"')


def replace_site(folder: Path, files: Files) -> None:
    """Write each file whole. If one would replace somebody else's file, write none."""
    _check_nothing_is_in_the_way(folder, files)
    for path in _earlier_site(folder):  # It may show what is no longer to be published.
        if path.relative_to(folder).as_posix() not in files:
            path.unlink()
    # The front page goes first, so that a site that was interrupted is still known to be ours.
    for name in sorted(files, key=lambda name: name != "index.html"):
        folders.replace_file(folder / name, files[name])


def _check_nothing_is_in_the_way(folder: Path, files: Files) -> None:
    has_our_site = any(_our_page(folder / name) for name in files if name.endswith(".html"))
    for name in sorted(files, key=lambda name: not name.endswith(".html")):
        path = folder / name
        is_ours = _our_page(path) if name.endswith(".html") else has_our_site
        if path.exists() and not is_ours and path.read_bytes() != files[name]:
            raise InputError(
                f"{path} is not part of a wordgame-lab site, and would be replaced. "
                "Move it, or choose another folder. Nothing was written."
            )


def _earlier_site(folder: Path) -> list[Path]:
    """Return the pictures, word files and pages that any release wrote into this folder.

    Each is known by its own content, since the front page may no longer list it. The pages come
    last, so that their pictures can still be found if the deleting is interrupted.
    """
    pages = [path for path in folder.glob("*.html") if _is_where_we_wrote_it(path)]
    prefixes = {prefix for path in pages for prefix in _PICTURE_PREFIX.findall(_our_page(path))}
    pictures = [
        path
        for path in folder.glob("pictures/*.png")
        if (name := re.fullmatch(r"(.+)-\d+", path.stem)) and name[1] in prefixes
    ]
    scripts = *folder.glob("words/*.js"), *folder.glob("reader/*.js")
    return [*pictures, *(path for path in scripts if _OUR_DATA in path.read_bytes()), *pages]


def _is_where_we_wrote_it(page: Path) -> bool:
    """A page's menu marks its own name as current. Somebody's copy of it has another name."""
    text = _our_page(page)
    if page.name == "credits.html":  # The menu does not list it.
        return bool(text)
    links = (link for link in re.findall("<a [^>]*>", text) if 'aria-current="page"' in link)
    return any(f'href="{page.name}"' in html.unescape(link) for link in links)


def _our_page(path: Path) -> str:
    """Return the text of a page that we wrote, or else ""."""
    text = path.read_text("utf-8", errors="replace") if path.is_file() else ""
    return text if _OUR_TITLE in text else ""
