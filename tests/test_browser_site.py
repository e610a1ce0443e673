"""The site in two browsers, and the pocket helper beside Python."""

import random
import re
from urllib.parse import quote

import pytest

from analysis import LANGUAGES, load_words, wordle
from analysis.wordle.clues import likely_colours
from analysis.wordle.colours import PALETTES
from tests.pocket import alert, board, choose, enter, paste, phone, serving, settle, tap, visit
from tools.harness.chromium import PLAY


@pytest.fixture
def page(browser, site):
    with phone(browser, site) as page:
        visit(page)
        yield page


@pytest.mark.parametrize("code", LANGUAGES)
def test_colours_candidates_and_hard_mode_are_pythons(page, code):
    known, dice, cases = wordle.vocabulary(code), random.Random(code), []
    for _ in range(150):
        answer = dice.choice(known.words)
        # Guesses made of the answer's own letters repeat them in every way.
        guesses = [
            dice.choice(
                [dice.choice(known.words), "".join(dice.choices(answer + known.words[0], k=5))]
            )
            for _ in range(3)
        ]
        rows = [(guess, wordle.feedback(guess, answer)) for guess in guesses[: dice.randint(1, 2)]]
        if dice.random() < 0.2:
            rows[0] = rows[0][0], "".join(dice.choices("GY---", k=5))
        cases.append((answer, rows, guesses[2]))
    found = page.evaluate(
        """async ([code, cases]) => {
            const { lexicon } = await (await import("pocket/wordle/game.js")).loadGame(code);
            const { coloursOf, hardMode, likelyColours } = await import("pocket/wordle/rules.js");
            const { words } = lexicon;
            return cases.map(([answer, rows, guess]) => [
                coloursOf(lexicon.colour(lexicon.spell(guess), [words.indexOf(answer)], [0])[0]),
                lexicon.fitting(rows).map((at) => words[at]).join(),
                [...words.slice(0, 300), guess, answer]
                    .filter((word) => rows.every((row) => hardMode(row)(word))).join(),
                likelyColours(guess, rows),
            ]);
        }""",
        [code, cases],
    )
    for (answer, rows, guess), ours in zip(cases, found, strict=True):
        tried = [*known.words[:300], guess, answer]
        assert ours == [
            wordle.feedback(guess, answer),
            ",".join(known.candidates(rows).word),
            ",".join(word for word in tried if not wordle.hard_mode_violation(word, rows)),
            likely_colours(guess, rows),
        ]


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.slow
def test_the_advice_is_legal_and_nearly_as_good_as_pythons(page, hard):
    answers = load_words("wordle-answers").word.tolist()  # A sample's noise would be near 0.05.
    games = page.evaluate(PLAY, ["en", answers, hard])
    python = wordle.follow_advice(answers, hard=hard).turns
    won = [game[-1] == answer for game, answer in zip(games, answers)]
    assert won.count(False) <= sum(python > 6)
    assert sum(map(len, games)) / len(games) <= python.mean() + 0.05
    for game, answer in zip(games, answers) if hard else ():
        rows = [(guess, wordle.feedback(guess, answer)) for guess in game]
        assert not any(wordle.hard_mode_violation(g, rows[:at]) for at, g in enumerate(game))


@pytest.mark.firefox_too
def test_a_game_by_touch_survives_a_reload_and_goes_to_a_friend(page, browser):
    for key in [*"SLANN", "Backspace", "T", "Enter"]:
        tap(page.locator("#keyboard").get_by_role("button", name=key, exact=True))
    for _ in range(2):
        tap(page.locator("#rows .wg-tile").nth(2))
    settle(page)
    left = len(wordle.vocabulary().candidates([("slant", "--G--")]))
    assert page.inner_text("#count").startswith(f"{left} words left")
    rejected = page.locator("#advice .wg-chip").first.inner_text()
    tap(page.get_by_label(f"Strike out {rejected}"))
    page.reload()
    friend = browser.new_page()
    friend.goto(page.url)
    for each in page, friend:
        assert board(each) == ["SLANT --G--"]
        assert rejected in each.inner_text("#struck")
        assert rejected not in each.inner_text("#advice")
    friend.locator("#advice .wg-chip").first.dblclick()
    assert len(board(friend)) == 2
    friend.close()
    tap(page.get_by_role("button", name="Undo"))
    assert board(page) == ["SLANT --G--"]
    assert rejected in page.inner_text("#advice")


