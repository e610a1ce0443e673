"""The site's files."""

import gzip
import json
import re
from unittest.mock import patch
from urllib.parse import unquote, urldefrag

import nbformat
import pytest

from analysis import LANGUAGES, add_language
from analysis.__main__ import main
from analysis.site import write_site
from analysis.site.book import widget_cells
from tests.support import ROOT

pytestmark = pytest.mark.lengthy


def test_every_link_and_picture_is_in_the_folder(site):
    for path in site.glob("*.html"):
        text = path.read_text(encoding="utf-8")
        assert "run this cell" not in text
        assert not re.search(r'(src="|<link[^>]*href=")(https?:)?//', text)
        for link in re.findall(r'(?:href|src)="([^"]+)"', text):
            assert link.startswith(("http", "data:")) or (site / urldefrag(link).url).exists()


def test_every_link_to_a_section_finds_its_heading(site):
    links = [
        (page or path.name, unquote(section))
        for path in [*site.glob("[0-9]*.html"), site / "credits.html"]
        for page, section in re.findall(r'href="(\d[^"#]*)?#([^"]+)"', path.read_text("utf-8"))
    ]
    assert len(links) > 2
    for page, section in links:
        assert f'id="{section}"' in (site / page).read_text("utf-8"), (page, section)


def test_each_widget_has_a_picture_and_each_notebook_a_card(site):
    """If this fails, run `make pictures`."""
    front = (site / "index.html").read_text(encoding="utf-8")
    for path in ROOT.glob("notebooks/*.ipynb"):
        widgets = list(widget_cells(nbformat.read(path, 4)))
        page = (site / f"{path.stem}.html").read_text(encoding="utf-8")
        assert page.count("This is a picture") == len(widgets)
        assert re.search(f'{path.stem}.html">[^<]+</a></h3>\\s*<ul><li>', front)


@pytest.mark.parametrize("page", ["helper.html", "play.html"])
@pytest.mark.parametrize("code", [*LANGUAGES, "nonsurdle-en", "nonsurdle-ru"])
def test_a_language_is_a_small_download(site, page, code):
    names = page, "look.css", "site.css", "pocket.css", f"words/{code}.js"
    if page == "helper.html" and code in LANGUAGES:  # With all that it loads later.
        names += f"reader/{code}.js", *["words/en-people.js"] * (code == "en")
    assert sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in names) < 200_000


def test_the_front_page_leads_with_five_notebooks_and_groups_the_rest(site):
    front = (site / "index.html").read_text(encoding="utf-8")
    first_group = front.split("<h2>")[1]
    assert re.findall(r'<h3><a href="(\d\d)', first_group) == ["01", "02", "03", "06", "08"]
    assert "Other notebooks" not in front


def test_the_front_page_links_the_repository_that_built_it(site):
    assert 'href="https://example.org/owner/words"' in (site / "index.html").read_text("utf-8")


@pytest.mark.filterwarnings("ignore:The list has no counts")
def test_a_list_from_add_language_is_published_only_when_it_is_named(site, tmp_path, monkeypatch):
    def files_of(folder):
        return {x.relative_to(folder): x.read_bytes() for x in folder.rglob("*.*") if x.is_file()}

    monkeypatch.setenv("GITHUB_SERVER_URL", "https://example.org")
    monkeypatch.setenv("GITHUB_REPOSITORY", "owner/words")
    with patch.dict(LANGUAGES):
        for code in "fam", "en":
            add_language(code, words=["zelda", "quuxy", "mimsy"])
        write_site(tmp_path, "fam")
        assert "quuxy" in (tmp_path / "words/fam.js").read_text("utf-8")
        write_site(tmp_path)
    assert files_of(tmp_path) == files_of(site)


def test_a_file_in_the_way_is_an_error(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["site", str(tmp_path / "file")]) == 1
    assert "Error" in capsys.readouterr().err


def test_no_text_is_missing_from_either_language(site):
    folder = ROOT / "analysis/site"
    english, russian = (json.loads((folder / f"texts/{x}.json").read_bytes()) for x in ("en", "ru"))
    scripts = "".join(path.read_text(encoding="utf-8") for path in folder.glob("pocket/*/*.js"))
    pages = "".join((site / x).read_text(encoding="utf-8") for x in ("helper.html", "play.html"))
    used = re.findall(r'(?:\bt|Refusal)\(\s*"([^"]+)"', scripts)
    used += re.findall(r'data-(?:text|label)="([^"]+)"', pages)
    assert len(used) > 100
    assert set(used) <= set(english) == set(russian)
    for key, text in english.items():
        assert {*re.findall(r"{(\w+)}", str(text))} == {*re.findall(r"{(\w+)}", str(russian[key]))}
        if isinstance(text, dict):
            assert (set(text), set(russian[key])) == ({"one", "other"}, {*text, "few", "many"})


def test_the_book_leads_to_the_pages_that_do_the_job(site):
    start, russian, invented = (
        next(site.glob(f"{number}-*.html")).read_text(encoding="utf-8")
        for number in ("00", "01", "08")
    )
    assert not re.search("Shift\\+Enter|Boards|Upload|Run All", start)
    assert '<a href="helper.html#game=ru"><img' in russian
    assert '<a href="play.html"><img' in invented
    assert 'href="credits.html"' in start
    assert 'href="credits/licences/scowl.txt"' in (site / "credits.html").read_text(
        encoding="utf-8"
    )
