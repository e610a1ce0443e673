"""The site's Nonsurdle, and a word for a friend."""

import hashlib
from datetime import date, datetime, timedelta

import pytest

from analysis import wordle
from analysis.nonsurdle import DailyGame, daily_puzzle
from tests.lab_input import expect
from tests.pocket import alert, board, choose, enter, is_in_sight, phone, settle, tap, visit

NOON = datetime(2026, 1, 31, 12)


@pytest.fixture
def page(browser, site):
    with phone(browser, site) as page:
        page.clock.set_fixed_time(NOON)
        visit(page, name="play")
        yield page


@pytest.mark.parametrize("code", ["en", "ru"])
@pytest.mark.firefox_too
def test_a_few_days_have_pythons_puzzle(page, code):
    check_days(page, code, 3)


@pytest.mark.slow
@pytest.mark.parametrize("code", ["en", "ru"])
def test_many_days_have_pythons_puzzle(page, code):
    check_days(page, code, 40)


def check_days(page, code, count):
    days = [str(date(2022, 1, 1) + timedelta(179 * at)) for at in range(count)]
    for day in days:
        found = page.evaluate(
            """async ([code, day]) => {
                const { dailyPuzzle, loadChain } = await import("pocket/play/puzzle.js");
                const { inSlices } = await import("pocket/page/slices.js");
                const steps = dailyPuzzle(await loadChain(code), code, day);
                const made = await inSlices(steps, () => true);
                return [made.dictionary.join(), made.answer, made.number];
            }""",
            [code, day],
        )
        puzzle = daily_puzzle(day, language=code)
        assert found == [",".join(puzzle.dictionary), puzzle.answer, puzzle.number]


@pytest.mark.firefox_too
def test_the_hash_is_shake_256_at_the_edges_of_a_block(page):
    for text in ("x" * size for size in (0, 134, 135, 136, 137, 272)):
        hashed = """async (text) => {
            const { shake } = await import("pocket/play/shake.js");
            return [...new Uint8Array(shake(text, 70).buffer)];
        }"""
        assert bytes(page.evaluate(hashed, text)) == hashlib.shake_256(text.encode()).digest(280)


@pytest.mark.firefox_too
def test_a_game_survives_a_reload_and_shares_as_the_notebooks_does(page):
    game = DailyGame(NOON.date()).game
    game.guesses, game.hints, game.hard, game.relaxed = [], [], False, True
    enter(page, "crane")
    assert "not in the word list" in alert(page)
    choose(page, relaxed=True)
    enter(page, "crane", "crane")
    assert "already" in alert(page)
    tap(page.locator("#hint"))
    page.reload()
    game.guess("crane")
    game.hint()
    assert board(page) == [f"CRANE {game.rows[0][1]}"]
    page.fill("#entry", start := f".{game.answer[1:4]}")
    assert page.locator("#left .wg-chip").all_inner_texts() == [
        *map(str.upper, game.words_like(start))
    ]
    tap(page.get_by_role("button", name=game.answer.upper(), exact=True))
    game.guess(game.answer)
    assert page.inner_text("#given pre") == game.share()


@pytest.mark.parametrize("turns", [0, 2])
def test_the_count_agrees_with_the_colours_and_the_hints(page, turns):
    puzzle = daily_puzzle(NOON.date())
    guesses = [word for word in puzzle.dictionary if not set(word) & set(puzzle.answer)][:turns]
    enter(page, *guesses)
    left = [
        word
        for word in puzzle.dictionary
        if all(wordle.feedback(guess, word) == "-----" for guess in guesses)
    ]
    for known in range(3):
        fitting = [word for word in left if word[:known] == puzzle.answer[:known]]
        assert f". {len(fitting):,} word" in page.inner_text("#count")
        page.press("#hint", "Enter")


def test_the_players_rules_last_from_one_puzzle_to_the_next(page):
    choose(page, hard=True, relaxed=True)
    enter(page, "crane")
    page.clock.set_fixed_time(NOON + timedelta(days=1))
    visit(page, name="play")
    assert (page.is_checked("#hard"), page.is_checked("#relaxed")) == (True, True)
    choose(page, hard=False)
    visit(page, name="play")
    tap(page.get_by_role("button", name="Finish it"))
    page.get_by_text("keeps the settings that it was begun with").wait_for()
    assert page.is_checked("#hard")


def test_a_links_language_does_not_become_the_players(page):
    visit(page, "game=ru", "play")
    visit(page, "game=de", "play")
    page.get_by_text("no daily puzzle in the link's language").wait_for()
    assert page.input_value("#game") == "en"


