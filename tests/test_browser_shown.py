"""In the pocket helper, what the screen shows is what the advice uses."""

import json
import random
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from analysis import wordle
from analysis.wordle.colours import PALETTES
from analysis.wordle.playing.hints import HINTS
from tests.drawn_boards import as_file, draw, give, rows_of
from tests.pocket import alert, board, choose, enter, is_in_sight, phone, settle, tap, visit

SIX_WORDS = "crane light might sight fight tight"
WORDS = {
    "en": ["crane", "moist", "belly", "tiger", "slant", "jelly", "timer"],
    "ru": ["океан", "полка", "кошка", "норка", "билет", "мошка", "слива"],
}
SAID = {"game": "words in", "palette": " colours", "hints": "hints at", "hard": "hard mode"}
"""What a message has, if it tells of a change to each setting."""
EARLIER = json.loads(Path(__file__).with_name("pocket_at_earlier_releases.json").read_bytes())


@pytest.fixture
def page(browser, site):
    with phone(browser, site) as page:
        visit(page)
        yield page


def press(page, name):
    """By the keyboard, since two quick taps in one place count as one."""
    page.get_by_role("button", name=name, exact=True).press("Enter")


def settings(page):
    settle(page)
    menus = {name: page.input_value(f"#{name}") for name in ("game", "palette", "hints")}
    return menus | {"hard": page.is_checked("#hard")}


def chips(page, part):
    texts = page.locator(f"#{part} .wg-chip:not([data-action=more])").all_text_contents()
    return [text.lower() for text in texts]


class Player:
    """Takes steps, knowing only what is on the screen. A step returns any setting that it chose."""

    def __init__(self, page, dice):
        self.page = page
        self.dice = dice
        self.bookmarks = [page.url.partition("#")[2], "game=ru&palette=standard&hints=all"]

    def words(self, n, code=None):
        return self.dice.sample(WORDS[code or self.page.input_value("#game")], n)

    def press(self, selector):
        if (button := self.page.locator(selector).first).is_visible():
            button.press("Enter")

    def choose_a_setting(self):
        values = {"game": WORDS, "palette": PALETTES, "hints": HINTS, "hard": (False, True)}
        name = self.dice.choice([*values])
        shown = settings(self.page)[name]
        chosen = {name: self.dice.choice([x for x in values[name] if x != shown])}
        choose(self.page, **chosen)
        return chosen

    def type_a_row(self):
        if len(before := board(self.page)) > 4 or any("GGGGG" in row for row in before):
            return
        guess, answer = self.words(2)
        colours = wordle.feedback(guess, answer)
        spellings = PALETTES[self.page.input_value("#palette")].spellings
        way = self.dice.randrange(3)  # Latin letters, digits or Cyrillic letters.
        marks = (spellings["GY".index(x)][way] if x in "GY" else "-" for x in colours)
        enter(self.page, f"{guess} {''.join(marks)}")
        assert board(self.page) == [*before, f"{guess.upper()} {colours}"]

    def type_a_game(self):
        enter(self.page, " ".join(self.words(self.dice.choice([3, 6]))))
        self.press("[data-action=another]")

    def read_a_picture(self):
        *guesses, answer = self.words(3)
        give(self.page, as_file(draw(rows_of(guesses, answer), tile=40)))
        self.page.get_by_text("Reading the picture").wait_for(state="detached")

    def tap_a_tile(self):
        self.press("#rows .wg-tile")

    def strike(self):
        self.page.fill("#entry", self.words(1)[0])
        self.press("#strike")

    def open_a_link(self):
        code = self.dice.choice([*WORDS])
        word, struck = self.words(2, code)
        lent = self.dice.choice(["hard=1", "palette=5bukv", "hints=count"])
        visit(self.page, f"game={code}&rows={word}00100&struck={struck}&{lent}")
        return {"game": code}

    def make_a_bookmark(self):
        self.bookmarks.append(self.page.url.partition("#")[2])

    def open_a_bookmark(self):
        address = self.dice.choice(self.bookmarks)
        visit(self.page, address)
        return {"game": re.search(r"game=(\w+)", address)[1]}

    def reload(self):
        before = board(self.page), settings(self.page)
        self.page.reload()
        assert (board(self.page), settings(self.page)) == before

    def new_game(self):
        self.press("#clear")

    def undo(self):
        self.press("#undo")


STEPS = [name for name in vars(Player) if name not in ("words", "press") and name[0] != "_"]


