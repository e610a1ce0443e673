"""Running text as a word list."""

import io
import re
import textwrap
import unicodedata
import zipfile
from collections import Counter
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analysis import LANGUAGES, count_words, letter_freqs, widgets
from analysis.figures.letters import OwnWords, letter_drawings
from analysis.words import counting, typography
from analysis.words.importing.reading import read_text
from tests.panels import text
from tests.support import read

PROSE = (
    "The rain had stopped by noon, and the children ran down to the river. “Don’t go in!” "
    "their mother called; but the well-worn path was _very_ steep, and on the 2nd bend—at "
    "3.15—they fell. The dog followed them in. The water was cold, "
    "and the current was strong. "
) * 3


def test_only_letters_are_counted_and_the_commonest_word_comes_first():
    words = count_words(PROSE)
    assert words.values[0].tolist() == ["the", 24]
    assert {"dont", "well", "worn", "very", "bend", "at"} < set(words.word)
    assert "nd" not in set(words.word)
    assert letter_freqs(words)["let"].map(str.isalpha).all()


@pytest.mark.parametrize(
    ("given", "language", "words"),
    [
        ("Die Straße, die Masse.", None, ["die", "straße", "masse"]),
        ("L'eau d'été", "fr", ["l", "eau", "d", "été"]),
        ("dell'arte quest’anno l'arte po'", "it", ["arte", "dell", "quest", "anno", "l", "po"]),
        ("Ma'am, don't go o'er", "en", ["maam", "dont", "go", "oer"]),
        ("Ο λόγος", None, ["ο", "λόγος"]),
        ("ISIK ışık", "tr", ["ısık", "ışık"]),
        ("М'ясо і м’ясо", "uk", ["мʼясо", "і"]),
        ("Ёлка, ча\u0301йка", None, ["ёлка", "чайка"]),
    ],
)
def test_words_are_spelt_as_a_list_spells_them(given, language, words):
    assert count_words(given, language).word.tolist() == words


@pytest.mark.parametrize(
    ("given", "language", "cause"),
    [
        ("12 !", None, "no words"),
        ("a", "rus", "must be one of"),
        ("novel.txt", None, "file's name"),
        ("films/Amélie.SRT", None, "file's name"),
        ("novel.epub", None, "file's name"),
        ("book.txt.gz", None, "file's name"),
        ("https://example.org/ebooks/1661?format=txt", None, "is a URL"),
        ("\ufeff[Script Info]\nTitle: A film", None, "Save them as .srt"),
        ("the " + "a" * 257, None, "257 letters, over the limit of 256"),
        ("a" * 200_000, None, "200,000 letters, over the limit of 256"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_names_its_cause(given, language, cause):
    with pytest.raises(ValueError, match=cause):
        count_words(given, language)


def test_taking_a_text_for_turkish_is_said():
    with pytest.warns(UserWarning, match="capital I is counted as ı"):
        assert "ıt" in tally("Kılıçdaroğlu lost. It was close.")
    assert "it" in tally("Kılıçdaroğlu lost. It was close.", "en")


def tally(text, language=None):
    return dict(count_words(text, language).values.tolist())


def test_a_name_with_spaces_is_a_sentence_unless_there_is_such_a_file(tmp_path):
    assert tally("I saved it last night as notes.txt")["notes"] == 1
    (path := tmp_path / "War and Peace.txt").touch()
    with pytest.raises(ValueError, match="file's name"):
        count_words(str(path))


def test_spellings_of_one_word_add_their_counts():
    assert tally("It's its own. Its tail, it's said, ITS3") == {
        "its": 5,
        "own": 1,
        "tail": 1,
        "said": 1,
    }


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("l’eau _qu'il_ fin.L'âme", "l eau qu il fin âme"),
        ("une machine3 simple³ et[4] 1st H2O", "une machine simple et"),
        ("STRAẞE", "straße"),
        ("Nº 1.º N° 2ª", "n"),
        ("Wait...what", "wait what"),
        ("Jean-\nPaul stop-\n\nnext wait -\nno", "jean paul stop next wait no"),
        ("<<Oui>> if a<b and c>d", "oui if a b and c d"),
        ("<b>W</b>ord<br>caf&eacute; R&D;", "word café r d"),
        ("00:01.000 --> 00:04.000 align:start line:0%\n<v Anna>Hi<00:02.000><c.red> you", "hi you"),
        ("\x1b[1;31mred\x1b[0m", "red"),
        (r"{1}{50}{y:i}one|{c:$0000ff}two {i}three{/i}\Nfour\NFive", "one two three four five"),
        (r"C:\Users\Name {word}", "c users name word"),
        ("私は3月に", "私は 月に"),
    ],
)
def test_what_is_a_word_and_what_is_not(given, words):
    assert list(tally(given)) == words.split()


@pytest.mark.parametrize("size", [1, 1000])
def test_web_and_e_mail_addresses_are_no_words(size):
    given = "See https://example.org/a-b?c=d, (www.example.org) or jo.b@example.org now. Awww.No"
    with patch.object(typography, "_PIECE", size):
        assert list(tally(given)) == ["see", "or", "now", "awww", "no"]


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("at https://example.org/a—it is", "at it is"),
        ("www.example.org,then www...what", "then www what"),
        ("[one](https://a.org/b),[two](https://b.org) _www.example.org_", "one two"),
        ("см. https://example.org/wiki/Москва_(город) тут", "см тут"),
        ("网址https://example.org，我们 邮箱jo@example.org欢迎", "网址 我们 邮箱 欢迎"),
    ],
)
def test_an_address_takes_no_word_of_the_prose_around_it(given, words):
    assert list(tally(given)) == words.split()


