"""Files, share texts and scripts as people really bring them."""

import bz2
import io
import json
import lzma
import tarfile
import warnings
import zipfile

import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analysis import (
    Language,
    hangman,
    make_wordles,
    read_words,
    squares,
    widgets,
    wordle,
    write_words,
)
from analysis.plumbing import folders
from analysis.words.importing import limits
from tests.support import read, result_or_our_error

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
TWO = [["plant", 1], ["light", 1]]


def zipped(**files):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name.replace("_", "."), content)
    return file.getvalue()


def tarred(content):
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w:gz") as archive:
        (info := tarfile.TarInfo("./words.txt")).size = len(content)
        archive.addfile(info, io.BytesIO(content))
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.js", "const list = [\n  'plant',\n  'light',\n]\nexport default list"),
        ("a.txt", 'const list = ["plant", "light"]; export default list'),
        (
            "a.ts",
            "import x from 'y'\n// it's\nconst W: string[] = ['plant', /* 'no' */ `light`]",
        ),
        ("a.py", '"""Words."""\n# Don\'t edit\nWORDS = ("plant", "light")\nprint("done")'),
        ("a.py", 'WORDS = """plant\nlight""".split()'),
        ("a.js", 'module.exports = "plant light".split(" ")'),
        (
            "a.js",
            'export default [{word: "plant", hint: "it grows"}, {word: "light", hint: "a b"}]',
        ),
        ("a.java", 'class W { static String[] ALL = new String[] {"plant", "light"}; }'),
        ("a.txt", "['plant', 'light']"),
        ("a.zip", zipped(README_md="Hello there", words_txt="plant\nlight")),
        ("a.zip", zipped(words_json='["plant", "light"]')),
        ("a.tar.gz", tarred(b"plant\nlight")),
        ("a.bz2", bz2.compress(b"plant\nlight")),
        ("a.xz", lzma.compress(b"plant\nlight")),
        ("a.txt", "PLANT a small thing [n -S]\nLIGHT a bright thing [n -S]"),
        (
            "a.txt",
            "PLANT to place in the ground, for growing [v -ED, -ING]\nLIGHT not heavy, airy [adj]",
        ),
        ("a.txt", "plant: it grows.\nlight: it shines; it is bright."),
        ("a.tsv", "word\tnote\nplant\tgreen\nlight\twhite\tbright"),
        (
            "a.json",
            '{"1": {"date": "2030-01-01", "word": "PLANT"}, "2": {"date": "x", "word": "LIGHT"}}',
        ),
        ("a.json", '{"about": "x", "data": {"plant": ["it grows"], "light": ["it shines"]}}'),
        ("a.json", '{"version": 2, "count": 2, "list": {"words": ["plant", "light"]}}'),
        ("a.json", '{"2030-01-01": "plant", "2030-01-02": "light"}'),
        ("a.json", '{"plant": "it grows", "light": "it shines"}'),
        ("a.json", '{"plant": {"pos": "noun"}, "light": {"pos": "noun"}}'),
        ("a.json", '{"p": ["plant"], "l": ["light"]}'),
        (
            "a.json",
            '[{"word": "plant", "tags": ["x"], "ok": true}, {"word": "light", "tags": null}]',
        ),
        ("a.jsonl", '{"word": "plant"}\n{"word": "light"}'),
        ("a.csv", "Answer\nplant\nlight"),
        ("a.txt", "Answer\nPLANT\nLIGHT"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 9 else "",
)
def test_the_words_are_found(name, content):
    assert read(content, name) == TWO