def check_against_a_fresh_session(page):
    shown = settings(page)
    rows = [tuple(row.split()) for row in board(page)]
    fresh = wordle.Session(shown["game"], history=rows, hard=shown["hard"])
    struck = chips(page, "struck")
    candidates = [word for word in fresh.candidates.word if word not in struck]
    used = page.evaluate(
        """async () => {
            const { game, session } = await import("pocket/helper/draw.js");
            return game.candidates(session.state).map((at) => game.lexicon.words[at]).join(" ");
        }"""
    )
    assert used.split() == candidates
    assert set(chips(page, "left")) <= set(candidates)
    if count := re.match(r"([\d,]+) words? left", page.inner_text("#count")):
        assert count[1] == f"{len(candidates):,}"


@pytest.mark.filterwarnings("ignore:.*not in this word list")
@pytest.mark.parametrize("seed", range(3))
def test_after_any_step_the_screen_tells_the_whole_state(page, seed):
    player = Player(page, dice := random.Random(seed))
    steps = 2 * [*STEPS, "choose_a_setting", "choose_a_setting", "type_a_row"]
    own = settings(page)
    for step in dice.sample(steps, len(steps)):
        before = settings(page)
        had_rows = bool(board(page))
        chosen = getattr(player, step)() or {}
        print(step, chosen, page.url)
        after = settings(page)
        own |= chosen
        # A page that has just opened tells how it differs from the player's own settings.
        expected = own if step.startswith("open") else before | chosen
        unasked = [name for name in after if after[name] != expected[name]]
        assert [name for name in unasked if SAID[name] not in alert(page)] == []
        if step == "new_game" and had_rows:
            assert after | {"game": ""} == own | {"game": ""}
        check_against_a_fresh_session(page)


# Colours


def test_the_colours_stay_when_the_language_changes(page):
    choose(page, palette="5bukv")
    assert "yellow is the right place" in page.inner_text("#how")
    choose(page, game="ru")
    enter(page, "полка -ж-жж")
    assert board(page) == ["ПОЛКА -G-GG"]
    choose(page, game="es")
    press(page, "Use Standard")
    enter(page, "seria Y--Y-")
    assert board(page) == ["SERIA Y--Y-"]
    choose(page, game="ru")
    assert "Your game" in page.inner_text("#how")


@pytest.mark.parametrize(
    "more", ["", "&palette=standard&hints=all", "&struck=норка&palette=standard"]
)
def test_an_address_without_rows_never_changes_the_players_colours(page, more):
    visit(page, "game=ru")
    bookmark = page.url.partition("#")[2] + more
    press(page, "«5 букв»")
    enter(page, "полка")
    visit(page, bookmark)
    assert (settings(page)["palette"], board(page)) == ("5bukv", ["ПОЛКА -----"])
    assert "Your game" not in page.inner_text("#how")


def test_an_addresss_colours_are_taken_on_a_first_visit_and_later_only_offered(page):
    visit(page, "game=ru&palette=5bukv")
    assert "«5 букв» colours" in alert(page)
    visit(page, "palette=contrast")
    assert settings(page)["palette"] == "5bukv"
    press(page, "Use High contrast")
    assert settings(page)["palette"] == "contrast"


@pytest.mark.parametrize(("reply", "colours"), [("Yes, make them yellow", "GG"), ("No", "YY")])
def test_naming_the_russian_game_asks_only_about_rows_given_by_their_look(page, reply, colours):
    choose(page, game="ru")
    enter(page, "океан 11010", "полка ---жж")
    choose(page, game="en", palette="5bukv")
    choose(page, game="ru", hard=True)
    page.reload()
    assert board(page) == ["ОКЕАН YY-Y-", "ПОЛКА ---YY"]
    assert "In ПОЛКА, the tiles" in alert(page)
    press(page, reply)
    assert (board(page), alert(page)) == (["ОКЕАН YY-Y-", f"ПОЛКА ---{colours}"], "")


@pytest.mark.parametrize("is_tapped", [False, True])
def test_tapped_tiles_are_given_by_their_look_and_digits_are_not(page, is_tapped):
    choose(page, game="ru")
    enter(page, "океан" if is_tapped else "океан 10000")
    if is_tapped:
        page.locator("#rows .wg-tile").first.press("Enter")
    press(page, "«5 букв»")
    assert (board(page), "make them yellow" in alert(page)) == (["ОКЕАН Y----"], is_tapped)


def test_a_late_yes_also_turns_a_row_that_was_filled_in_from_the_yellow_tiles(page):
    choose(page, game="ru")
    enter(page, "полка -ж-ж-")
    press(page, "«5 букв»")
    enter(page, "комод")
    press(page, "Yes, make them yellow")
    assert board(page) == ["ПОЛКА -G-G-", "КОМОД YG---"]