@pytest.mark.firefox_too
def test_a_game_by_keyboard_alone(page):
    page.focus("#menu")
    page.keyboard.type("slant\n--y--\ncraze gy--0\n")
    assert board(page) == ["SLANT --Y--", "CRAZE GY---"]
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Shift+Tab")
    page.keyboard.type("  ")
    assert page.evaluate("document.activeElement.ariaLabel") == "E, right place"
    page.keyboard.type("cat\n")
    assert "3 letters" in alert(page)
    assert page.input_value("#entry") == "cat"


@pytest.mark.parametrize("palette", PALETTES)
@pytest.mark.firefox_too
def test_pasted_colours(page, palette):
    choose(page, palette=palette)
    enter(page, "slant", "crony")
    paste(page, wordle.share_text("Wordle 1,234 2/6", ["---G-", "GGGGG"], palette))
    assert board(page) == ["SLANT ---G-", "CRONY GGGGG"]
    assert page.inner_text("#count") == "Solved in 2 turns."
    paste(page, wordle.share_text("", ["GY-GG"], palette))
    assert board(page)[1] == "CRONY GY-GG"


def test_each_language_spells_as_its_games_do(page):
    for code, typed, shown in (
        ("ru", "Щётка зжссс", "ЩЕТКА GY---"),
        ("de-ae", "käse", "KAESE -----"),
        ("de", "größe", "GRÖẞE -----"),
    ):
        choose(page, game=code)
        if board(page):  # The other German spelling's rows come along.
            page.click("#clear")
        enter(page, typed)
        page.reload()
        assert board(page) == [shown]
    enter(page, "щетка")
    assert "not a letter of this game (Deutsch)" in alert(page)
    choose(page, game="en")
    assert board(page) == []
    choose(page, game="de")
    assert board(page) == [shown]


@pytest.mark.parametrize("level", ["count", "rate", "letter", "all"])
def test_nothing_shows_above_the_hint_level(page, level):
    visit(page, f"rows=salsa02222&hints={level}")
    page.fill("#entry", "fuzzy")
    if level == "count":
        page.wait_for_timeout(500)
    else:
        page.get_by_text("FUZZY is").wait_for()
    text = page.text_content("#helper").upper()
    shown = "FUZZY IS" in text, "HAS B IN IT" in text, "BALSA" in text
    assert shown == (level != "count", level == "letter", level == "all")


@pytest.mark.parametrize(
    "address",
    [
        "game=__proto__",
        "rows=slant001",
        "rows=%E0%A4%A",
        "row",
        "rows=slant00100&ask=won",
        "hints=constructor",
        "rows=" + ".".join(["slant00000"] * 31),
        "struck=" + quote("<img src=x onerror=alert(1)>"),
    ],
    ids=lambda address: address[:20],
)
def test_a_damaged_address_gives_a_message_and_a_working_helper(page, address):
    visit(page, address)
    assert "link is damaged" in alert(page)
    assert page.locator("img").count() == 0
    enter(page, "slant")
    assert board(page) == ["SLANT -----"]


@pytest.mark.firefox_too
def test_every_page_fits_a_phone_under_a_sub_path_of_a_server(page):
    missing = []
    page.on("response", lambda response: response.status < 400 or missing.append(response.url))
    with serving(page.folder.parent.parent) as address:
        for path in sorted(page.folder.glob("*.html")):
            page.goto(f"{address}/a sub/path/{path.name}")
            if path.name in ("helper.html", "play.html"):
                settle(page)
            assert page.evaluate("document.documentElement.scrollWidth") <= 375, path.name
    assert not missing


def test_the_game_and_settings_are_kept_but_an_address_wins(page):
    choose(page, hints="letter")
    choose(page, game="ru")
    enter(page, "норка", "билет")
    visit(page)
    assert (len(board(page)), page.input_value("#hints")) == (2, "letter")
    visit(page, "game=ru&rows=океан00000")
    assert board(page) == ["ОКЕАН -----"]
    tap(page.locator("#undo"))
    assert len(board(page)) == 2
    tap(page.locator("#redo"))
    assert board(page) == ["ОКЕАН -----"]


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw Error('refused'); } })",
        "Storage.prototype.setItem = history.replaceState = () => { throw Error('refused'); }",
        "localStorage.setItem('wordgame-lab.helper', '{\"version\": 1, \"games\": 7}')",
    ],
)
@pytest.mark.firefox_too
def test_it_works_whatever_the_browser_refuses(page, fault):
    page.add_init_script(f"if (location.protocol === 'file:') {fault}")
    visit(page)
    enter(page, "slant", "crony")
    tap(page.locator("#undo"))
    assert board(page) == ["SLANT -----"]


