"""The shape of the project: imports, environments, notebooks and docs."""

import ast
import io
import json
import re
import subprocess
import sys
import tomllib

import pytest

from analysis import (
    hangman,
    lab,
    squares,
    wordle,
)
from analysis.__main__ import main
from tests.support import ROOT

LAYERS = [
    {"plumbing"},
    {"words"},
    {"filters", "letters", "results"},
    {"wordle", "hangman", "markov", "nonsurdle", "squares"},
    {"plots", "screenshot"},
    {"figures", "lab", "site"},
    {"widgets"},
]
LAYER = {name: level for level, names in enumerate(LAYERS) for name in names}
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def imported_names(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), f"{path} has a relative import"
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from (f"{prefix}{alias.name}" for alias in node.names)


def imported_parts(path):
    return (name.split(".")[1] for name in imported_names(path) if name.startswith("analysis."))


@pytest.mark.parametrize(
    ("files", "banned"),
    [
        ("analysis/words/*.py", r"analysis\.words\.importing"),
        ("tests/*.py", "benchmarks"),
        ("benchmarks/*.py", "tests"),
        ("tools/harness/*.py", "tests|benchmarks"),
        ("analysis/widgets/kit/*.py", r"analysis\.widgets\.(?!kit)"),
    ],
)
def test_a_folder_does_not_import_what_is_built_on_it(files, banned):
    names = [name for path in ROOT.glob(files) for name in imported_names(path)]
    assert names
    assert not [name for name in names if re.match(banned, name)]


def test_imports_run_one_way():
    for path in (ROOT / "analysis").rglob("*.py"):
        part = path.relative_to(ROOT / "analysis").parts[0].removesuffix(".py")
        if not part.startswith("__"):
            for other in imported_parts(path):
                assert LAYER[other] <= LAYER[part], f"{path} imports {other}"


@pytest.mark.lengthy
@pytest.mark.parametrize(
    ("module", "spared"),
    [
        ("analysis, analysis.wordle, analysis.nonsurdle", {"numba", "matplotlib", "ipywidgets"}),
        ("analysis.plots", {"numba", "ipywidgets"}),
        ("analysis.widgets", {"numba", "matplotlib"}),
        ("analysis.site", {"analysis.widgets", "ipywidgets", "anywidget"}),
    ],
)
def test_heavy_packages_load_only_when_needed(module, spared):
    script = f"import sys, {module}; print(*sys.modules)"
    assert not spared & set(
        subprocess.check_output([sys.executable, "-c", script], text=True).split()
    )


@pytest.mark.parametrize("game", [wordle, hangman, squares])
def test_every_public_name_of_a_game_loads(game):
    assert all(getattr(game, name) for name in game.__all__)


def test_the_thin_core_is_all_that_lies_loose():
    loose = {path.stem for path in (ROOT / "analysis").glob("[a-z]*.py")}
    assert loose == {"filters", "letters", "markov", "results"}


def test_the_conda_environment_matches_the_package():
    text = (ROOT / "environment.yml").read_text(encoding="utf-8")
    channels, dependencies = (
        re.findall(r"- (\S+(?: \.)?)", part) for part in text.split("dependencies:")
    )
    project = PROJECT["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["test"]]
    wanted = [each for each in wanted if ";" not in each]  # conda picks a platform's builds itself.
    wanted += ["python=3.12", "pip", "pip:", "-e ."]
    assert channels == ["conda-forge", "nodefaults"]
    assert sorted(re.sub("-base|-core", "", each) for each in dependencies) == sorted(wanted)


def test_every_subpackage_is_shipped():
    found = {
        ".".join(p.parent.relative_to(ROOT).parts) for p in ROOT.glob("analysis/**/__init__.py")
    }
    assert found < set(PROJECT["tool"]["setuptools"]["packages"])


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_is_saved_run_and_listed(path):
    """nbval compares nothing in a cell that was saved without being run."""
    text = path.read_text(encoding="utf-8")
    cells = json.loads(text)["cells"]
    code = [cell for cell in cells if cell["cell_type"] == "code" and cell["source"]]
    assert [cell["execution_count"] for cell in code] == list(range(1, len(code) + 1))
    assert "widget-view" not in text, "run `make notebooks`"
    assert '"stderr"' not in text
    assert path.name in (ROOT / "README.md").read_text(encoding="utf-8")
    assert path == NOTEBOOKS[0] or path.name in NOTEBOOKS[0].read_text(encoding="utf-8")


def test_only_the_notebooks_as_shipped_are_trusted(tmp_path):
    assert main(["notebooks", str(tmp_path)]) == 0
    edited, *others = sorted(tmp_path.glob("*.ipynb"))
    edited.write_bytes(edited.read_bytes().replace(b"WordleHelper", b"WordleGame"))
    assert lab.trust_shipped(tmp_path, tmp_path / "trust") == others, "run `make notebooks`"


def test_an_empty_folder_does_not_shadow_the_package(tmp_path):
    (tmp_path / "analysis").mkdir()
    subprocess.run(
        [sys.executable, "-c", "from analysis import load_words"], cwd=tmp_path, check=True
    )


def test_links_lead_somewhere():
    for path in [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md"), *NOTEBOOKS]:
        text = path.read_text(encoding="utf-8")
        text = re.sub('"in_the_book": .*', "", text)  # test_site.py follows the book's links.
        for link in re.findall(r"\]\(([\w./-]+\.\w+)[#)]", text):
            assert (path.parent / link).exists(), f"{path} links to {link}"


def test_copying_the_notebooks_keeps_edits(tmp_path, capsys):
    assert main(["notebooks", str(tmp_path / "mine")]) == 0
    edited, removed, *_ = copies = sorted((tmp_path / "mine").iterdir())
    assert [path.read_bytes() for path in copies] == [path.read_bytes() for path in NOTEBOOKS]
    edited.write_text("my notes")
    removed.unlink()
    assert main(["notebooks", str(tmp_path / "mine")]) == 0
    assert (edited.read_text(), removed.exists()) == ("my notes", True)
    assert f"{edited.name}, which differs" in capsys.readouterr().out


def test_the_readmes_example_runs():
    text = (ROOT / "README.md").read_text(encoding="utf-8")
    imports, pipeline = re.search("```python\n(.*?)```", text, re.S)[1].split("\n\n")
    exec(imports, names := {})
    assert {"brain", "grand"} < set(eval(pipeline, names).word)


def test_no_test_file_imports_from_another():
    for path in (ROOT / "tests").glob("*.py"):
        assert not re.search(r"(?m)^(from|import) tests\.test_", path.read_text(encoding="utf-8"))


def test_the_lab_overrides_a_start_folder_unless_one_is_passed(tmp_path):
    assert f"--ServerApp.root_dir={tmp_path.resolve()}" in lab.command(tmp_path)
    assert "root_dir" not in " ".join(lab.command(tmp_path, ["--notebook-dir=/"]))


def test_a_console_without_a_folders_letters_does_not_stop_the_copying(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert main(["notebooks", str(tmp_path / "тетради")]) == 0
    assert len(list(tmp_path.rglob("*.ipynb"))) == len(list(ROOT.glob("notebooks/*.ipynb")))