def test_no_message_hides_the_question_of_which_russian_game_it_is(page):
    visit(page, "game=ru&rows=полка02022&palette=5bukv&hints=all")
    press(page, "New game")
    assert "Standard colours" in alert(page)
    assert page.get_by_role("button", name="«5 букв»", exact=True).is_visible()


# Questions


@pytest.mark.parametrize(
    ("typed", "reply", "rows"),
    [
        ("slant moist belly", "Another game", "SLANT MOIST BELLY"),
        ("slant moist belly", "More rows", "CRANE TIGER SLANT MOIST BELLY"),
        ("crane moist belly", "Another game", "CRANE MOIST BELLY"),
        ("crane belly", "Another game", "CRANE BELLY"),
        ("crane tiger belly", "More rows", "CRANE TIGER BELLY"),  # BELLY gives other colours.
        ("crane tiger timer", "", "CRANE TIGER TIMER"),
    ],
)
def test_a_typed_game_replaces_an_unfinished_one_only_after_a_question(page, typed, reply, rows):
    enter(page, "crane -y--y", "tiger", typed)
    if reply:
        assert board(page)[0] == "CRANE -Y--Y"
        assert len(board(page)) == 2
        press(page, reply)
    assert [row[:5] for row in board(page)] == rows.split()
    assert ("Solved" in page.inner_text("#count")) == (reply != "More rows")


def test_a_question_about_the_typed_words_goes_when_they_change(page):
    enter(page, "crane", "slant moist belly")
    page.keyboard.press("Backspace")
    assert alert(page) == ""


def test_a_question_about_the_typed_words_outlasts_a_setting_and_a_reload_but_not_its_board(page):
    enter(page, "crane", "slant moist belly")
    choose(page, hard=True)
    page.reload()
    press(page, "More rows")
    assert len(board(page)) == 4
    enter(page, "jelly timer tiger")
    press(page, "New game")
    assert alert(page) == ""


@pytest.mark.parametrize(("typed", "said"), [(SIX_WORDS, "win?"), ("crane moist", "is taken as")])
def test_a_question_or_an_assumption_lasts_while_the_rows_do(page, typed, said):
    page.fill("#entry", "porky")
    press(page, "Strike out")
    enter(page, typed)
    press(page, "PORKY")
    assert said in alert(page)
    page.locator("#rows .wg-tile").first.press("Enter")
    assert said not in alert(page)


@pytest.mark.parametrize("lines", [[SIX_WORDS], SIX_WORDS.split()])
def test_a_link_to_rows_that_await_their_colours_asks_for_them_too(page, lines):
    enter(page, *lines)
    settle(page)
    shown = page.inner_text("#results")
    page.evaluate("localStorage.clear()")
    visit(page, page.url.partition("#")[2])
    assert page.inner_text("#results") == shown


def test_the_only_word_left_is_said_to_be_assumed_and_can_be_recoloured(page):
    visit(page, "rows=salsa02222&struck=palsa")
    tap(page.locator("#left .wg-chip"))
    assert "we assume that it won" in alert(page)
    press(page, "It did not win")
    assert board(page)[1] == "BALSA -GGGG"
    assert "Solved" not in page.inner_text("#count")


def test_the_questions_about_six_guesses_outlast_reloads_settings_and_mistakes(page):
    page.set_viewport_size({"width": 320, "height": 568})
    enter(page, SIX_WORDS, "")
    page.reload()
    press(page, "No")
    page.reload()
    choose(page, palette="contrast")
    enter(page, "wigh")
    assert is_in_sight(page.get_by_text("has 4 letters"))
    assert "Type the answer" in alert(page)
    enter(page, "wight")
    assert board(page)[5:] == ["TIGHT -GGGG"]
    assert "Type the answer" not in alert(page)


def test_colours_typed_after_six_guesses_are_not_the_answer(page):
    enter(page, SIX_WORDS, "ggggg")
    assert (board(page)[5:], alert(page)) == (["TIGHT GGGGG"], "")


def test_taking_back_a_win_brings_back_the_players_colours_and_asks_for_the_rest(page):
    enter(page, "slant 00100", "coder 00001", "hairy")
    before = board(page)
    press(page, "That guess won")
    assert "do not fit" not in alert(page)
    page.reload()
    press(page, "That was not the answer")
    page.reload()
    assert board(page) == before
    assert "needed for HAIRY." in alert(page)
    enter(page, "02010")
    assert alert(page) == ""


