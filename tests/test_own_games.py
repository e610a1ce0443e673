"""A game from its own two lists, and the words of the bundled ones."""

import io
import logging
import random
import warnings

import pytest
import wordfreq

import analysis
from analysis import (
    LANGUAGES,
    add_language,
    letter_freqs,
    load_words,
    plots,
    widgets,
    wordle,
)
from analysis.__main__ import main
from analysis.widgets.helper import advice_view
from analysis.wordle.playing.game import practice_answers
from analysis.words.bundled import bundled_languages, unvouched
from analysis.words.importing.adding import language_from

ANSWERS = ["città", "pasta", "pizza", "festa", "testa", "porta"]
GUESSES = ["carta", "torta", "posta", "costa", "perla", *ANSWERS[1:]]


@pytest.fixture(autouse=True)
def bundled_languages_only():
    before = dict(LANGUAGES)
    yield
    LANGUAGES.clear()
    LANGUAGES.update(before)


@pytest.fixture
def files(tmp_path):
    (tmp_path / "guesses.txt").write_text("\r\n".join(GUESSES).upper(), encoding="utf-8-sig")
    (tmp_path / "answers.txt").write_text("\n".join(ANSWERS), encoding="utf-8")
    return {"words": tmp_path / "guesses.txt", "answers": tmp_path / "answers.txt"}


def test_two_files_are_all_that_it_takes(files):
    language = add_language("it", **files)
    assert set("".join(language.keyboard)) == set("".join(ANSWERS + GUESSES))
    assert load_words("it").set_index("word").freq.between(1e-7, 1e-2).all()
    left = wordle.vocabulary("it").candidates([("carta", "---GG")]).set_index("word")
    assert left.chance["festa"] == left.chance["testa"] > 1000 * left.chance["posta"]
    assert wordle.suggest([("pasta", "G---G")], language="it").word[0] == "pizza"
    assert wordle.review(["torta", "città"], "città", language="it").after.tolist()[-1] == 0
    assert wordle.follow_advice(ANSWERS, language="it").turns.max() <= 3


def test_the_widgets_take_the_code(files):
    add_language("it", **files)
    assert {*widgets.WordleHelper("it").candidates.word} == {*ANSWERS, *GUESSES}
    assert widgets.WordleGame("it").game.answer in ANSWERS
    assert {*practice_answers(wordle.vocabulary("it"))} == {*ANSWERS}
    assert widgets.HangmanGame("it").game.answer in ANSWERS + GUESSES
    for widget in widgets.WordleReview, widgets.WordInventor:
        assert "it" in widget("it").source.menu.value


def test_the_charts_take_the_code(files, tmp_path):
    add_language("it", **files)
    assert main(["figures", str(tmp_path / "out"), "--only", "letters", "--language", "it"]) == 0
    assert list((tmp_path / "out").glob("*it*.png"))


def test_a_keyboard_and_folds_may_be_given():
    language = add_language("it", words=ANSWERS, keyboard=["PASTE"], folds={"à": "a"})
    assert language.keyboard[0] == "paste"
    assert "citta" in wordle.vocabulary("it").accepted


@pytest.mark.parametrize(
    ("lists", "cause"),
    [
        ({"words": []}, "empty|no words"),
        ({"words": ["12345", "67890"]}, "one on each line"),
        ({"words": GUESSES, "answers": ["casa"]}, "as long as"),
        ({"words": GUESSES, "answers": ["книга"]}, "other letters"),
        ({"words": GUESSES, "folds": ["à"]}, "folds"),
    ],
)
def test_bad_lists_change_nothing(lists, cause):
    good = add_language("it", words=GUESSES)
    with pytest.raises(ValueError, match=cause):
        add_language("it", **lists)
    assert LANGUAGES["it"] is good


def test_an_unknown_language_says_how_to_add_one():
    with pytest.raises(ValueError, match="add_language"):
        wordle.suggest(language="it")


@pytest.mark.slow
def test_the_advice_is_about_as_good_as_a_solver_that_has_both_lists():
    dice = random.Random(1)
    answers = dice.sample(load_words("wordle-answers").word.tolist(), 1500)
    guesses = sorted({*answers, *dice.sample(load_words("wordle-guesses").word.tolist(), 7000)})
    add_language("clone", words=guesses, answers=answers)
    advised = wordle.follow_advice(answers, language="clone").turns.mean()
    assert advised <= wordle.simulate(answers, guesses).turns.mean() + 0.05