@pytest.mark.firefox_too
def test_what_version_1_stored_opens(page):
    steps = [{"rows": [], "struck": []}, {"rows": [["slant", "--Y--"]], "struck": ["coder"]}]
    games = {"en": {"done": steps, "undone": [], "at": 0}}
    record = {"version": 1, "game": "en", "hard": True, "palette": "contrast", "hints": "all"}
    store = "x => localStorage.setItem('wordgame-lab.helper', JSON.stringify(x))"
    page.evaluate(store, record | {"games": games})
    visit(page)
    assert board(page) == ["SLANT --Y--"]
    assert page.is_checked("#hard")
    assert "CODER" in page.inner_text("#struck")


def test_a_review_from_the_guesses_alone(page):
    enter(page, "slant rearm favor")
    assert board(page) == ["SLANT --Y--", "REARM Y-Y--", "FAVOR GGGGG"]
    assert "1,191 → 125" in page.inner_text("#advice")
    page.evaluate("navigator.clipboard.writeText = async (text) => (window.copied = text); 0")
    tap(page.get_by_role("button", name="without spoilers"))
    assert page.evaluate("copied").startswith("Wordle 3/6. Words left: 14,855 → 1,191 → 125.")
    tap(page.locator("#share"))
    page.get_by_text("may give the answer away").wait_for()
    page.wait_for_timeout(500)  # Or it would be a double tap, since the message moves the buttons.
    tap(page.locator("#clear"))
    enter(page, "slant", "favor")
    tap(page.locator("#review"))
    assert board(page) == ["SLANT --Y--", "FAVOR GGGGG"]


SIX_WORDS = "crane light might sight fight tight"


def test_a_review_says_which_word_it_takes_as_the_answer(page):
    enter(page, "crane sloth ottre")
    assert "OTTRE is not in this word list" in alert(page)
    page.reload()
    settle(page)
    assert "OTTRE is taken as the answer." in alert(page)
    tap(page.get_by_role("button", name="That was not the answer"))
    assert board(page) == ["CRANE -----", "SLOTH -----", "OTTRE -----"]
    enter(page, "crane sloth ottr")
    assert "“OTTR” has 4 letters" in alert(page)


@pytest.mark.parametrize(
    ("reply", "typed", "last", "score"),
    [("Yes", [], "TIGHT GGGGG", "6/6"), ("No", ["wight"], "TIGHT -GGGG", "X/6")],
)
def test_six_words_may_be_a_lost_game(page, reply, typed, last, score):
    enter(page, SIX_WORDS)
    assert "Did the last guess, TIGHT, win?" in alert(page)
    tap(page.get_by_role("button", name=reply, exact=True))
    enter(page, *typed)
    assert board(page)[5:] == [last]
    page.evaluate("navigator.clipboard.writeText = async (text) => (window.copied = text); 0")
    page.get_by_role("button", name="without spoilers").press("Enter")
    assert page.evaluate("copied").startswith(f"Wordle {score}.")


def test_words_typed_in_the_middle_of_a_game_are_more_rows(page):
    enter(page, "slant --y--", "choir dumpy")
    assert [row[:5] for row in board(page)] == ["SLANT", "CHOIR", "DUMPY"]
    assert "Solved" not in page.inner_text("#count")


def test_the_last_turn_waits_for_its_colours_through_taps_and_a_reload(page):
    visit(page, "rows=crane00000.light02222.might02222.sight02222.fight02222")
    enter(page, "tight")
    tap(page.locator("#rows .wg-tile").nth(25))
    page.reload()
    settle(page)
    text = page.text_content("#helper")
    assert "the last turn" in text
    assert "lost" not in text
    assert "WIGHT" not in text
    tap(page.locator("#rows .wg-tile").nth(25))
    settle(page)
    assert page.inner_text("#count") == "Solved in 6 turns."


