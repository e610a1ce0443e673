import csv
import gzip
import io
import json
import unicodedata
import warnings
import zipfile
from unittest.mock import Mock

import chardet
import openpyxl
import pandas as pd
import pytest
import wordfreq
from hypothesis import given
from hypothesis import strategies as st

from analysis import load_words, read_words, wordle, write_words
from analysis.plumbing.notices import collected
from analysis.words.importing import limits, reading
from analysis.words.importing.adding import language_from
from tests.support import read, result_or_our_error, shared

RUSSIAN = [["чайка", 1234], ["актёр", 56], ["книга", 7], ["слово", 3]]
LAYOUTS = {
    "spaces.txt": "чайка 1234\nактёр 56\nкнига 7\nслово 3\n",
    "count-first.txt": "   1234 чайка\n     56 актёр\n      7 книга\n      3 слово",
    "grouped.txt": "чайка 1 234\nактёр 56\nкнига 7\nслово 3",
    "grouped-comma.txt": "чайка 1,234\nактёр 56\nкнига 7\nслово 3",
    "untidy.txt": "# a\r\n\r\n ЧА\u0301ЙКА  1200 \r\nАктёр\t56\r\nкнига 7\r\nслово 3\r\nчайка 34",
    "old-mac.txt": "чайка 1234\rактёр 56\rкнига 7\rслово 3\r",
    "bare.csv": "чайка,1234\nактёр,56\nкнига,7\nслово,3",
    "quoted.csv": '"word","count"\n"чайка","1,234"\n"актёр","56"\n"книга","7"\n"слово","3"',
    "titled.csv": "Мой список;\n\nСлово;Частота\nчайка;1\u00a0234\nактёр;56\nкнига;7\nслово;3\n;",
    "extra.tsv": "rank\tword\tpos\tfreq\n1\tчайка\tn\t1234\n2\tактёр\tn\t56\n3\tкнига\tn\t7\n"
    "4\tслово\tn\t3",
    "numbered.csv": "N;Слово;Частота\n1;чайка;1234\n2;актёр;56\n3;книга;7\n4;слово;3",
    "ranked.csv": "#,word,frequency rank,length,frequency\n1,чайка,4,5,1234\n2,актёр,8,5,56\n"
    "3,книга,9,5,7\n4,слово,20,5,3",
    "colons.txt": "чайка: 1234\nактёр: 56\nкнига: 7\nслово: 3",
    "from-r.txt": '"word" "n"\n"1" "чайка" 1234\n"2" "актёр" 56\n"3" "книга" 7\n"4" "слово" 3',
    "object.json": json.dumps(dict(RUSSIAN)),
    "pairs.json": json.dumps(RUSSIAN),
    "records.json": json.dumps([{"count": n, "word": word} for word, n in RUSSIAN]),
}


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("name", LAYOUTS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_every_layout_gives_the_same_table(name, encoding, tmp_path):
    content = unicodedata.normalize("NFD", LAYOUTS[name]).encode(encoding)
    (tmp_path / name).write_bytes(content)
    assert read_words(tmp_path / name).values.tolist() == RUSSIAN
    assert read(gzip.compress(content), f"{name}.gz") == RUSSIAN


CODE_PAGES = {
    **dict.fromkeys(["ru", "uk"], "cp1251"),
    **dict.fromkeys(["de", "es", "fr", "pt"], "cp1252"),
    **dict.fromkeys(["pl", "cs"], "cp1250"),
    **{"el": "cp1253", "tr": "cp1254", "he": "cp1255"},
}


@pytest.mark.parametrize("code", CODE_PAGES)
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_a_list_as_excel_saves_it_is_read_and_its_encoding_named(code, case):
    encoding = CODE_PAGES[code]
    words = map(case, wordfreq.top_n_list(code, 500, "small")[200:])
    text = "\r\n".join(
        x for x in words if x.isalpha() and "?" not in str(x.encode(encoding, "replace"))
    )
    with pytest.warns(UserWarning, match=f"read as {encoding}, which gives '.+', '.+', '.+'"):
        assert read(text.encode(encoding)) == read(text)


def test_ascii_and_a_named_encoding_get_no_notice():
    with collected() as notices:
        assert read(b"cat\ndog") == [["cat", 1], ["dog", 1]]
        assert read(LAYOUTS["spaces.txt"].encode("koi8-r"), encoding="koi8-r") == RUSSIAN
    assert not notices


@pytest.mark.filterwarnings("ignore:The file is not UTF-8")
@pytest.mark.parametrize("encoding", ["cp1251", "cp866"])
def test_eight_bit_russian_is_worked_out(encoding):
    content = LAYOUTS["spaces.txt"].encode(encoding)
    assert read(content, language="ru") == read(content) == RUSSIAN


@pytest.mark.filterwarnings("ignore:.*The file is not UTF-8")
@pytest.mark.parametrize(
    ("code", "encoding", "text"),
    [
        ("es", "cp1252", "cañón\nñandú\nleñar"),
        ("pl", "cp1250", "mały\nkoń"),
        ("ru", "cp1251", "ад\nяд"),
        ("uk", "cp1251", "ІМ'Я\nДІМ"),
        ("fr", "cp1252", "père\nmère"),
    ],
)
def test_a_known_language_is_read_only_in_an_encoding_that_can_write_it(
    code, encoding, text, monkeypatch, tmp_path
):
    detect = Mock(wraps=chardet.detect)
    monkeypatch.setattr(chardet, "detect", detect)
    (path := tmp_path / "words.txt").write_text(text, encoding=encoding)
    expected = text.lower().replace("'", "ʼ").split()
    assert read_words(path, language=code).word.tolist() == expected
    assert reading.read_text(path, language=code) == text
    assert len(language_from(code, words=path, folds={}).game.words) == len(text.split())
    assert detect.call_count == 3
    for call in detect.call_args_list:
        for offered in set(call.kwargs["include_encodings"]) - {"ascii"}:
            assert text.encode(offered, "replace").decode(offered) == text


@pytest.mark.parametrize(("encoding", "more"), [("cp850", "coeur"), ("cp1252", "cœur")])
def test_an_encoding_need_not_write_a_ligature(encoding, more):
    words = f"été câble maître côté garçon élève présent fenêtre forêt mère très {more}".split()
    with pytest.warns(UserWarning, match=f"read as {encoding}"):
        assert read("\n".join(words).encode(encoding), language="fr") == [[x, 1] for x in words]


def test_a_file_in_an_encoding_that_cannot_write_the_alphabet_is_not_called_broken():
    with pytest.raises(ValueError, match=r"fits no encoding that can write.*`encoding=`"):
        read("Школа\nїжак\nєнот".encode("cp866"), language="uk")


def test_a_real_spanish_list_in_windows_1252_keeps_its_words():
    text = shared("data/game-es-accent-answers.txt").read_text(encoding="utf-8")
    with pytest.warns(UserWarning, match="read as cp1252"):
        assert read(text.encode("cp1252"), language="es") == read(text)


def test_the_notice_shows_every_letter_that_may_have_been_misread():
    text = "más\nestá\nallá\n" + "casa\n" * 2000 + "cañón\npingüino"
    with collected() as notices:
        words = [word for word, _ in read(text.encode("cp1252"))]
    assert f"gives {', '.join(map(repr, [words[0], *words[-2:]]))}." in str(notices[0])


@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r"])
def test_the_notice_names_the_line_of_a_stray_byte(end):
    lines = ["été".encode(), "père".encode(), b"caf\xe9", "mère".encode()]
    with pytest.warns(UserWarning, match=r"line 3 is the first that is not.*mend that line"):
        read(end.join(lines))


@pytest.mark.filterwarnings("error")
def test_a_stray_byte_that_no_encoding_of_the_language_can_read_is_named():
    with pytest.raises(ValueError, match="Line 2 is not valid utf-8"):
        read("ІСК\n".encode() + b"\x98", language="uk")


def test_an_accent_far_down_a_long_list_settles_the_encoding():
    with pytest.warns(UserWarning, match="which gives 'größe'"):
        assert read(b"wort\n" * 100_000 + "größe".encode("cp1252"))[-1] == ["größe", 1]


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_words_that_look_like_missing_values_stay(name):
    words = ["null", "nan", "none", "true", "false"]
    assert read("\n".join(words), name) == [[word, 1] for word in words]


def test_a_byte_order_mark_is_not_a_letter():
    assert read(b"\xef\xbb\xbfcigar\nrebut") == [["cigar", 1], ["rebut", 1]]


def test_case_variants_merge():
    assert read("Essen 3\nMaße 1\nessen 4") == [["essen", 7], ["maße", 1]]


def test_the_word_word_is_a_header_only_in_a_table():
    assert read("word\ngame") == [["word", 1], ["game", 1]]
    assert read("word\ngame", "a.csv") == [["game", 1]]
    assert read("cigar,count,word") == [["cigar", 1], ["count", 1], ["word", 1]]
    assert read("word 5\ncount 4") == [["word", 5], ["count", 4]]


def test_what_is_not_a_count_is_left_out_with_a_warning():
    with pytest.warns(UserWarning, match="as a total"):
        assert read("word,count\ncat,2\ndog,3\nTotal,5") == [["cat", 2], ["dog", 3]]
    days = "word,day\n" + "\n".join(f"{word},{day}" for day, word in enumerate("abcde", 200))
    with pytest.warns(UserWarning, match="row numbers"):
        assert read(days) == [[word, 1] for word in "abcde"]


def test_stray_commas_and_a_column_of_lemmas():
    assert read('"cat",\ndog,\nowl') == [["cat", 1], ["dog", 1], ["owl", 1]]
    assert read("lemma,word,count\nbe,is,5\nbe,was,3") == [["is", 5], ["was", 3]]


def test_decimal_counts():
    assert read("cat;12,5\ndog;3") == read("cat 12,5\ndog 3") == [["cat", 12.5], ["dog", 3]]
    assert read("cat;1.234,5\ndog;3") == [["cat", 1234.5], ["dog", 3]]
    with pytest.raises(ValueError, match="decimal="):
        read("cat;1.234\ndog;3")
    assert read("cat;1.234\ndog;3", decimal=",") == [["cat", 1234], ["dog", 3]]


def test_workbooks():
    rows = [["My words"], [], ["Word", "Count"], *RUSSIAN]
    assert read(workbook(words=rows), "a.xlsx") == RUSSIAN
    assert read(workbook(words=[[True], ["nan"]]), "a.xlsx") == [["true", 1], ["nan", 1]]
    two = workbook(one=rows, two=[["cat"]])
    with pytest.raises(ValueError, match="sheet="):
        read(two, "a.xlsx")
    assert read(two, "a.xlsx", sheet="two") == [["cat", 1]]


def test_hunspell_stems():
    assert read("3\nCat/SM\ndog\nrun/G po:verb", "en.dic") == [["cat", 1], ["dog", 1], ["run", 1]]


def test_a_language_leaves_out_foreign_words_and_says_so():
    content = "чайка\nабажyр\nhello"
    assert len(read(content)) == 3
    with pytest.warns(UserWarning, match="2 of 3.*абажyр.*Latin small letter y"):
        assert read(content, language="ru") == [["чайка", 1]]


def test_a_large_frequency_list_keeps_every_token():
    words = [*load_words("ru").word[:30_000], *load_words("en").word[:9000], "ÐºÐ°Ðº", "кто-то"]
    table = read_words(io.StringIO("".join(f"{w} {10**6 // n}\n" for n, w in enumerate(words, 1))))
    assert table.word.tolist() == [word.lower() for word in words]
    assert table.freq.tolist() == [10**6 // n for n in range(1, len(words) + 1)]


@pytest.mark.parametrize("name", ["ru_50k", "en_50k"])
def test_frequency_words_keep_every_token(name):
    path = shared(f"data/{name}.txt")
    lines = path.read_text(encoding="utf-8").splitlines()
    assert read_words(path).freq.sum() == sum(int(line.split()[-1]) for line in lines)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "holds no words"),
        ("word,count\n", "holds no words"),
        ("<!DOCTYPE html><html><body>Not found</body></html>", "HTML"),
        ("cat 3\ndog many\nowl 2", "count of 'dog'"),
        ("cat 3\ndog -2", "not negative"),
        ("cat,1,234\ndog,2,345", "count_column="),
        ('["cat", ', "not valid JSON"),
        ("['cat', 'dog'", "cut off"),
        (gzip.compress(b"cat\n" * 99, mtime=0)[:-9], "cut off"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text|encoding="),
        (b"PK\x03\x04 and no more", "damaged"),
        ("cat\n" + "a" * 257, "limit of 256"),
    ],
)
def test_bad_files_name_the_cause(content, message):
    with pytest.raises(ValueError, match=message):
        read(content)