@pytest.mark.parametrize(
    "word", ["caf\ufffd", "cafÃ©", "РґР°", "donâ€™t", "don\x92t", "(cid:12)", "f¨ur"]
)
def test_a_text_that_was_damaged_before_it_came_gets_a_notice(word):
    with pytest.warns(UserWarning, match=f"damaged in 2 places, such as {re.escape(repr(word))}"):
        count_words(f"one {word} two {word}")


@pytest.mark.filterwarnings("error")
def test_sound_text_is_not_called_damaged():
    assert len(tally(f"«IRMÃ» MAÇÃ¹ ¿AÑO? »PÅ« 25 Å² {' '.join(SAMPLES.values())}")) > 40


@pytest.mark.parametrize("end", ["-\n", "\ufffe", "¬\r\n", "\u2011\n", "-\n\n\f"])
def test_a_word_that_is_broken_across_lines_is_joined_with_a_notice(end):
    with pytest.warns(UserWarning, match="Joined 2 words .*'under-stand', 'well-known'"):
        assert tally(f"under{end}stand well{end}known") == {"understand": 1, "wellknown": 1}


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_only_the_subtitles_of_a_vtt_file_are_counted(end):
    blocks = [
        "\ufeffWEBVTT - A film\nKind: captions",
        "STYLE\n::cue { color: red }",
        "REGION\nid:left",
        "intro\n00:01.000 --> 00:02.000 region:left\n<i>Hi</i>\nthere",
        "NOTE Checked\ntwice",
        "00:02.000 --> 00:03.000",
        "00:03.000 --> 00:04.000\nNOTE this",
    ]
    assert list(tally("\n\n".join(blocks).replace("\n", end))) == ["hi", "there", "note", "this"]


def test_automatic_captions_count_a_line_once_though_it_rolls_through_three_subtitles():
    timed = "we<00:01.000><c> are</c>"
    lines = [f" \n{timed}", "we are\n ", f"we are\n{timed}", "we are\n ", "we are\nhere", "here\n "]
    cues = "".join(f"00:01.000 --> 00:02.000\n{line}\n\n" for line in lines)
    assert tally(f"\nWEBVTT\nKind: captions\n\n{cues}") == {"we": 2, "are": 2, "here": 1}
    again = f"WEBVTT\n\n{cues}00:02.000 --> 00:03.000\nhere\nhere"
    assert tally(again)["here"] == tally(again.replace("\n", "\r\n"))["here"] == 2
    assert tally("WEBVTT\n\n" + "00:01.000 --> 00:02.000\nNo\n\n" * 2) == {"no": 2}


HEADER = "The licence\r\n*** START OF THE PROJECT GUTENBERG EBOOK A LONG\r\nTITLE ***\r\n"
FOOTER = "\r\n***END OF THIS PROJECT GUTENBERG EBOOK A TITLE***\r\nwww.gutenberg.org\r\n"


@pytest.mark.parametrize(
    ("book", "copies"),
    [
        (f"{HEADER}Nel mezzo{FOOTER}", 1),
        (f"{HEADER}Nel mezzo{FOOTER}" * 3, 3),
        (f"{HEADER}Nel mezzo", 1),
        (f"Nel mezzo{FOOTER}", 1),
    ],
    ids=["one", "three", "no end", "no start"],
)
def test_a_gutenberg_book_is_counted_without_its_licence(book, copies):
    left_out = len(book) - copies * len("Nel mezzo") - 2 * book.count("***\r\nNel")
    left_out -= 2 * book.count("mezzo\r\n")
    with pytest.warns(UserWarning, match=f"START and END lines. That leaves out {left_out} char"):
        assert tally(book) == {"nel": copies, "mezzo": copies}


SMALL_PRINT = (
    "The Project Gutenberg Etext of A Title\n"
    "***START**THE SMALL PRINT!**FOR PUBLIC DOMAIN ETEXTS**START***\nWhy is this here?\n"
)


