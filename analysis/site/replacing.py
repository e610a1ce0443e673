"""Putting the site's files into a folder, in place of an earlier site and of nothing else."""

import re
from pathlib import Path

from analysis.plumbing import folders
from analysis.plumbing.errors import InputError

Files = dict[str, bytes]

_OUR_TITLE = " · wordgame-lab</title>"
"""Every page of every release has this."""
_CHAPTER = re.compile(r'<li><a href="([\w~-]+\.html)"')
_PICTURE = re.compile(r' src="(pictures/[\w~-]+\.png)"')


def replace_site(folder: Path, files: Files) -> None:
    """Write each file whole. If one would replace somebody else's file, write none."""
    _check_nothing_is_in_the_way(folder, files)
    for name in _book_in(folder) - files.keys():  # They may show what is no longer to be published.
        (folder / name).unlink(missing_ok=True)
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


def _book_in(folder: Path) -> set[str]:
    """Return the chapters that an earlier site's front page lists, and their pictures."""
    listed = _CHAPTER.findall(_our_page(folder / "index.html"))
    pages = {name: text for name in listed if (text := _our_page(folder / name))}
    return {*pages, *(name for text in pages.values() for name in _PICTURE.findall(text))}


def _our_page(path: Path) -> str:
    """Return the text of a page that we wrote, or else ""."""
    text = path.read_text("utf-8", errors="replace") if path.is_file() else ""
    return text if _OUR_TITLE in text else ""
