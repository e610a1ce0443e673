"""Reading a board from a picture: the reader alone, and then in the pocket helper."""

import csv
import random

import pytest
from PIL import Image, ImageDraw

from analysis import LANGUAGES, screenshot, wordle
from analysis.words.importing.adding import language_from
from tests.drawn_boards import (
    COVERED,
    FONTS,
    GAME,
    LATIN_FONTS,
    RUSSIAN,
    SERIF,
    THEMES,
    as_file,
    draw,
    give,
    rows_of,
)
from tests.pocket import alert, board, enter, phone, settle, tap, visit
from tests.support import shared
from tools.harness.picture_page import PicturePage, verdict
from tools.harness.tints import filtered, veiled

SHOWN = ["CRANE -----", "SLOTH ---YY", "RIGHT -GGGG"]


@pytest.fixture(scope="module")
def reader(browser, site):
    with phone(browser, site) as page:
        page.goto((site / "credits.html").as_uri())
        yield PicturePage(page)


def random_game(code, dice, length=5):
    answer, *others = dice.sample(wordle.vocabulary(code, length).words[:2000], 6)
    return rows_of([*others[: dice.randint(2, 5)], *[answer] * dice.randint(0, 1)], answer)


@pytest.mark.parametrize("theme", THEMES)
def test_each_theme_in_many_fonts_sizes_and_qualities(reader, theme):
    dice = random.Random(theme)
    for font, tile, quality in zip(LATIN_FONTS, [150, 36, 62, 48, 90], [60, None, 85, None, 40]):
        rows = random_game("en", dice)
        keyboard = LANGUAGES["en"].keyboard * dice.randint(0, 1)
        picture = draw(rows, theme, font, tile, keyboard=keyboard, typed=dice.choice(["", "sla"]))
        assert verdict(reader.read(as_file(picture, quality)), rows).startswith("right")


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_letter_of_each_bundled_alphabet(reader, code):
    language = LANGUAGES[code]
    words = wordle.vocabulary(code).words
    letters = [x for x in language.alphabet if language.fold(x) == x]
    guesses = [*dict.fromkeys(next((w for w in words if x in w), words[0]) for x in letters)]
    for at in range(0, len(guesses), 5):
        rows = rows_of(guesses[at : at + 5], words[900])
        reading = reader.read(as_file(draw(rows, font=FONTS[at % 2])), code)
        assert verdict(reading, rows).startswith("right")


def test_an_added_alphabet_and_another_length(reader):
    words = ["λογοσ", "ψυχη", "θαλασσα", "ωμεγα", "δελτα", "σιγμα", "ξυλια"]
    rows = rows_of(["ωμεγα", "ξυλια", "σιγμα"], "δελτα")
    greek = language_from("el", words=words)
    assert verdict(reader.read(as_file(draw(rows)), greek), rows).startswith("right")
    rows = random_game("en", random.Random(1), 7)
    assert verdict(reader.read(as_file(draw(rows)), length=7), rows) == "right"
    assert reader.read(as_file(draw(rows))) == {"problem": "length", "length": 7}


def test_a_typed_row_is_left_out_and_a_clear_unlisted_word_is_not_corrected(reader):
    rows = rows_of(["crame", "sloth"], "fight")
    assert verdict(reader.read(as_file(draw(rows, typed="right"))), rows).startswith("right")


def test_a_game_that_shows_the_accents_that_it_ignores(reader):
    reading = reader.read(as_file(draw([("école", "G-Y--")])), "fr")
    assert verdict(reading, [("ecole", "G-Y--")]).startswith("right")


def test_yellow_alone_goes_by_the_chosen_palette_or_is_doubtful(reader):
    rows = [("норка", "G----")]
    picture = as_file(draw(rows, "5bukv"))
    assert verdict(reader.read(picture, "ru", palette="5bukv"), rows) == "right"
    assert reader.read(picture, "ru")["rows"][0]["doubts"] == [0]