def test_the_counts_are_found_and_a_guess_is_named():
    with pytest.warns(UserWarning, match="counts from 'freqcount'"):
        table = read("Word,FREQcount,CDcount,Freq_dom_PoS_SUBTLEX\nplant,90,40,60\nlight,70,30,35")
    assert table == [["plant", 90], ["light", 70]]
    assert read("word,occurrence,day\nplant,2e-05,14\nlight,3e-05,") == [
        ["plant", 2e-5],
        ["light", 3e-5],
    ]
    ranked = "1 90.5 кот noun\n2 70.25 дом noun\n4 30.5 лес noun"
    assert read(ranked) == [["кот", 90.5], ["дом", 70.25], ["лес", 30.5]]
    assert read("F = {'plant': 5, 'light': 2}", "a.py") == [["plant", 5], ["light", 2]]
    assert read('{"about": "x", "data": {"plant": ["it grows"]}}') == TWO[:1]
    assert read('{"1": {"date": "2030-01-01", "word": "PLANT"}}') == TWO[:1]


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        ("plant is a green thing\nlight shines", {"word_column": 0}),
        ("Word,Count\nplant,5\nlight,lots", {"count_column": False}),
        ("Word,Score,Tries\nplant,5,3\nlight,4,4", {"count_column": False}),
        ("plant,pflanze\nlight,licht", {"word_column": 0}),
        (zipped(a_txt="plant\nlight", b_txt="other"), {"sheet": "a.txt"}),
        ('{"answers": ["plant", "light"], "guesses": ["other"]}', {"sheet": "answers"}),
        ("A = ['plant', 'light']\nB = ['other', 'words']", {"sheet": "A"}),
    ],
)
def test_an_unclear_file_gets_advice_that_works(content, advice):
    with pytest.raises(ValueError, match=f"`{next(iter(advice))}="):
        read(content)
    assert read(content, **advice) == TWO


def test_counts_that_come_as_text():
    table = pd.DataFrame({"word": ["aa", "bb", "cc"], "freq": ["10", "9", "200"]})
    assert make_wordles(table, 2).word.tolist() == ["cc", "aa", "bb"]
    for call in make_wordles, lambda words: wordle.vocabulary(words=words), widgets.FilterPanel:
        with pytest.raises(ValueError, match="`freq` must hold numbers, not 'n/a'"):
            call(table.assign(freq=["1", "n/a", "2"]))


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx", "a.txt", "a.csv.gz"])
def test_what_is_written_reads_back(name, tmp_path):
    table = pd.DataFrame({"word": ["# x", "=a", "//", "чайка"], "freq": [4, 3, 2, 1.234]})
    write_words(table, tmp_path / name)
    assert read_words(tmp_path / name).values.tolist() == table.values.tolist()


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write_words(["old"], path := tmp_path / "a.csv")
    monkeypatch.setattr(folders.os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_words(["new"], path)
    assert (read_words(path).word[0], [*tmp_path.iterdir()]) == ("old", [path])


def test_what_cannot_be_held_is_refused(monkeypatch):
    with pytest.raises(ValueError, match="half a character"):
        read('["a\\ud800"]')
    monkeypatch.setattr(limits, "MAX_LINES", 100)
    monkeypatch.setattr(json, "loads", None)
    with pytest.raises(ValueError, match="101 items"):
        read(json.dumps(["a"] * 102))


def test_padding_is_passed_over():
    assert read("c#" + " " * 100_000 + "\nplant") == [["c#", 1], ["plant", 1]]
    sheet = (book := openpyxl.Workbook()).active
    for row in range(1, 300):
        sheet.cell(row, 1, "plant")
        sheet.cell(row, 16_384).font = openpyxl.styles.Font(bold=True)
    book.save(file := io.BytesIO())
    assert read(file.getvalue(), "a.xlsx") == [["plant", 299]]


CODE = [*"a1 \n,:=\"'`#/*\\[]{}()", "word", "data", '"a"', '"word":', "\\ud800", "null", "1e999"]


@pytest.mark.lengthy
@pytest.mark.parametrize("name", ["a.js", "a.json", "a.txt"])
@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(CODE), max_size=25).map("".join)
    | st.recursive(
        st.none() | st.integers() | st.sampled_from(["a", "a b", "1", ""]),
        lambda inner: (
            st.lists(inner, max_size=3)
            | st.dictionaries(st.sampled_from(["word", "data", "1", "", "ab"]), inner)
        ),
    ).map(json.dumps)
)
def test_any_code_or_json_gives_a_table_or_our_error(name, content):
    rows = result_or_our_error(read, content, name)
    assert all(word and word == word.strip() and count >= 0 for word, count in rows or ())