@pytest.mark.parametrize(("width", "height"), [(320, 568), (667, 320)])
def test_a_refused_day_is_seen_beside_the_open_settings(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    tap(page.locator("#menu"))
    page.fill("#day", "2001-01-01")
    assert is_in_sight(page.get_by_text("Pick a day"))


def test_hard_mode_gives_its_reason(page):
    puzzle = daily_puzzle(NOON.date())
    near = next(x for x in puzzle.dictionary if x[0] == puzzle.answer[0] and x != puzzle.answer)
    choose(page, hard=True)
    enter(page, near, next(x for x in puzzle.dictionary if x[0] != near[0]))
    assert f"Letter 1 must be {near[0].upper()}" in alert(page)
    assert page.is_disabled("#hard")


@pytest.mark.parametrize("started", [False, True])
def test_midnight_moves_on_unless_a_game_is_in_progress(page, started):
    puzzle = daily_puzzle(NOON.date())
    enter(page, *puzzle.dictionary[:started])
    page.clock.set_fixed_time(NOON + timedelta(hours=12, seconds=1))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert ("A new day" in alert(page)) != started
    for _ in range(2):
        assert len(board(page)) == started
        assert page.inner_text("#title") == f"Nonsurdle {puzzle.number + (not started):,}"
        page.reload()


def test_only_a_language_with_a_puzzle_is_offered(page):
    enter(page, "größe")
    assert "Check the language" in alert(page)
    assert "Switch" not in alert(page)
    enter(page, "норка")
    tap(page.get_by_role("button", name="Switch to Русский"))
    settle(page)
    assert page.inner_text("#title").startswith("Nonsurdle (RU)")


def test_a_damaged_link_leaves_yesterdays_game_in_progress(page):
    enter(page, daily_puzzle(NOON.date()).dictionary[0])
    page.clock.set_fixed_time(NOON + timedelta(days=1))
    visit(page, "own=1", "play")
    assert "link is damaged" in alert(page)
    assert len(board(page)) == 1


@pytest.mark.firefox_too
def test_a_word_for_a_friend(page):
    tap(page.get_by_role("button", name="Set a word for a friend"))
    page.fill("#own-word", "Zorro")
    page.fill("#own-clue", clue := "<img src=x> маска")
    page.keyboard.press("Enter")
    address = page.inner_text("#own-link a").partition("#")[2]
    assert b"zorro".hex() not in address
    visit(page, address, "play")
    assert page.inner_text("#clue") == f"Clue: {clue}"
    enter(page, "crane", "zorro")
    assert board(page) == ["CRANE -Y---", "ZORRO GGGGG"]
    for damaged in address[:-2], address[:20] + "00" + address[20:], "own=", "ow":
        visit(page, damaged, "play")
        assert "link is damaged" in alert(page)
        assert page.inner_text("#title").startswith("Nonsurdle")


def test_a_link_opens_todays_puzzle_and_offers_the_unfinished_one(page):
    puzzle = daily_puzzle(NOON.date())
    enter(page, puzzle.dictionary[0])
    page.clock.set_fixed_time(NOON + timedelta(days=9))
    visit(page, name="play")
    assert (page.inner_text("#title"), board(page)) == (f"Nonsurdle {puzzle.number + 9:,}", [])
    tap(page.get_by_role("button", name="Finish it"))
    page.get_by_text(f"Nonsurdle {puzzle.number:,}").wait_for()
    assert len(board(page)) == 1


def test_a_second_tabs_moves_are_shown_in_the_first(page):
    other = page.context.new_page()
    other.folder = page.folder
    other.clock.set_fixed_time(NOON)
    visit(other, name="play")
    enter(other, daily_puzzle(NOON.date()).dictionary[0])
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.get_by_text("newer version").wait_for()
    assert len(board(page)) == 1


def test_the_friends_form_takes_the_games_place_and_checks_its_word(page):
    tap(page.get_by_role("button", name="Set a word for a friend"))
    assert not page.locator("#keyboard").is_visible()
    page.evaluate("document.activeElement.blur()")
    page.keyboard.type(daily_puzzle(NOON.date()).dictionary[0] + "\n")
    assert board(page) == []
    page.fill("#own-word", "crnae")
    page.keyboard.press("Enter")
    page.get_by_text("CRNAE is not in our word list").wait_for()
    assert "will not work for anyone else" in page.inner_text("#own-link")


def test_an_unlisted_word_is_shown_the_nearest_listed_ones(page):
    for key in [*"BL", "Any letter", *"QQ", "Enter"]:
        tap(page.locator("#keyboard").get_by_role("button", name=key, exact=True))
    assert page.input_value("#entry") == "bl.qq"
    enter(page, "blqqq")
    assert "not in the word list" in alert(page)
    assert page.locator("#left .wg-chip").first.inner_text().startswith("BL")


def test_a_finished_game_takes_no_more_and_its_result_keeps_its_lines(page):
    enter(page, daily_puzzle(NOON.date()).answer)
    page.keyboard.type("crane\n")
    assert (page.is_disabled("#entry"), alert(page)) == (True, "")
    page.evaluate("navigator.clipboard.writeText = () => Promise.reject(); 0")
    tap(page.get_by_role("button", name="Copy result"))
    page.get_by_text("Copy this").wait_for()
    assert "1/6\n\n🟩🟩🟩🟩🟩" in alert(page)


def test_a_friends_game_is_kept_without_its_link_and_an_older_one_still_opens(page):
    link = page.evaluate(
        """async () => (await import("pocket/play/own_word.js")).toLink(
            { game: "en", word: "crane", clue: "a bird" })"""
    )
    progress = {"guesses": ["slate"], "hints": [], "hard": False, "relaxed": False}
    older = {"version": 1, "games": {f"own {link}": progress}}
    page.evaluate("x => localStorage.setItem('wordgame-lab.play', JSON.stringify(x))", older)
    visit(page, f"own={link}", "play")
    enter(page, "brave")
    assert len(board(page)) == 2
    assert link[9:] not in page.evaluate("JSON.stringify(localStorage)")


def test_each_hint_lands_in_sight_on_a_small_phone(page):
    page.set_viewport_size({"width": 320, "height": 568})
    for _ in range(4):
        page.locator("#hint").press("Enter")
        expect(page.locator("#given p").last).to_be_in_viewport(ratio=0.9)


def test_a_refused_word_names_the_box_that_allows_it(page):
    enter(page, "qqqqq")
    assert page.text_content("label:has(#relaxed)") in alert(page)


@pytest.mark.parametrize(("chosen", "linked"), [("ru", "en"), ("", "ru")])
def test_a_move_in_a_links_language_does_not_make_it_the_players(page, chosen, linked):
    if chosen:
        choose(page, game=chosen)
    visit(page, f"game={linked}", name="play")
    page.get_by_role("button", name="Hint").press("Enter")
    visit(page, name="play")
    assert page.input_value("#game") != linked


@pytest.mark.parametrize(
    ("setting", "said"),
    [({"palette": "contrast"}, "High contrast colours"), ({"hard": True}, "hard mode on")],
)
def test_a_setting_that_another_tab_chose_is_named(page, setting, said):
    other = page.context.new_page()
    other.goto(page.url)
    settle(other)
    choose(other, **setting)
    expect(page.locator("#message")).to_have_text(f"The settings have changed: {said}.")


def pick(page, day):
    tap(page.locator("#menu"))
    page.fill("#day", day)
    page.keyboard.press("Escape")
    settle(page)


def test_a_reload_stays_on_a_day_that_was_picked_today_and_later_says_that_it_moves_on(page):
    pick(page, "2026-01-20")
    page.reload()
    settle(page)
    assert page.input_value("#day") == "2026-01-20"
    page.clock.set_fixed_time(NOON + timedelta(days=1))
    page.reload()
    page.get_by_text("A new day").wait_for()
    assert page.input_value("#day") == "2026-02-01"


def test_a_game_that_is_finished_after_midnight_outlasts_a_reload(page):
    page.press("#hint", "Enter")
    page.clock.set_fixed_time(NOON + timedelta(hours=13))
    enter(page, daily_puzzle(NOON.date()).answer)
    page.reload()
    assert len(board(page)) == 1
    assert page.input_value("#day") == "2026-01-31"


def test_a_game_has_no_rules_of_its_own_until_it_is_begun(page):
    choose(page, hard=True)
    pick(page, "2026-01-20")
    choose(page, hard=False)
    visit(page, name="play")
    assert (page.is_checked("#hard"), alert(page)) == (False, "")


def test_each_language_offers_its_own_unfinished_game(page):
    page.press("#hint", "Enter")
    page.clock.set_fixed_time(NOON + timedelta(days=1))
    visit(page, "game=ru", "play")
    page.press("#hint", "Enter")
    choose(page, game="en")
    page.get_by_text("Your game of 2026-01-31 is unfinished").wait_for()
