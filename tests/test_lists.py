import re

import numpy as np
import pytest

from analysis import LANGUAGES, list_names, load_words, make_wordles, wordle
from analysis.words import bundled, normalise, shout, slurs
from analysis.words.bundled import list_language
from analysis.words.importing.adding import language_from
from tests.support import ROOT


@pytest.mark.lengthy
@pytest.mark.parametrize("name", list_names())
def test_a_list_is_clean_sorted_and_documented(name):
    data = load_words(name)
    assert list(data.columns) == ["word", "freq"]
    assert data.word.is_unique
    assert data.freq.is_monotonic_decreasing
    assert set("".join(data.word)) <= set(list_language(name).alphabet)
    credits = (ROOT / "data/README.md").read_text(encoding="utf-8")
    assert f"| `{name}` | {len(data):,} |" in credits


def test_the_lists_hold_what_they_promise():
    words = {name: set(load_words(name).word) for name in list_names()}
    assert (len(words["wordle-answers"]), len(words["wordle-guesses"])) == (2315, 14855)
    assert words["wordle-answers"] < words["wordle-guesses"]
    assert {"icarus", "lustre", "null", "nan"} <= words["en-large"] > words["en"]
    assert len(words["ru"]) >= 150_000
    assert {"когда", "книги"} <= words["ru"] - words["ru-nouns"]
    assert {"книга", "актёр"} <= words["ru-nouns"]
    assert (len(words["de-nouns"]), max(map(len, words["de-nouns"]))) == (95_032, 85)
    assert {"straße", "masse", "maß", "käfig"} <= words["de-nouns"]


def test_the_data_is_small():
    assert sum(path.stat().st_size for path in (ROOT / "data").rglob("*.gz")) < 8e6


def test_a_word_with_sharp_s_has_its_frequency():
    assert load_words("de-nouns").set_index("word").freq["straße"] > 1e-5


def test_changing_a_loaded_list_does_not_change_the_next():
    data = load_words("wordle-answers")
    data.loc[0, "word"] = "zzzzz"
    assert load_words("wordle-answers").word[0] == "about"


def test_an_unknown_list_names_the_known_ones():
    with pytest.raises(ValueError, match="'ru-nouns'"):
        load_words("../ru")


def test_slurs_spare_ordinary_words_and_stay_in_the_lists():
    assert not slurs() & {"organ", "slope", "spade", "мандат", "фланец"}
    assert slurs() & set(load_words("wordle-guesses").word)


OBSCENE = {
    "en": "bitch",
    "ru": "шлюха",
    "de": "arsch",
    "es": "joder",
    "fr": "bicot",
    "uk": "підар",
    "pl": "kurwa",
}


@pytest.mark.lengthy
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("code", "word"), OBSCENE.items())
def test_an_obscenity_is_a_candidate_but_no_probe_on_any_list_of_its_language(code, word):
    common = make_wordles(load_words(LANGUAGES[code].words)).word.head(300).tolist()
    words = [word, *common]
    for known in (
        wordle.vocabulary(code),
        wordle.vocabulary(code, words=words),
        wordle.vocabulary(language_from(f"{code}-mine", words=words, answers=words[:50])),
    ):
        table = known.table.set_index("word")
        assert not table.probe[word]
        assert not table.familiar[word]
        assert table.probe.reindex(map(known.language.fold, common)).dropna().mean() > 0.7
    assert word not in bundled.fair(words, LANGUAGES[code])


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "scunthorpe cocktail grape shiitake"),
        ("ru", "сабля хлеб рубля сухую оскорблять"),
        ("de", "marsch barsch kurve"),
        ("es", "pollo coñac disputa folleto"),
        ("fr", "conte putois culte"),
        ("uk", "шабля онлайн сучасник"),
        ("pl", "sukienka duplikat pałac szkopuł"),
    ],
)
def test_ordinary_words_that_look_like_obscenities_are_not_offensive(code, words):
    assert not any(bundled.offensive(words.split(), LANGUAGES[code]))


def test_spelling_keeps_letters_apart():
    assert [len(normalise(word)) for word in ("чаи\u0306ка", "акте\u0308р")] == [5, 5]
    assert normalise("ЧАЙКА") == "чайка"
    assert (normalise("Maße"), normalise("Masse"), normalise("Ka\u0308fig")) == (
        "maße",
        "masse",
        "käfig",
    )
    assert len(shout("Straße")) == 6


def test_a_look_alike_letter_is_named():
    with pytest.raises(ValueError, match=re.escape("Latin small letter y") + ".*keyboard layout"):
        LANGUAGES["ru"].check("абажyр")


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_a_keyboard_has_every_letter_once(language):
    assert sorted("".join(language.keyboard)) == sorted(language.alphabet)


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=[pytest.mark.slow] * (name != "ru-nouns")) for name in list_names()],
)
def test_the_stored_frequencies_are_wordfreqs(name):
    fresh = dict(zip(bundled.data_lines(f"lists/{name}"), bundled.looked_up(name), strict=True))
    table = bundled.load_words(name)
    np.testing.assert_allclose(table.freq, table.word.map(fresh), rtol=1e-12)