@settings(max_examples=200)
@given(
    st.sampled_from([zipped(a_txt="cat\n" * 9), tarred(b"cat"), lzma.compress(b"cat")]), st.data()
)
def test_any_damaged_archive_gives_a_table_or_our_error(content, data):
    at = data.draw(st.integers(0, len(content) - 1))
    damaged = content[:at] + data.draw(st.binary(max_size=2)) + content[at + 1 :]
    assert all(word for word, _ in result_or_our_error(read, damaged) or ())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("🟥🟦🟡🟦🟦\n🟥🟥🟥🟥🟥", "red square"),
        ("⬛🟨⬛⬛⬛\n🎃🎃🎃🎃🎃", "jack-o-lantern"),
        ("⬛🟨⬛⬛⬛ ⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩 ⬛🟨⬛⬛⬛", "side by side"),
        ("Wordle 1 1/6\n🟩🟩🟩🟩🟩\nWordle 2 1/6\n🟩🟩🟩🟩🟩", "several games"),
        ("🟩🟩🟩🟩🟩\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩", "several games"),
    ],
)
def test_no_row_of_a_share_is_dropped_or_joined_in_silence(text, message):
    with pytest.raises(ValueError, match=f"(?i){message}"):
        wordle.read_share(text)


@pytest.mark.parametrize("extra", ["💚💚", "💚💚💚💚💚", "🎉🎉"])
def test_decoration_is_not_a_row(extra):
    text = f"Wordle 900 2/6 {extra}\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩🎉"
    assert wordle.read_share(text) == [(None, "-Y---"), (None, "GGGGG")]


@settings(max_examples=300)
@given(
    st.lists(
        st.sampled_from([*"🟩🟨⬛🟥💚🎉 \n⏎*", "Wordle 1,234 ", "2/6", "ab"]), max_size=20
    ).map("".join)
)
def test_any_share_text_gives_every_tile_or_our_error(text):
    rows = result_or_our_error(wordle.read_share, text)
    if rows and "2/6" not in text and len(rows[0][1]) > 1:
        runs = "".join(c if c in "🟩🟨⬛💚" else " " for c in text).split()
        assert len(rows) >= sum(len(run) > 1 for run in runs)


def test_a_game_takes_words_made_of_letters():
    with pytest.warns(UserWarning, match="Left out 3"):
        known = wordle.vocabulary(words=["know-", "know.", "uh-oh", "known"])
    assert known.words == ["known"]


def test_hyphens_and_spaces_show_from_the_start():
    game = hangman.Game("yo-yo")
    assert (game.board, game.guess("y"), game.guess("o"), game.won) == ("__-__", True, True, True)
    words = ["yo-yo", "yoyos", "ice age", "iceberg"]
    for board in "ice a_e", "i c e  a _ e":
        assert hangman.keep_board(words, board).word.tolist() == ["ice age"]
    assert hangman.keep_board(words, "_____").word.tolist() == ["yoyos"]
    assert hangman.keep_board(["haus"], "H-US").word.tolist() == ["haus"]
    assert hangman.keep_board(["Essen", "essen"], "_____").values.tolist() == [["essen", 2]]
    assert hangman.suggest("y_-y_", words=words).values[0].tolist() == ["o", 1]
    assert hangman.most_wins(words, lives=1).values.tolist() == [[5, 2, 2, True], [7, 2, 2, True]]
    for name in hangman.STRATEGIES:
        played = hangman.simulate(words, strategy=name)
        assert (played.guesses - played.misses).tolist() == [2, 3, 5, 6]
        assert played.equals(hangman.simulate(words, strategy=getattr(hangman.policies, name)))


def test_a_bag_holds_letters():
    assert squares.describe_bag("CAT/AGE/TEA", ["cat"]).size == 3
    with pytest.raises(ValueError, match="'2' is not a letter"):
        squares.describe_bag("2 noo", ["no"])