def test_a_site_for_one_game_credits_its_lists(files, tmp_path, capsys):
    out = tmp_path / "site"
    lists = [f"--{name}={path}" for name, path in files.items()]
    assert main(["site", str(out), "--language=it", "--name=<i>Parle", *lists]) == 0
    page = (out / "index.html").read_text(encoding="utf-8")
    assert "guesses.txt and answers.txt" in page
    assert "wordfreq" in page
    assert "<i>" not in page
    assert [path.name for path in (out / "words").iterdir()] == ["it.js"]
    assert "it" not in analysis.LANGUAGES
    assert main(["site", str(out), lists[0]]) == 1
    assert "--language" in capsys.readouterr().err


def test_a_site_refuses_a_game_of_another_length(tmp_path, capsys):
    (tmp_path / "words.txt").write_text("casa\ncosa\n")
    assert main(["site", str(tmp_path / "out"), "--language=it", f"--words={tmp_path}/words.txt"])
    assert "5 letters" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("code", "words"),
    [("es", "koala tifon tarot"), ("uk", "клумба грядка мʼясо"), ("pl", "kaktus"), ("fr", "koala")],
)
def test_ordinary_words_are_known(code, words):
    assert all(word in wordle.vocabulary(code, len(word)).accepted for word in words.split())


def test_a_word_that_everyone_knows_is_won_whatever_its_form():
    assert wordle.follow_advice(["шесть"], language="ru").turns[0] <= 6


@pytest.mark.lengthy
@pytest.mark.parametrize("code", bundled_languages())
def test_a_word_that_only_wordfreq_has_is_a_candidate_and_no_more(code):
    known = wordle.vocabulary(code, 6)
    language = LANGUAGES[code]
    listed = set(map(language.fold, load_words(language.rare_words).word))
    printed = {language.fold(word) for word in unvouched(language, 6).word} - listed
    table = known.table[known.table.word.isin(printed)]
    assert len(table) > 100
    assert not table.probe.any()
    assert not table.familiar.any()
    assert printed.isdisjoint(practice_answers(known))


def test_when_no_word_fits_the_answer_may_be_missing():
    rows = [("frump", "GGGG-")]
    session = wordle.Session(history=rows)
    assert "may be missing" in session.problem
    assert session.spellings()
    assert all(wordle.feedback(g, x) == colours for x in session.spellings() for g, colours in rows)
    assert "Letter patterns" in advice_view.spellings(session.spellings(), 1)


def test_rows_that_clash_get_no_patterns():
    session = wordle.Session(history=[("crane", "G----"), ("cloud", "-----")])
    assert "may be missing" not in session.problem
    assert session.spellings() == []


TERMO = ["termo", "ávido", "vidro", "festa"]


def test_accents_that_count_get_one_notice_that_names_the_way_to_ignore_them():
    with pytest.warns(UserWarning, match='own: á.*folds="accents"') as notices:
        add_language("pt", words=TERMO)
    assert len(notices) == 1
    add_language("pt", words=TERMO, folds="accents")
    session = wordle.Session("pt", history=[("festa", "----Y")])
    assert session.candidates.word.tolist() == ["avido"]


def test_a_letter_on_the_keyboard_is_not_folded():
    language = add_language("cs", words=["niños", "árbol"], keyboard="ñ", folds="accents")
    assert language.fold("ñá") == "ña"


def test_the_command_line_folds_accents(tmp_path, capsys):
    (tmp_path / "words.txt").write_text("\n".join(TERMO), encoding="utf-8")
    command = ["site", str(tmp_path / "out"), "--language=pt", f"--words={tmp_path}/words.txt"]
    assert main(command) == 0
    assert "give --folds accents" in capsys.readouterr().err
    assert main([*command, "--folds", "accents"]) == 0
    assert not capsys.readouterr().err


def test_a_folded_word_has_the_frequency_of_all_its_spellings():
    add_language("pt", words=["entao", "termo"], folds={"ã": "a"})
    both = wordfreq.word_frequency("então", "pt") + wordfreq.word_frequency("entao", "pt")
    assert load_words("pt").set_index("word").freq["entao"] == pytest.approx(both, rel=0.01)


@pytest.mark.parametrize("repeats", [1, 4])
def test_frequencies_are_wordfreqs_under_its_own_code_and_whatever_the_repeats(repeats):
    add_language("no", words=["fjord"] * repeats + ["etter", "kaffe"])
    assert load_words("no").word.tolist() == ["etter", "kaffe", "fjord"]


