"""The notebooks as a book, and the pocket helper: a folder of pages that needs no server."""

from pathlib import Path
from typing import Any

from analysis.nonsurdle import puzzle
from analysis.plumbing import folders
from analysis.plumbing.errors import argument_error
from analysis.site import export
from analysis.site.book import (
    PAGES,
    Chapter,
    in_groups,
    new_exporter,
    read_book,
    read_credits,
    repository,
)
from analysis.site.replacing import Files, replace_site
from analysis.words import Language, get_language
from analysis.words.bundled import FREQUENCY_CREDIT
from analysis.words.languages import BUNDLED


def write_site(
    folder: Path | str,
    language: str | Language | None = None,
    credit: str = "",
    *,
    as_saved: bool = False,
) -> Path:
    """Write the site's pages into `folder`, and return the path of the front page.

    The notebooks are published as they were released. `as_saved` publishes them as they are on
    disk, with your outputs and the notebooks that you added. The helper has the bundled languages,
    and no list from `add_language`. With a `language`, the site is only a helper for that game,
    and `credit` says whose its word lists are.

    An earlier site is replaced. Any other file is left alone, and is an error if it is in the way.
    """
    if as_saved and language is not None:
        raise argument_error("as_saved", "is for the notebooks, and a site for one game has none.")
    if credit and (language is None or not get_language(language).game):
        raise argument_error(
            "credit", "is for a game that you added. The bundled lists have theirs."
        )
    exporter = new_exporter()
    if language is None:
        files = _whole(exporter, read_book(as_saved=as_saved))
    else:
        files = _one_game(exporter, export.check_playable(get_language(language)), credit)
    files |= {name: (PAGES / name).read_bytes() for name in ("site.css", "pocket.css")}
    files["look.css"] = folders.LOOK.read_bytes()
    replace_site(Path(folder), files)
    return Path(folder) / "index.html"


def _whole(exporter: Any, book: list[Chapter]) -> Files:
    languages = list(BUNDLED.values())
    files = _helper(exporter, languages, book=book) | _credits(exporter, book=book)
    files |= _nonsurdle(exporter, languages, book=book)
    for chapter in book:
        files |= chapter.pictures
        page, _ = exporter.from_notebook_node(chapter.notebook, {"book": book, "chapter": chapter})
        files[chapter.page] = page.encode()
    groups = in_groups(book)
    return files | _page(exporter, "index.html", book=book, groups=groups, repository=repository())


def _one_game(exporter: Any, language: Language, credit: str) -> Files:
    if language.game:
        lists = credit or " and ".join(language.game.sources) or "this site's maker"
        files = _helper(exporter, [language], book=[], lists=lists)
    else:
        files = _helper(exporter, [language], book=[]) | _credits(exporter, book=[])
    return files | {"index.html": files["helper.html"]}


def _helper(exporter: Any, languages: list[Language], **given: object) -> Files:
    words = {f"words/{each.code}.js": export.word_file(each) for each in languages}
    words |= {f"reader/{x.code}.js": export.picture_file(x, languages) for x in languages}
    for english in filter(export.has_people, languages):
        words["words/en-people.js"] = export.people_file(english)
    return words | _pocket_page(exporter, "helper", languages, **given)


def _nonsurdle(exporter: Any, languages: list[Language], **given: object) -> Files:
    words = {f"words/nonsurdle-{code}.js": export.nonsurdle_file(code) for code in puzzle.LANGUAGES}
    return words | _pocket_page(exporter, "play", languages, **given)


def _pocket_page(exporter: Any, name: str, languages: list[Language], **given: object) -> Files:
    return _page(
        exporter,
        f"{name}.html",
        modules=export.import_map(f"{name}/main.js"),
        settings=export.settings(languages),
        frequency_credit=FREQUENCY_CREDIT,
        **given,
    )


def _credits(exporter: Any, **given: object) -> Files:
    data = folders.bundled("data")
    paths = sorted(data.glob("licences/*"))
    licences = {f"credits/licences/{path.name}": path.read_bytes() for path in paths}
    text = (data / "README.md").read_text(encoding="utf-8")
    page = _page(exporter, "credits.html", text=read_credits(text), licences=licences, **given)
    return licences | page | {"credits/words.txt": text.encode("utf-8-sig")}


def _page(exporter: Any, name: str, **given: object) -> Files:
    return {name: exporter.environment.get_template(f"{name}.j2").render(given).encode()}