def test_a_struck_word_is_never_a_reviews_best_guess(page):
    visit(page, "rows=salsa02222.palsa22222")
    assert "BALSA" in page.inner_text("#advice")
    visit(page, "rows=salsa02222.palsa22222&struck=balsa")
    assert "BALSA" not in page.inner_text("#advice")


def test_the_only_word_left_solves_and_a_double_tap_acts_once(page):
    visit(page, "rows=salsa02222&struck=palsa")
    page.evaluate("scrollTo(0, 9999)")
    page.locator("#left .wg-chip").dblclick()
    assert board(page) == ["SALSA -GGGG", "BALSA GGGGG"]


def test_another_language_or_spelling_is_offered(page):
    enter(page, "норка")
    tap(page.get_by_role("button", name="Switch to Русский"))
    assert board(page) == ["НОРКА -----"]
    visit(page, "game=de")
    enter(page, "kaese")
    tap(page.get_by_role("button", name="Switch to Deutsch, ä = ae"))
    assert (board(page), page.input_value("#game")) == (["KAESE -----"], "de-ae")


def test_hard_mode_gives_the_real_reason(page):
    visit(page, "rows=crane22000&hard=1")
    page.fill("#entry", "occur")
    assert "Letter 1 must be C" in page.inner_text("#rating")


def test_words_that_fail_to_load_leave_no_count(page):
    page.evaluate(
        """() => { document.head.append = (script) =>
            document.head.appendChild(Object.assign(script, { src: "words/missing.js" })); }"""
    )
    choose(page, game="fr")
    page.get_by_text("did not load").wait_for()
    assert page.inner_text("#count") == ""


def test_an_old_browser_gets_a_message(page):
    page.add_init_script("HTMLScriptElement.supports = undefined")
    page.reload()
    assert "iOS 16.4" in page.inner_text("body")


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize(("width", "height"), [(320, 568), (375, 553), (390, 720)])
def test_a_russian_phone_sees_its_row_and_its_advice(browser, site, theme, width, height):
    size = {"width": width, "height": height}
    with phone(browser, site, viewport=size, color_scheme=theme, locale="ru-RU") as page:
        for name in "play", "helper":
            visit(page, name=name)
            assert page.input_value("#game") == "ru"
            assert page.evaluate("document.documentElement.scrollWidth") <= width
            assert page.evaluate("getComputedStyle(game).fontSize") == "16px"
        page.evaluate("scrollTo(0, 9999)")
        for key in [*"ШТУФФ", "Ввод", *"ЗЯБЛЯ", "Ввод", *"ЮЖЮЖЮ", "Ввод"]:
            tap(page.locator("#keyboard").get_by_role("button", name=re.compile(f"^{key}")).first)
        settle(page)
        page.wait_for_timeout(100)
        assert len(board(page)) == 3
        assert page.inner_text("#count").startswith("Остал")
        assert page.locator("#rows .wg-row").last.bounding_box()["y"] >= 0
        best = page.locator("#advice .wg-chip").first.bounding_box()
        assert best["y"] + best["height"] <= page.locator("#keys").bounding_box()["y"]
        tap(page.get_by_role("button", name="In English"))
        page.reload()
        settle(page)
        assert "words left" in page.inner_text("#count")


def test_the_toolbar_clips_no_label_beside_the_longest_name_of_colours(page):
    choose(page, palette="5bukv")
    for width in 320, 360, 375, 421:
        page.set_viewport_size({"width": width, "height": 667})
        assert page.locator("label.tool").evaluate("x => x.scrollWidth <= x.clientWidth"), width


def go_by_a_link(page, name):
    page.get_by_role("link", name=name, exact=True).click()
    settle(page)


@pytest.mark.firefox_too
def test_back_shows_the_newer_game(page):
    enter(page, "fuzzy", "vivid")
    go_by_a_link(page, "Play")
    go_by_a_link(page, "Helper")
    enter(page, "jumbo")
    # `go_back` and locators would wait for a load that Firefox's cache spares.
    page.evaluate("setTimeout(() => history.go(-2), 100)")
    page.wait_for_function("() => document.body?.innerText.includes('newer version')")
    assert page.evaluate("document.querySelectorAll('#rows .wg-row').length") == 3


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.firefox_too
def test_an_older_tab_takes_up_the_newer_game_and_replaces_no_row(page, reloads):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation(), true)"
    page.add_init_script(deaf)  # As a phone's tab is, while it sleeps.
    page.add_init_script(deaf.replace("storage", "visibilitychange"))
    visit(page)
    enter(page, "fuzzy")
    other = page.context.new_page()
    other.folder = page.folder
    visit(other)
    enter(other, "vivid", "jumbo")
    choose(other, hints="count")
    if reloads:
        page.reload()
    else:
        enter(page, "queue")
        assert page.input_value("#entry") == "queue"
    assert [row[:5] for row in board(page)] == ["FUZZY", "VIVID", "JUMBO"]
    assert "newer version" in alert(page)
    assert page.input_value("#hints") == "count"


