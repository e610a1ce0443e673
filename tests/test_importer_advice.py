"""A message about a word list names only what its reader can pass, type or click."""

import ast
import gzip
import inspect
import io
import re
import zipfile

import pytest

from analysis import add_language, read_words, widgets
from analysis.__main__ import main
from analysis.plumbing.errors import InputError
from analysis.words.importing.adding import language_from
from analysis.words.importing.mending import in_terms_of_the_file
from tests.panels import text, upload
from tests.support import ROOT

pytestmark = pytest.mark.usefixtures("home")

ARGUMENT = re.compile(r"\b([a-z_]+)=")
FLAG = re.compile(r"--[a-z]+")
IMPORTER = [
    path
    for path in sorted((ROOT / "analysis/words/importing").glob("*.py"))
    if path.stem not in ("adding", "accents")  # These are `add_language` itself.
]


def zipped(**members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in members.items():
            archive.writestr(f"{name}.txt", content)
    return file.getvalue()


UNCLEAR = {
    "controls.txt": "ávido\x01\x02\nfácil\nórgão\nmágoa".encode("latin-1"),
    "thousands.csv": b"word;count\npasta;15.000\npizza;2.500",
    "two.js": b'const a = ["pasta", "pizza"]; const b = ["festa", "testa"];',
    "two.zip": zipped(a="pasta\npizza", b="festa\ntesta"),
    "columns.csv": b"Word,Score,Tries\nplant,5,3\nlight,4,9",
    "languages.csv": b"pasta,noodle\npizza,flan\nfesta,party",
    "page.txt": b"<!doctype html><p>",
    "empty.txt": b"",
    "cut.txt.gz": gzip.compress(b"pasta\npizza" * 99)[:30],
    "picture.png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
}


@pytest.fixture(params=UNCLEAR)
def unclear(request, tmp_path):
    path = tmp_path / request.param
    path.write_bytes(UNCLEAR[request.param])
    return path


def calls_that_tell(path):
    """Find each place where the importer makes an error or a notice."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        name = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
        if re.search(r"(Error|_error|notify|super\(\).__init__)$", name) and node.args:
            yield node


def literal_text(node):
    parts = (x.value for x in ast.walk(node) if isinstance(x, ast.Constant))
    return " ".join(part for part in parts if isinstance(part, str))


def test_no_error_of_the_importer_names_an_argument_in_its_words_for_a_player():
    told = [(path.name, call) for path in IMPORTER for call in calls_that_tell(path)]
    assert len(told) > 40
    for name, call in told:
        words = literal_text(call.args[0])
        assert not re.search(r"`|[a-z]=|\bPass\b|read_words", words), f"{name}:{call.lineno}"


def test_every_option_that_an_error_asks_for_can_be_replaced_by_mending_the_file():
    calls = (call for path in IMPORTER for call in calls_that_tell(path))
    given = (each.value for call in calls for each in call.keywords if each.arg == "option")
    options = set(" ".join(map(literal_text, given)).split())
    assert {"encoding", "decimal", "sheet"} <= options
    for option in options:
        assert in_terms_of_the_file(InputError("No.", option=option)) != "No.", option


def test_through_add_language(unclear):
    with pytest.raises(InputError):
        read_words(unclear)
    with pytest.raises(InputError) as raised:
        language_from("xx", words=unclear)
    assert set(ARGUMENT.findall(str(raised.value))) <= {*inspect.signature(add_language).parameters}


@pytest.mark.parametrize("command", ["site", "figures"])
def test_on_the_command_line(unclear, command, tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    flags = set(FLAG.findall(capsys.readouterr().out))
    assert main([command, str(tmp_path / "out"), "--language=xx", f"--words={unclear}"]) == 1
    message = capsys.readouterr().err
    assert set(FLAG.findall(message)) <= flags
    assert not ARGUMENT.search(message)


def test_in_a_widget(unclear):
    panel = widgets.FilterPanel(["word"], length=None)
    upload(panel, unclear.name, unclear.read_bytes())
    message = text(panel.message) + text(panel.source.upload.preview)
    assert message
    assert not re.search("`|[a-z]=|--[a-z]", message)


@pytest.mark.parametrize(
    ("name", "advice", "mended"),
    [
        ("controls.txt", "UTF-8", "ávido\nfácil"),
        ("thousands.csv", "plain whole numbers", "word;count\npasta;15000\npizza;2500"),
        ("two.js", "file of its own", 'const a = ["pasta", "pizza"];'),
    ],
)
def test_following_the_advice_works(tmp_path, name, advice, mended):
    path = tmp_path / name
    path.write_bytes(UNCLEAR[name])
    with pytest.raises(InputError, match=advice):
        language_from("pt", words=path, folds="accents")
    path.write_text(mended, encoding="utf-8")
    assert len(language_from("pt", words=path, folds="accents").game.words) == 2


def test_a_phrase_that_ends_in_a_number_is_kept_by_either_remedy(tmp_path):
    path = tmp_path / "words.txt"
    words = ["because", "friend", "catch 22", "people"]
    path.write_text("\n".join(words))
    with pytest.raises(ValueError, match=r"Put quotes.*keeps whole lines"):
        read_words(path)
    assert read_words(path, delimiter="\n").word.tolist() == words
    path.write_text(path.read_text().replace("catch 22", '"catch 22"'))
    assert read_words(path).word.tolist() == words