def test_a_win_names_the_colours_that_it_changes_and_can_give_them_back(page):
    choose(page, game="ru")
    enter(page, "полка -ж---", "билет")
    press(page, "That guess won")
    assert "for ПОЛКА do not fit БИЛЕТ" in alert(page)
    press(page, "That was not the answer")
    press(page, "«5 букв»")
    press(page, "Yes, make them yellow")
    assert board(page)[0] == "ПОЛКА -G---"


def test_taking_back_another_games_win_brings_no_colours_from_the_one_before(page):
    enter(page, "crane 22000", "crane moist belly")
    press(page, "Another game")
    press(page, "That was not the answer")
    assert board(page)[0] == "CRANE -----"
    assert "needed for CRANE, MOIST, BELLY." in alert(page)
    press(page, "The tiles are right")
    assert alert(page) == ""


def test_six_typed_words_keep_the_colours_of_the_rows_that_they_repeat(page):
    enter(page, "crane", "light 02222", SIX_WORDS)
    assert board(page)[1] == "LIGHT -GGGG"


# Another day


def sleep_on_it(page):
    page.clock.set_fixed_time(datetime.now(UTC) + timedelta(hours=13))


@pytest.mark.parametrize("typed", ["crane moist", SIX_WORDS])
@pytest.mark.parametrize("reloads", [False, True])
def test_a_tab_that_comes_back_puts_away_yesterdays_game_and_its_question(page, typed, reloads):
    enter(page, typed)
    before = board(page), alert(page)
    sleep_on_it(page)
    if reloads:
        page.reload()
    else:
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert (board(page), alert(page)) == ([], "")
    press(page, "Undo")
    page.reload()
    assert (board(page), alert(page)) == before


def test_choosing_a_language_puts_away_its_old_game_so_that_todays_comes_along(page):
    choose(page, game="de")
    enter(page, "regen 22222")
    choose(page, game="de-ae")
    sleep_on_it(page)
    press(page, "New game")
    enter(page, "tisch 00100")
    choose(page, game="de")
    assert board(page) == ["TISCH --Y--"]


# What earlier releases stored


@pytest.mark.parametrize("release", EARLIER)
def test_what_an_earlier_release_stored_opens_whole(page, release):
    stored = EARLIER[release]
    page.evaluate("x => Object.assign(localStorage, x)", stored["storage"])
    visit(page)
    assert "You had «5 букв» (Русский)" in alert(page)
    for shown in stored["undoing"]:
        assert [board(page), chips(page, "struck"), settings(page)] == shown
        page.press("#undo", "Enter")
    choose(page, game="ru")
    assert board(page) == stored["russian"]
    assert "Your game" in page.inner_text("#how")
    page.clock.set_fixed_time(stored["day"])
    visit(page, name="play")
    assert [board(page), page.is_checked("#hard"), page.inner_text("#given")] == stored["play"]
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if "unread" in key]


@pytest.mark.parametrize("release", EARLIER)
def test_an_earlier_releases_addresses_open_whole(page, release):
    for address, shown in EARLIER[release]["addresses"].items():
        page.evaluate("localStorage.clear()")
        visit(page, address)
        assert [board(page), chips(page, "struck"), settings(page)] == shown


@pytest.mark.parametrize("link", ["game=de&rows=leise00100", "game=de&struck=leise"])
def test_after_a_link_is_undone_the_next_visit_is_in_the_players_language(page, link):
    enter(page, "slant 00100")
    visit(page, link)
    enter(page, "raten 00000")
    for _ in range(2):
        press(page, "Undo")
    visit(page)
    assert settings(page)["game"] == "en"


def test_each_setting_that_another_tab_changed_is_named(page):
    other = page.context.new_page()
    other.goto(page.url)
    for name, value in ("palette", "5bukv"), ("hints", "count"):
        choose(other, **{name: value})
        page.wait_for_function(
            "([id, x]) => document.getElementById(id).value === x", arg=[name, value]
        )
    assert SAID["palette"] in alert(page)
    assert SAID["hints"] in alert(page)
    assert "newer version" not in alert(page)
    assert page.get_by_role("button", name="Use Standard").is_visible()


def test_an_assumed_win_is_still_called_one_after_a_reload(page):
    visit(page, "game=en&rows=crane22220.crank22220")
    page.locator("[data-action=play]").first.press("Enter")
    page.reload()
    settle(page)
    assert "we assume" in alert(page)


def test_a_picture_that_replaces_an_unfinished_game_says_so(page):
    enter(page, "slant 00100")
    give(page, as_file(draw(rows_of(["crane", "sloth"], "right"))))
    page.get_by_text("replaces your unfinished one").wait_for()