def test_a_missing_file(tmp_path):
    with pytest.raises(FileNotFoundError):
        read_words(tmp_path / "none.txt")


def test_limits(monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 5000)
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 10_000)
    monkeypatch.setattr(limits, "MAX_LINES", 100)
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", "a" * 20_000)
    for content, message in [
        ("a" * 5001, "The file is over"),
        (gzip.compress(b"cat\n" * 9000), "unpacked file is over"),
        (packed.getvalue(), "unpacked workbook is over"),
        ("cat\n" * 101, "100 lines"),
    ]:
        with pytest.raises(ValueError, match=message):
            read(content)


def test_saved_words_are_never_formulas_and_read_back(tmp_path):
    data = pd.DataFrame(
        {"word": ["=1+1", "@x", "-ing", "#чайка", "'=a"], "freq": [5, 4, 3, 2, 1.234]}
    )
    write_words(data, path := tmp_path / "out.csv")
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    rows = csv.reader(path.read_text(encoding="utf-8-sig").splitlines())
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)
    assert read_words(path).values.tolist() == data.values.tolist()


@given(
    st.dictionaries(
        st.text("абвёйäßxyz", min_size=1, max_size=6), st.integers(2, 10**7), min_size=2
    ),
    st.sampled_from([" ", "\t", ",", ";"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.booleans(),
    st.booleans(),
)
def test_any_table_survives_any_layout(counts, delimiter, ending, header, count_first):
    rows = [("word", "count")] * header + [(word, str(n)) for word, n in counts.items()]
    content = ending.join(delimiter.join(row[:: -1 if count_first else 1]) for row in rows)
    assert dict(read(content)) == counts


PIECES = [
    *"aя1 \t\n\r,;.\"'#/[]{}:-|%",
    "word",
    "count",
    "1,234",
    "\ufeff",
    "null",
    "1e999",
    "sep=",
]


@pytest.mark.parametrize("name", ["a.txt", "a.csv", "a.json", "a.dic"])
@given(st.binary(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_file_gives_a_table_or_our_error(name, content):
    with warnings.catch_warnings(action="ignore"):
        rows = result_or_our_error(read, content, name)
    assert all(word and word == word.strip() and count >= 0 for word, count in rows or ())


def read_text(text, encoding="utf-8", **options):
    return read_words(io.BytesIO(text.encode(encoding)), **options)


@pytest.mark.parametrize("mark", "'’ʼ")
def test_the_ukrainian_apostrophe_is_a_tile(mark):
    known = wordle.vocabulary("uk")
    assert known.candidates([(f"м{mark}ясо", "GGGGG")]).word.tolist() == ["мʼясо"]
    assert len(wordle.suggest([(f"м{mark}ясо", "--Y--")], language="uk"))
    assert len(read_text(f"м{mark}ясо\nкнига", language="uk")) == 2


@pytest.mark.parametrize("encoding", ["iso8859-2", "cp1250"])
def test_polish_in_eight_bits(encoding):
    words = ["żółty", "książka", "miłość", "kotek"]
    assert {*read_text("\n".join(words), encoding, language="pl").word} == {*words}


@pytest.mark.parametrize(
    ("text", "options", "notice"),
    [
        ("11111\tapple\n11112\tbread\n11116\tflame\n11121\tgrape", {}, "for counts"),
        (" word=kotek,f=200\n word=zamek,f=150", {"word_column": 0}, "Hardly any"),
        (
            "Year 5 science: plants\npetal - part of a flower\ncarbon dioxide - a gas",
            {},
            "first word",
        ),
    ],
)
def test_a_guess_is_never_silent(text, options, notice):
    with pytest.warns(UserWarning, match=notice):
        read_text(text, **options)


@pytest.mark.parametrize("name", ["w.json", "w.js", "w.dic", "w.json.gz"])
def test_a_file_that_would_not_read_back_is_not_written(tmp_path, name):
    with pytest.raises(ValueError, match="saved as CSV"):
        write_words(["bumpy", "dumpy"], tmp_path / name)
    assert not list(tmp_path.iterdir())


def test_a_quotation_mark_may_be_a_token_of_a_tab_separated_list():
    corpus = '1\tthe\t900\n2\t"\t250\n3\tof\t200\n4\t"so\t9\n5\tcat\t7'
    assert read(corpus) == [["the", 900], ['"', 250], ["of", 200], ['"so', 9], ["cat", 7]]


@pytest.mark.parametrize("gap", ["", "n/a", "NA", "#N/A", "-"])
@pytest.mark.parametrize(("others", "filled"), [((40, 30), 1), ((0.04, 0.03), 0.03)])
def test_a_missing_count_is_filled_in_with_a_notice(gap, others, filled):
    with pytest.warns(UserWarning, match="no count for 1 word, such as 'dog'"):
        rows = read(f"word,count\ncat,{others[0]}\ndog,{gap}\nrat,{others[1]}", "a.csv")
    assert rows == [["cat", others[0]], ["dog", filled], ["rat", others[1]]]


@pytest.mark.filterwarnings("ignore:Skipped as a title")
@pytest.mark.parametrize("title", ["", "Some big cities of the world\n"])
@pytest.mark.parametrize("case", [str, str.lower])
def test_phrases_at_the_top_of_a_list_are_not_a_title(title, case):
    towns = [
        "New York",
        "Los Angeles",
        "San José",
        "Paris",
        "Rome",
        "Oslo",
        "Lima",
        "Cairo",
        "Bern",
    ]
    assert [word for word, _ in read(title + case("\n".join(towns)))] == [*map(str.lower, towns)]


@pytest.mark.filterwarnings("ignore:Skipped as a title")
@pytest.mark.parametrize("header", ["Name,Race", "Who,Kind"])
def test_the_header_of_a_table_of_text_is_no_word(header):
    names = ["Frodo", "Sam", "Merry", "Pippin", "Legolas", "Elrond", "Arwen"]
    lines = (f"{name},{'Hobbit' if at < 4 else 'Elf'}" for at, name in enumerate(names))
    rows = read("\n".join([header, *lines]), "a.csv")
    assert [word for word, _ in rows] == [*map(str.lower, names)]


@pytest.mark.parametrize(
    ("name", "option"),
    [
        ("a.txt", {"sheet": "Nouns"}),
        ("a.xlsx", {"encoding": "cp1251"}),
        ("a.xlsx", {"delimiter": ";"}),
    ],
)
def test_an_argument_that_could_have_no_effect_is_refused(tmp_path, name, option):
    write_words(["cat", "dog"], tmp_path / name)
    with pytest.raises(ValueError, match=f"`{next(iter(option))}` is .* Leave it out"):
        read_words(tmp_path / name, **option)