def test_a_final_form_is_the_same_letter():
    assert wordle.feedback("ΛΟΓΟΣ", "ΣΚΑΛΑ") == "Y---Y"
    assert wordle.feedback("ילדים", "מכתבה") == "----Y"
    words = ["λογος", "σκαλα", "σοφος", "μεσος"]
    for guess in words:
        for answer in words:
            row = guess, wordle.feedback(guess, answer)
            assert answer in wordle.keep_feedback(words, *row).word.tolist()
            assert answer in wordle.start(words, words).split(guess)[row[1]].candidates
            assert answer in wordle.suggest([row], words=words).word.tolist()
    assert wordle.hard_mode_violation("σκαλα", [("λογος", "----Y")]) is None
    assert hangman.reveal("σοφος", "Σ") == "σ___ς"
    assert hangman.simulate(["σοφος"]).guesses[0] == 3


def test_turkish_keeps_its_dots_apart():
    assert read("İNSAN\nKIRIK") == [["insan", 1], ["kırık", 1]]
    assert read("INDIA\nIDIOM\nIGLOO\nİzmir")[::3] == [["india", 1], ["izmir", 1]]
    turkish = Language("tr", "Turkish", "abcçdefgğhıijklmnoöprsştuüvyz", (), "")
    assert read("KIRIK", language=turkish) == [["kırık", 1]]
    assert wordle.suggest([("KIRIK", "GGGGG")], words=["insan", "kırık"]).word[0] == "kırık"


@pytest.mark.parametrize("word", ["அம்மா", "किताब"])
def test_a_script_of_joined_signs_is_refused_with_the_reason(word):
    for call in (
        lambda: wordle.feedback(word, word),
        lambda: wordle.vocabulary(words=[word]),
        lambda: wordle.simulate([word], [word]),
        lambda: hangman.simulate([word]),
        lambda: widgets.WordleHelper(words=[word]),
    ):
        with pytest.raises(ValueError, match="joins the letter before it"):
            call()


def test_a_ukrainian_list_gets_its_own_keyboard():
    with warnings.catch_warnings(action="error"):
        assert "ї" in wordle.vocabulary(words=["їжаки", "вікно", "земля"]).language.keyboard[0]


@pytest.mark.parametrize(
    ("name", "content", "sheet"),
    [
        ("words.txt", "plant\nlight", "a"),
        ("words.txt", "plant\nlight", "words.txt"),
        ("words.txt", "plant\nlight", ""),
        ("a.dic", "2\nplant/S\nlight", "plant"),
        ("a.zip", zipped(a_txt="plant\nlight"), "a"),
        ("a.json", '["plant", "light"]', "plant"),
        ("a.json", '{"plant": 2, "light": 1}', "plant"),
        ("a.json", '{"words": ["plant", "light"]}', "word"),
        ("a.py", "WORDS = ['plant', 'light']", "W"),
        ("a.py", "WORDS = 'plant light'.split()", "plant"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_sheet_that_names_no_part_of_the_file_is_refused(name, content, sheet):
    with pytest.raises(ValueError, match=r"`sheet` is .* no such part"):
        read(content, name, sheet=sheet)


@pytest.mark.parametrize(
    ("content", "sheet"),
    [
        (zipped(a_json='["plant", "light"]', b_json='["other"]'), "a.json"),
        (zipped(a_json='{"a": ["plant", "light"], "b": ["other"]}'), "a"),
        ('{"data": {"a": ["plant", "light"], "b": ["other"]}}', "a"),
        ("const lists = {'a': ['plant', 'light'], 'b': ['other']}", "a"),
    ],
    ids=["a packed file", "a list in a packed file", "a deeper list", "an object in code"],
)
def test_a_sheet_may_name_a_part_at_any_depth(content, sheet):
    assert read(content, sheet=sheet) == TWO


def test_reading_no_counts_does_not_cut_a_phrase_short():
    with pytest.raises(ValueError, match=r"3\. \| ice \| cream.*word_column="):
        read("1. apple\n2. pear\n3. ice cream", count_column=False)
    with pytest.raises(ValueError, match=r"ice \| cream \| 4"):
        read("apple 5\nice cream 4\nfig 3\nplum 2", count_column=False)
    assert read("apple\npear\nfig\nplum\t5", count_column=False)[-1] == ["plum", 1]


def test_a_list_copied_from_a_web_page_has_its_words_once():
    assert read("dog\n\u200ecat\ncat\u200f") == [["dog", 1], ["cat", 2]]