@pytest.mark.parametrize(
    "header",
    [
        HEADER,
        f"{SMALL_PRINT}*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04.29.93*END*\n",
        f"{SMALL_PRINT}*END THE SMALL PRINT! FOR PUBLIC DOMAIN EBOOKS*Ver.02/11/02*END*\n",
        f"{SMALL_PRINT}*SMALL PRINT! Ver.12.12.00 FOR COPYRIGHT PROTECTED ETEXTS*END*\n",
    ],
    ids=["new", "1993", "2002", "copyright"],
)
@pytest.mark.parametrize(
    "footer",
    [
        f"End of the Project Gutenberg EBook of A Title, by\nAn Author\n{FOOTER}",
        "End of Project Gutenberg's A Title",
    ],
    ids=["both lines", "one line"],
)
def test_gutenbergs_older_headers_and_last_lines_are_left_out(header, footer):
    with pytest.warns(UserWarning, match="Project Gutenberg"):
        assert tally(f"{header}Nel mezzo\n\n{footer}") == {"nel": 1, "mezzo": 1}


def test_a_sentence_about_gutenberg_ends_no_book():
    assert "soon" in tally("Is this the End of Project Gutenberg?\nNot soon.")


SAMPLES = {
    "en": "it's its the o'clock well-known I a don't",
    "ru": "ёлка чайка йод и кто-то объём",
    "de": "Straße Masse Maße über geht's Öl",
    "es": "año cañón él pingüino a y",
    "fr": "l'eau qu'il été cœur d'être aujourd'hui a-t-il ça",
    "uk": "м'ясо їжак ґанок і сім'я будь-що",
    "pl": "żółć łódź się w gęś Kennedy'ego",
}
MARKS = "{}", "{},", "{}.", '"{}"', "{} -", "{}\n", "{}...", "({})"


def each_word(template):
    return lambda text: re.sub(r"[^\W\d]+(?:['-][^\W\d]+)*", template, text)


def replacing(old, *options):
    return [lambda text, new=new: text.replace(old, new) for new in options]


def quoted(marks):
    return lambda text: re.sub('"([^"]*)"', rf"{marks[0]}\1{marks[1]}", text)


def broken(hyphen):
    return lambda text: re.sub(r"\b([^\W\d]{2})([^\W\d]{2})", rf"\1{hyphen}\2", text)


PDF_BREAKS = "\ufffe", "¬\n", "\u2011\n", "-\n\n\f", "-\n\f"
VARIANTS = {
    "quotes": [*map(quoted, ["“”", "„“", "«»", "‘’", "''", "__", ("«\u202f", "\u202f»")])],
    "case": [str.lower, str.title, lambda text: text.replace("ß", "ẞ").upper()],
    "footnotes": [each_word(rf"\g<0>{mark}") for mark in ("3", "12,13", "[4]", "²")],
    "dashes": replacing(" - ", "—", " – ", "--", "\u00a0― "),
    "hyphens": replacing("-", "\u2010", "\u2011"),
    "broken words": [*map(broken, ["-\n", "- \n  ", "\u00ad", "\u00ad\n", *PDF_BREAKS])],
    "apostrophes": replacing("'", "’", "ʼ", "´", "`", "&#39;"),
    "invisible": [*map(broken, ["\u200b", "\u200c"])],
    "accents": [lambda text: unicodedata.normalize("NFD", text)],
    "tags": [
        lambda text, tags=tags: "\n".join(map(tags.format, text.split("\n")))
        for tags in ("<i>{}</i>", '<font color="#ff0" face="Arial Black">{}</font>', r"{{\an8}}{}")
    ],
    "line ends": replacing("\n", "\r\n", "\r"),
}
"""Each kind of change to how a text is typed, in an order in which they can all be made."""


@pytest.mark.filterwarnings("ignore:Joined")
@pytest.mark.parametrize("code", LANGUAGES)
@settings(max_examples=25)
@given(data=st.data())
def test_the_same_words_give_the_same_table_however_they_were_typed(code, data):
    words = SAMPLES[LANGUAGES[code].spoken].split()
    marks = data.draw(st.lists(st.sampled_from(MARKS), min_size=len(words), max_size=len(words)))
    clean = " ".join(map(str.format, marks, data.draw(st.permutations(words))))
    language = data.draw(st.sampled_from([code, None]))
    typed = clean
    for ways in VARIANTS.values():
        typed = data.draw(st.sampled_from([str, *ways]))(typed)
    with patch.object(typography, "_PIECE", data.draw(st.sampled_from([1, 7, 1000]))):
        found = count_words(typed, language)
    assert found.equals(count_words(clean, language))