@pytest.mark.parametrize(
    "picture",
    [
        *(draw(GAME, theme, popup=(0, width)) for theme in ("light", "dark") for width in (2, 5.3)),
        draw(GAME, popup=(2, 5.3)),
        draw(GAME).crop((0, 50, 359, 400)),
        draw(GAME).crop((0, 0, 359, 170)),
        draw(GAME, font=SERIF, tile=20),
    ],
)
def test_what_is_hidden_or_unclear_is_never_wrong_in_silence(reader, picture):
    assert verdict(reader.read(as_file(picture)), GAME) != "WRONG"


@pytest.mark.parametrize("theme", THEMES)
def test_a_board_that_is_dimmed_behind_a_dialog_is_never_wrong_in_silence(reader, theme):
    rows = rows_of(["fuzzy", "crane", "taboo"], "north")
    plain = draw(rows, theme)
    for veil, share in ("#000", 0.5), ("#000", 0.7), ("#fff", 0.8):
        assert verdict(reader.read(as_file(veiled(plain, veil, share))), rows) != "WRONG"


@pytest.mark.parametrize("theme", THEMES)
def test_a_tinted_or_dimmed_board_is_never_wrong_in_silence(reader, theme):
    palette = theme if theme == "5bukv" else "standard"  # Yellow alone could mean either.
    for rows in (
        rows_of(["fuzzy"], "north"),
        rows_of(["visor", "lurch"], "fluor"),
        [("crane", "G---G")],
    ):
        plain = draw(rows, theme, tile=30, turns=4)
        orange = veiled(plain, "#f90", 0.15)
        others = veiled(plain, "#000", 0.2), filtered(plain, "#ffd0a0"), plain.convert("L")
        assert verdict(reader.read(as_file(orange), palette=palette), rows).startswith("right")
        for picture in others:
            assert verdict(reader.read(as_file(picture)), rows) != "WRONG"


def test_russian_is_offered_for_a_real_row_whose_letters_could_be_latin(reader):
    reading = reader.read(shared("screenshots/clone-12.png").read_bytes())
    assert reading == {"problem": "language", "game": "ru"}


def outlined():
    picture = draw([], typed="crane")
    for at, colour in enumerate(["#6aaa64", "#c9b458", "#787c7e", "#787c7e", "#6aaa64"]):
        ImageDraw.Draw(picture).rectangle((12 + 67 * at, 12, 73 + 67 * at, 73), None, colour, 3)
    return picture


def how_to_play():
    picture = Image.new("RGB", (400, 600), "#fff")
    for at, word in enumerate(["weary", "pills", "vague"]):
        example = draw([], turns=1, typed=word, tile=40)
        example.paste(draw([(word, "GY-"[at] * 5)], turns=1, tile=40).crop((0, 0, 50, 60)))
        picture.paste(example, (20, 150 + 110 * at))
    return picture


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (as_file(Image.new("RGB", (300, 300), "#fff")), "noBoard"),
        (as_file(how_to_play()), "noBoard"),
        (as_file(draw([], keyboard=LANGUAGES["en"].keyboard)), "empty"),
        (as_file(draw([("     ", colours) for _, colours in GAME], turns=3)), "noLetters"),
        (as_file(outlined()), "unfilled"),
        (as_file(draw(GAME, boards=2)), "several"),
        (b"not a picture", "damaged"),
        (as_file(draw(GAME))[:-900], "damaged"),
        (as_file(draw(GAME), 90)[:-2000], "damaged"),
        (as_file(Image.new("1", (8000, 6000))), "large"),
        (RUSSIAN, "language"),
    ],
)
@pytest.mark.firefox_too
def test_a_picture_with_no_board_to_read(reader, content, problem):
    assert reader.read(content)["problem"] == problem


