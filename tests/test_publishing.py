"""The site has only what was meant to be published, and replaces only a site of ours."""

import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from analysis import site
from analysis.__main__ import main
from analysis.lab.copies import refresh_copies
from analysis.plumbing import shipped
from tests.clones import files_at
from tests.support import ROOT

MARK = "Zelda-Quux"
FAMILY = "15-who-is-best.ipynb"


@pytest.fixture(autouse=True)
def _without_the_pocket_pages(monkeypatch):
    """They take most of the time, and have nothing of a notebook but its title."""
    monkeypatch.setattr(site, "_helper", lambda *_, **__: {})
    monkeypatch.setattr(site, "_nonsurdle", lambda *_, **__: {})


def run_on_a_chat(path):
    notebook = nbformat.read(path, 4)
    for cell in notebook.cells:
        cell.source = cell.source.replace("NAMES = {}", f"NAMES = {{'+44': '{MARK}'}}")
        if cell.cell_type == "code":
            cell.outputs.append(nbformat.v4.new_output("stream", text=MARK))
    nbformat.write(notebook, path)


def files_of(folder):
    return {x.relative_to(folder): x.read_bytes() for x in folder.rglob("*") if x.is_file()}


def built(*options):
    assert main(["site", "site", *options]) == 0
    return files_of(shipped.readers_folder().with_name("site"))


def marked(files):
    return {path.name for path, content in files.items() if MARK.encode() in content}


@pytest.mark.lengthy
def test_nothing_of_a_readers_is_published_unless_they_ask(clone, capsys):
    clean = built()
    assert "Note" not in capsys.readouterr().err
    refresh_copies(mine := clone.root / "my-notebooks")
    run_on_a_chat(mine / FAMILY)
    run_on_a_chat(clone.root / "notebooks/11-your-games.ipynb")
    shutil.copy(mine / FAMILY, clone.root / f"notebooks/15-{MARK}-Copy1.ipynb")
    clone.commit()
    assert marked(built("--as-saved")) >= {
        "11-your-games.html",
        "15-who-is-best.html",
        f"own-15-{MARK}-Copy1.html",
    }
    assert built() == clean
    said = capsys.readouterr().err
    assert all(name in said for name in (FAMILY, "11-your-games", "Copy1", "--as-saved"))


@pytest.mark.lengthy
def test_without_git_a_changed_notebook_is_left_out(clone, capsys):
    shutil.rmtree(clone.root / ".git")
    run_on_a_chat(clone.root / "notebooks" / FAMILY)
    assert not marked(built())
    assert "left out" in (clone.root / "site/15-who-is-best.html").read_text("utf-8")
    assert f"No copy of {FAMILY}" in capsys.readouterr().err


@pytest.mark.lengthy
def test_cleared_empty_and_failed_notebooks_can_be_published(clone, capsys):
    folder = clone.root / "notebooks"
    cleared = nbformat.read(folder / FAMILY, 4)
    for cell in cleared.cells:
        cell.get("outputs", []).clear()
    nbformat.write(cleared, folder / FAMILY)
    nbformat.write(nbformat.v4.new_notebook(), folder / "index.ipynb")
    failed = nbformat.read(folder / "00-start.ipynb", 4)
    error = nbformat.v4.new_output("error", ename="Oops", evalue="<b>", traceback=[])
    failed.cells[1].outputs.append(error)
    nbformat.write(failed, folder / 'a "b" #1.ipynb')
    pages = b"".join(built("--as-saved").values())
    assert b"Oops: &lt;b&gt;" in pages
    assert "Word games, worked out" in (clone.root / "site/index.html").read_text("utf-8")
    (folder / "cut.ipynb").write_text('{"cells": [')
    assert main(["site", "site", "--as-saved"]) == 1
    assert "cut.ipynb is not a whole notebook" in capsys.readouterr().err


@pytest.mark.lengthy
@pytest.mark.parametrize("name", ["index.html", "site.css", "pictures/01-1.png"])
def test_somebody_elses_file_is_never_replaced(tmp_path, name, capsys):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = files_of(tmp_path)
    assert main(["site", str(tmp_path)]) == 1
    assert str(tmp_path / name) in capsys.readouterr().err
    assert files_of(tmp_path) == before


@pytest.mark.lengthy
def test_an_older_site_is_replaced_with_the_pages_that_it_should_not_have_had(tmp_path):
    older, folder = tmp_path / "older", tmp_path / "site"
    files_at("8e0778f", ["analysis", "data", "notebooks"], older)
    for path in older.glob("notebooks/*.ipynb"):
        if not path.name.startswith(("00", "03")):  # They would only take time.
            path.unlink()
    chapter = older / "notebooks/03-letter-frequencies.ipynb"
    run_on_a_chat(chapter)
    for name in "Our family", "15-who-is-best (2)", "Семья & Co.", "15-Copy1":
        shutil.copy(chapter, older / f"notebooks/{name}.ipynb")
        widgets = older / "analysis/site/pictures"  # That release needs one for each widget.
        shutil.copy(widgets / "03-1.png", widgets / f"{name[:2]}-1.png")
    script = f"""
from analysis import site
site._helper = site._nonsurdle = lambda *_, **__: dict()
site.write_site({str(folder)!r})
"""
    subprocess.run([sys.executable, "-c", script], cwd=older, check=True)
    assert {"Our family.html", "15-who-is-best (2).html"} < marked(files_of(folder))
    (folder / "index.html").unlink()  # As after a rebuild, it no longer lists them.
    (folder / "pictures/15-99.png").write_text(MARK)
    mine = {Path("about.html"): (folder / "credits.html").read_bytes()}
    mine[Path("start.html")] = (folder / "00-start.html").read_bytes()
    mine[Path("pictures/holiday-1.png")] = b"mine"
    for path, content in mine.items():
        (folder / path).write_bytes(content)
    site.write_site(folder)
    assert files_of(folder) == files_of(site.write_site(tmp_path / "fresh").parent) | mine


@pytest.mark.lengthy
def test_refreshing_one_notebook_releases_no_other(tmp_path):
    for name in "analysis", "data", "notebooks":
        shutil.copytree(ROOT / name, tmp_path / name)
    run_on_a_chat(tmp_path / "notebooks" / FAMILY)
    nbformat.write(nbformat.v4.new_notebook(), tmp_path / "notebooks/99-new.ipynb")
    script = (ROOT / "tools/refresh_notebooks.py").read_text("utf-8")
    subprocess.run(
        [sys.executable, "-c", script, "notebooks/99-new.ipynb"], cwd=tmp_path, check=True
    )
    recorded = shipped.hashes(tmp_path / "notebooks" / shipped.RECORD)
    assert recorded.pop("99-new.ipynb")
    assert recorded == shipped.hashes()