@pytest.mark.filterwarnings("ignore:Joined")
@pytest.mark.parametrize("kind", VARIANTS)
def test_each_variant_alone_changes_the_text_and_not_the_table(kind):
    for code, words in SAMPLES.items():
        clean = f'"{words}" - Straße l\'été\n{words}'
        for vary in VARIANTS[kind]:
            assert vary(clean) != clean
            assert tally(vary(clean), code) == tally(clean, code)


@given(st.text("abéЯ ,.\n;—_/", max_size=60), st.integers(1, 9))
def test_counting_in_pieces_agrees_with_counting_the_whole(text, size):
    text += " a"
    expected = Counter(re.findall("[abéя]+", text.lower())).most_common()
    with patch.object(typography, "_PIECE", size), patch.object(counting, "_RUNS_IN_A_CALL", size):
        assert [*tally(text).items()] == expected


@pytest.mark.parametrize("between", [" ", "\n", ",", "-", "_", "。", "</i> <i>"])
def test_a_text_is_cut_into_pieces_whatever_stands_between_its_words(between):
    with patch.object(typography, "_PIECE", 100):
        assert max(map(len, typography.pieces(f"word{between}" * 200))) < 120


@pytest.mark.parametrize("lines", [[PROSE], textwrap.wrap(PROSE, 70), PROSE.split(". ")])
def test_read_words_names_the_route_for_prose(lines):
    with pytest.raises(ValueError, match="count_words"):
        read("\n".join(lines))


def test_a_stray_control_character_does_not_keep_a_text_from_being_read():
    assert tally(read_text(io.BytesIO(f"{PROSE}\x1b{PROSE}".encode()))) == tally(PROSE * 2)
    with pytest.raises(ValueError, match="not plain text"):
        read_text(io.BytesIO(PROSE.encode("utf-16-le")[:40]), "utf-8")


def test_a_chart_of_two_alphabets_does_not_advise_the_language_that_was_given():
    own = OwnWords(count_words("Ciao bella. Привет мир.", "it"), "mix", has_counts=True)
    with pytest.warns(UserWarning, match=r"charted twice.*For 'it', remove them from the file\.$"):
        next(letter_drawings(own, None, None, "it"))


def test_a_chart_says_which_greek_capitals_look_like_latin_ones():
    own = OwnWords(count_words("Το νέο iPhone", "el"), "mix", has_counts=True)
    with pytest.warns(UserWarning, match="Latin and Greek letters.*alphabet: N O."):
        next(letter_drawings(own, None, None, "el"))


def upload_text(widget, name, content):
    widget.act("text_piece", (0, content))
    widget.act("text_upload", [name, len(content)])
    widget.wait()


def test_the_letter_explorer_counts_all_of_a_text_and_says_what_it_changed(home):
    widget = widgets.LetterExplorer("wordle-answers", length=None)
    upload_text(widget, "story.txt", PROSE.encode())
    assert widget.freqs["story.txt"].n.sum() == sum(map(str.isalpha, PROSE.replace("2nd", "")))
    counts = tally(PROSE)
    assert f"Of all {len(counts)} different words, each as often as it is used" in text(widget)
    message = text(widget.message)
    assert f"Read {sum(counts.values())} words, {len(counts)} of them different" in message
    assert "changed Commonest words to “all”, Count to “Letters in text”." in message
    assert "Length" not in message
    assert "No language was assumed" in message


def test_a_misread_text_can_be_read_differently_and_replaces_the_misreading(home):
    widget = widgets.LetterExplorer("wordle-answers")
    upload_text(widget, "story.txt", "шла лиса по лесу".encode("koi8-r"))
    assert "Read it differently" in text(widget.message)
    widget.act("text_ask")
    widget.text_upload.choices["encoding"].value = "koi8-r"
    assert re.search(r"How should story\.txt be read.*шла, лиса", text(widget.text_upload.preview))
    widget.act("text_use")
    widget.wait()
    assert set(widget.freqs["story.txt"]["let"]) == set("шлаиспоеу")
    assert [label for label, _ in widget.source.menu.options].count("story.txt") == 1
    assert "How should" not in text(widget)


def zipped(*names):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name in names:
            archive.writestr(name, "words")
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (zipped("word/document.xml"), "Save the text as a .txt file"),
        (b"%PDF-1.7\n\xe2\x00", "Save the text as a .txt file"),
        (b"\xd0\xcf\x11\xe0" + bytes(range(32)) * 9, "Save the text as a .txt file"),
        (zipped("one.srt", "two.srt"), "just one text"),
    ],
    ids=["docx", "pdf", "doc", "zip"],
)
def test_a_file_that_is_no_text_gets_advice_about_texts(home, content, advice):
    widget = widgets.LetterExplorer("wordle-answers")
    upload_text(widget, "story", content)
    said = text(widget.message) + text(widget.text_upload.preview)
    assert advice in said
    assert not re.search("list|CSV|=", said)