@pytest.mark.slow
@pytest.mark.firefox_too
def test_real_screenshots_are_right_or_say_so(reader):
    with shared("screenshots/labels.tsv").open(encoding="utf-8") as file:
        labels = list(csv.DictReader(file, delimiter="\t"))
    verdicts = {"nyt": [], "other": [], "no-board": []}
    for label in labels:
        truth = [tuple(row.split(":")) for row in label["rows"].split()]
        reading = reader.read(
            shared(f"screenshots/{label['file']}").read_bytes(), label["language"]
        )
        verdicts.get(label["kind"], verdicts["other"]).append(verdict(reading, truth))
    for kind, least in ("nyt", 0.95), ("other", 0.75), ("no-board", 1):
        assert "WRONG" not in verdicts[kind]
        assert sum(x.startswith("right") for x in verdicts[kind]) >= least * len(verdicts[kind])


# The pocket helper


@pytest.fixture
def page(browser, site):
    with phone(browser, site) as page:
        visit(page)
        yield page


@pytest.mark.parametrize("way", ["choose", "paste", "drop"])
@pytest.mark.firefox_too
def test_a_picture_replaces_the_board_and_is_one_undo_away(page, way):
    enter(page, "fuzzy")
    assert page.locator("script[src*=reader]").count() == 0
    give(page, as_file(draw(GAME)), way)
    page.get_by_text("Read 3 rows").wait_for()
    assert board(page) == SHOWN
    tap(page.locator("#undo"))
    assert board(page) == ["FUZZY -----"]


@pytest.mark.firefox_too
def test_a_doubtful_letter_stays_marked_until_it_is_corrected_in_place(page):
    give(page, COVERED)
    page.get_by_text("Check the marked tiles").wait_for()
    page.reload()
    settle(page)
    tap(page.locator('[data-doubtful][data-value="0 2"]'))
    tap(page.locator('#keyboard [data-value="o"]'))
    assert board(page)[0] == "CRONE -----"
    assert page.locator("[data-doubtful]").count() == 2
    tap(page.get_by_role("button", name="The tiles are right"))
    assert page.locator("[data-doubtful]").count() == 0


def test_a_bad_picture_changes_nothing_and_another_language_is_offered(page, tmp_path):
    enter(page, "fuzzy")
    # From disk, because Playwright takes many seconds to send this much.
    huge = tmp_path / "huge.png"
    huge.write_bytes(b"0" * (screenshot.MOST_MEGABYTES * 10**6 + 1))
    page.locator("[type=file][accept^=image]").set_input_files(huge)
    page.get_by_text("over the limit of 20 MB").wait_for()
    give(page, RUSSIAN)
    page.get_by_text("another language").wait_for()
    assert board(page) == ["FUZZY -----"]
    tap(page.get_by_role("button", name="Switch to Русский"))
    page.get_by_text("Read 2 rows").wait_for()
    assert board(page) == ["ОКЕАН -Y-YY", "СЛИВА --G-G"]


def test_a_finished_game_goes_to_its_review(page):
    give(page, as_file(draw(rows_of(["crane", "fight"], "fight"))))
    page.get_by_text("People would take").wait_for()
    assert "Read 2 rows" in alert(page)


def test_a_doubtful_tile_of_a_finished_game_is_corrected_by_touch_alone(page):
    give(page, as_file(draw(rows_of(["crane", "fight"], "fight"), popup=(0, 2))))
    page.get_by_text("Check the marked tiles").wait_for()
    assert not page.locator("#keyboard").is_visible()
    tap(page.locator('[data-doubtful][data-value="0 2"]'))
    tap(page.locator('#keyboard [data-value="o"]'))
    assert board(page)[0][2] == "O"


def test_typing_after_a_doubtful_tiles_colour_is_changed_starts_a_guess(page):
    give(page, COVERED)
    for _ in range(2):
        tap(page.locator('[data-doubtful][data-value="0 2"]'))
    page.keyboard.type("candy\n")
    assert [board(page)[0], board(page)[3][:5]] == ["CRANE --Y--", "CANDY"]
