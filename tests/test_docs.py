"""The docs' examples run, and `help()` explains each public call."""

import doctest
import inspect
import re

import matplotlib.pyplot as plt
import pytest

import analysis
from analysis import LANGUAGES, hangman, nonsurdle, plots, squares, widgets, wordle
from tests.notebooks import code_cells
from tests.support import ROOT

PUBLIC = {
    f"{module.__name__}.{name}": getattr(module, name)
    for module in (analysis, wordle, hangman, squares, nonsurdle, plots, widgets)
    for name in module.__all__
    if callable(getattr(module, name))
}
OBVIOUS_ARGUMENTS = """
words word data language length lives hard palette progress title ax
answer answers guess guesses colours history
"""


@pytest.mark.parametrize("name", PUBLIC)
def test_help_says_what_a_call_gives_and_explains_its_arguments(name):
    call = PUBLIC[name]
    summary = call.__doc__.partition("\n")[0]
    assert re.fullmatch(r"[A-Z].*\.", summary)
    if not inspect.isclass(call):
        assert re.search("[Rr]eturn", call.__doc__) or name == "analysis.write_words"
        arguments = set(inspect.signature(call).parameters) - set(OBVIOUS_ARGUMENTS.split())
        assert not {each for each in arguments if f"`{each}" not in call.__doc__}


def test_each_section_of_the_calls_opens_with_an_example():
    _, *sections = re.split("(?m)^##+ ", (ROOT / "docs/calls.md").read_text(encoding="utf-8"))
    assert len(sections) > 10
    for section in sections:
        assert ">>> " in section.partition("\n|")[0], section.partition("\n")[0]


@pytest.mark.parametrize("page", ["calls", "word-lists", "chats"])
def test_each_example_runs_by_itself_and_gives_what_it_shows(page, home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    plt.switch_backend("agg")
    bundled = dict(LANGUAGES)
    text = (ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8")
    examples = re.findall("```pycon\n(.*?)```", text, re.DOTALL)
    runner = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE)
    for example in examples:
        runner.run(doctest.DocTestParser().get_doctest(example, {}, page, page, 0))
    LANGUAGES.clear()
    LANGUAGES.update(bundled)
    plt.close("all")
    assert examples
    assert not runner.failures


def test_every_name_that_a_notebook_imports_is_in_the_calls():
    calls = (ROOT / "docs/calls.md").read_text(encoding="utf-8")
    code = "\n".join(cell for number in range(19) for cell in code_cells(f"{number:02}"))
    imports = re.findall(r"from analysis\S* import (\([^)]*\)|.*)", code)
    used = re.findall(r"\b(?:plots\.style|plots|wordle|hangman|squares|widgets)\.(\w+)", code)
    names = {*re.findall(r"\w+", " ".join(imports)), *used}
    assert len(names) > 80
    assert names - set(re.findall(r"\w+", calls)) == set()