def test_a_list_that_gets_no_frequencies_says_so():
    with pytest.warns(UserWarning, match="equally common"):
        add_language("xx", words=["pasta", "pizza"])
    with warnings.catch_warnings(action="error"):
        add_language("it", words=["pasta"])


def test_an_added_game_replaces_the_bundled_list_of_its_code():
    add_language("es", words=["perro", "gatos"])
    assert {*load_words("es").word} == {"perro", "gatos"}


def test_both_turkish_files_are_read_by_one_rule(tmp_path):
    (tmp_path / "guesses.txt").write_text("KILIÇ\nKİTAP\nİNSAN\nDEĞİL", encoding="utf-8")
    (tmp_path / "answers.txt").write_text("KILIÇ", encoding="utf-8")
    files = {"words": tmp_path / "guesses.txt", "answers": tmp_path / "answers.txt"}
    with pytest.warns(UserWarning, match="equally common"):
        assert add_language("xx", **files, folds={}).game.answers == {"kılıç"}


def test_a_list_of_tiles_says_that_a_tile_is_one_letter(tmp_path):
    path = tmp_path / "words.json"
    path.write_text('[["a","sz","t","a","l"],["sz","a","b","a","d"]]', encoding="utf-8")
    with pytest.raises(ValueError, match="tile is one letter"):
        add_language("hu", words=path)


def test_rows_from_the_other_german_spelling_are_offered_that_game():
    rows = [("senil", "YY---"), ("markt", "-G-Y-"), ("kasse", "GG-GG")]
    assert LANGUAGES["de-ae"].name in wordle.Session("de", history=rows).problem
    assert wordle.Session("de-ae", history=rows).candidates.word.tolist() == ["kaese"]


def test_turkish_has_two_letters_i():
    words = ["kalem", "kırık", "kirik", "ışık", "iğne"]
    labels = {
        label.get_text() for label in plots.letter_bars(letter_freqs(words)).get_xticklabels()
    }
    assert {"İ", "I"} <= labels
    turns = wordle.review(["KALEM", "KIRIK"], "kırık", language=language_from("tr", words=words))
    assert turns.guess.tolist() == ["kalem", "kırık"]


def test_an_added_games_alphabet_keyboard_and_name_come_from_its_own_words():
    language = add_language("bg", words=["книга", "къщата"], folds={"й": "и"})
    assert set(language.alphabet) == set("книгаъщтй")
    assert (language.keyboard, language.name) == (("кнгщъ", "а", "ит"), "bg")
    assert add_language("de-mine", words=["katze"]).name == "German (de-mine)"
    assert add_language("it", words=["pasta"], keyboard=["p a s", "t"]).keyboard == ("pas", "t")


def test_without_answers_no_word_is_preferred_and_a_rare_bundled_word_is_not_added():
    language = add_language("es-mine", words=["perro", "gatos"])
    assert not language.game.answers
    assert wordle.vocabulary("es-mine").accepted == {"perro", "gatos"}


def test_the_turkish_code_reads_a_capital_i_as_dotless_with_no_other_clue():
    assert add_language("tr", words=["KIRIK"]).game.words.word.tolist() == ["kırık"]


def test_a_list_may_be_an_open_file_and_says_what_it_left_out():
    with pytest.warns(UserWarning, match="Left out 1 that are not made of letters, such as 'r2d2'"):
        language = add_language("it", words=io.StringIO("pasta\npizza\nfesta\nr2d2"))
    assert len(language.game.words) == 3


@pytest.mark.parametrize("code", ["eo", "ga", "cy", "sq", "eu", "be", "af"])
def test_a_language_that_wordfreq_lacks_borrows_no_other_languages_frequencies(code):
    with pytest.warns(UserWarning, match="wordfreq has none"):
        language = language_from(code, words=["state", "tener", "время", "zeker"], folds={})
    assert set(language.game.words.freq) == {1}
    assert logging.getLogger("wordfreq").level == logging.NOTSET


@pytest.mark.parametrize(("code", "word"), [("no", "ikke"), ("hr", "nije")])
def test_another_code_for_the_same_language_finds_its_frequencies(code, word):
    assert language_from(code, words=["xqxq", word]).game.words.word[0] == word


@pytest.mark.filterwarnings("ignore:These accented letters")
def test_rows_that_fit_only_without_accents_name_the_accents():
    language = language_from("pt", words=["ávido", "termo", "aviso"])
    session = wordle.Session(language, history=[("aviso", "GGG-G")])
    assert 'folds="accents"' in session.problem