@pytest.mark.parametrize("link", ["game=en&rows=crane00000", "game=ru&rows=океан00000"])
@pytest.mark.parametrize("way_back", ["undo", "clear"])
def test_a_link_only_lends_its_settings(page, link, way_back):
    def settings():
        return [page.input_value("#hints"), page.input_value("#palette"), page.is_checked("#hard")]

    choose(page, hints="letter")
    enter(page, "fuzzy")
    visit(page, f"{link}&hard=1&palette=5bukv&hints=all")
    assert "Undo brings back the one that it replaced" in alert(page)
    page.reload()
    settle(page)
    assert settings() == ["letter", "5bukv", True]
    tap(page.locator(f"#{way_back}"))
    assert board(page) == (["FUZZY -----"] if way_back == "undo" else [])
    assert settings() == ["letter", "standard", False]


def test_the_only_word_that_fits_is_brought_back_in_one_press(page):
    visit(page, "struck=otter")
    enter(page, "other gg-gg")
    settle(page)
    assert "the only word that fits, OTTER, was struck out" in page.inner_text("#count")
    page.get_by_role("button", name="Bring back OTTER").press("Enter")
    settle(page)
    assert page.inner_text("#count").startswith("1 word left")


@pytest.mark.parametrize("code", ["en", "pl"])
@pytest.mark.firefox_too
def test_the_board_never_moves_and_is_seen_with_the_best_guess_and_the_keys(page, code):
    def box(selector):
        return page.locator(selector).first.bounding_box()

    page.set_viewport_size({"width": 390, "height": 720})
    visit(page, f"game={code}")
    places = box("#grid"), box("#keys")
    assert page.locator("#grid .wg-row:visible").count() == 6
    assert not any(page.locator(f"#{x}").is_visible() for x in ("undo", "clear", "review", "game"))
    for guess in "fuzzy", "qqqqq", "jumbo":
        enter(page, guess)
        settle(page)
        best = box("#advice .wg-chip")
        assert best["y"] + best["height"] <= places[1]["y"]
        page.evaluate("for (const part of [window, results]) part.scrollTo(0, 9999)")
        tap(page.locator("#rows .wg-tile").last)
        assert (box("#grid"), box("#keys")) == places
        tap(page.locator("#undo"))
    assert places[1]["y"] + places[1]["height"] <= 720


def test_the_pages_keyboard_can_type_a_whole_game(page):
    for key in [*"CRANE", "Space", *"FAVOR", "Enter"]:
        tap(page.locator("#keyboard").get_by_role("button", name=key, exact=True))
    assert board(page) == ["CRANE -YY--", "FAVOR GGGGG"]
    people = wordle.difficulty(["favor"]).turns[0]
    assert f"People would take about {people:.1f} turns on FAVOR" in page.inner_text("#advice")


def test_the_front_page_leads_to_the_helper_in_russian(page):
    page.goto((page.folder / "index.html").as_uri())
    go_by_a_link(page, "помощник для «5 букв» и Wordle")
    assert page.inner_text("#count").startswith("Остал")


def test_rows_from_the_other_german_spelling_are_offered_that_game(page):
    choose(page, game="de")
    enter(page, "senil YY---", "markt -G-Y-", "kasse GG-GG")
    settle(page)
    tap(page.locator("#advice button").first)
    settle(page)
    assert "KAESE" in page.inner_text("#left")


def test_a_double_tap_on_enter_leaves_the_last_turn_waiting_for_its_colours(page):
    enter(page, *(f"{letter}ight -gggg" for letter in "flmnr"))
    page.fill("#entry", "sight")
    page.dblclick("#keyboard [data-action=enter]", delay=50)
    settle(page)
    assert page.inner_text("#count") == "That was the last turn."
