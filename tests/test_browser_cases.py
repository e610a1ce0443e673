"""One table of cases, answered by `wordle.Session` and then by the site in two browsers."""

import random

import pytest

from analysis import widgets, wordle
from tests.panels import marks, read_picture
from tests.pocket import board, enter, paste, phone, settle, visit

TWO = "⬛⬛🟨⬛⬛\n🟩🟩🟩🟩🟩"
NAMED = "⬛⬛🟨⬛⬛ SLANT\n🟩🟩🟩🟩🟩 FAVOR"
TEXTS = [
    *("crane", " CRANE ", "crane gy--g", "crane 2 1 0 0 2", "crane gy-", "cran", "crane!", "gy--g"),
    *("boggy", "crane y…g", "crane wy--b", "ｃrane", "cr\u200bane", "", "crane gy--g\nmoist"),
    *("норка", "но\u0301рка зжссс", "ЩЁТКА", "käse", "größe", "м’ясо", "crane ggggg\nmoist"),
    *(
        "🟩🟨⬛⬛🟩",
        "🟩🟨⬛⬛🟩🎉",
        "🟩 🟨 ⬛ ⬛ 🟩",
        "🟩🟨⬛\ufe0f⬛\ufe0f🟩",
        "🟩🟨⬛⬛",
        "🟩🟨🟥⬛🟩",
    ),
    *(
        "crane 🟩🟨⬛⬛🟩",
        "crane🟩🟨⬛⬛🟩",
        "🟩🟨⬛⬛🟩 CRANE",
        "slant: 🟩🟨⬛⬛🟩",
        "cran 🟩🟨⬛⬛🟩",
    ),
    *("🟨⬜⬛⬛🟨", "🟧🟦⬜⬜🟧", ":large_green_square:" * 2 + ":black_large_square:" * 3),
    *(TWO, NAMED, TWO.replace("\n", "\r\n"), TWO.replace("\n", " "), f"{TWO}\n\n{TWO}"),
    *(
        f"Wordle 1,234 2/6\n\n{TWO}",
        f"Wordle 1,234 2/6*\n\n{NAMED}\nphew 💚",
        f"Wordle 9 3/6\n{TWO}",
    ),
    f"Wordle 1,234 2/6\n\n{TWO}\n\nWordle 1,235 2/6\n\n{TWO}",
    f"[25/11 09:01] Sam: Wordle 1,234 2/6 🎉\n\n{TWO}\n#wordle",
    *(f"Wordle 9 2/6\n{TWO}{cheer}" for cheer in (" 💚💚💚", "💚💚", " 🎉🎉🎉🎉🎉")),
    f"Phew Wordle 9 2/6\nso\nvery\nhard\n💚💚💚💚💚\n{TWO}",
    "5 букв 2/6\n⬛⬜⬛⬛⬛\n🟨🟨🟨🟨🟨",
    "🟩🟨⬛⬛🟩 🟩🟨⬛⬛🟩\n🟩🟨⬛⬛🟩 🟩🟨⬛⬛🟩",
]
STARTS = [
    ("en", "standard", []),
    ("en", "standard", [("slant", "--Y--")]),
    ("en", "contrast", [("slant", "--Y--"), ("favor", "-----")]),
    ("en", "standard", [("slant", "GGGGG")]),
    ("ru", "5bukv", [("океан", "-----"), ("слива", "-----")]),
    *((code, "standard", []) for code in ("ru", "de", "de-ae", "uk")),
]


@pytest.fixture(scope="module")
def page(browser, site):
    with phone(browser, site) as page:
        visit(page)
        yield page


def rows_after(code, palette, rows, typed, pasted):
    session = wordle.Session(code, palette=palette, history=rows)
    try:
        session.enter(typed, pasted)
    except ValueError:
        return "refused"
    return [list(row) for row in session.history]


@pytest.mark.filterwarnings("ignore:.*not in this word list")
@pytest.mark.parametrize(("code", "palette", "rows"), STARTS)
def test_input_is_read_alike(page, code, palette, rows):
    cases = [(text, "") for text in TEXTS]
    cases += [(typed, text) for text in TEXTS[22:] for typed in ("", "crane", "slant favor")]
    found = page.evaluate(
        """async ([game, palette, rows, cases]) => {
            const { loadGame } = await import("pocket/wordle/game.js");
            const { words } = (await loadGame(game)).lexicon;
            const { rowsAfter } = await import("pocket/wordle/reading.js");
            const { played } = await import("pocket/wordle/rules.js");
            const { Refusal } = await import("pocket/page/texts.js");
            return cases.map(([typed, pasted]) => {
                try {
                    return played(rowsAfter(typed, pasted, { game, palette, rows }, words));
                } catch (error) {
                    return error instanceof Refusal ? "refused" : `${error}`;
                }
            });
        }""",
        [code, palette, rows, cases],
    )
    expected = {case: rows_after(code, palette, rows, *case) for case in cases}
    assert {case: ours for case, ours in zip(cases, found) if ours != expected[case]} == {}


def random_games(code, n):
    known, dice = wordle.vocabulary(code), random.Random(code)
    for _ in range(n):
        answer, *others = dice.sample(known.words[:1500], 7)
        guesses = [*others[: dice.randint(1, 6)], answer][:6]
        yield [(guess, wordle.feedback(guess, answer)) for guess in guesses]


@pytest.mark.parametrize("code", ["en", "ru"])
def test_hints_and_endings_are_alike(page, code):
    cases = [game[:turn] for game in random_games(code, 25) for turn in (1, 2, 6)]
    cases += [[("crane", "-YY-Y"), ("after", "Y-GGG")], [("frump", "GGGG-")]] * (code == "en")
    found = page.evaluate(
        """async ([code, cases]) => {
            const game = await (await import("pocket/wordle/game.js")).loadGame(code);
            const { ending, likeliestFact } = await import("pocket/wordle/hints.js");
            const states = cases.map((rows) => ({ rows, struck: [] }));
            return states.map((state) => [ending(game, state), likeliestFact(game, state)]);
        }""",
        [code, cases],
    )
    for rows, (ending, fact) in zip(cases, found, strict=True):
        session = wordle.Session(code, history=rows)
        if session.problem:
            assert ending.startswith("No word fits")
            continue
        assert ending == session.position.ending
        if not ending and (hint := session.hint()):
            assert (fact["letter"], fact["place"] or None) == (hint.letter, hint.place)
            assert fact["chance"] == pytest.approx(hint.chance, abs=0.005)


MISSES = ["crane -----", "light -GGGG", "might -GGGG", "sight -GGGG", "fight -GGGG"]
OUTCOMES = [
    (MISSES, "unfinished"),
    ([*MISSES, "tight ggggg"], "won"),
    ([*MISSES, "tight -gggg"], "lost"),
    ([*MISSES, "tight"], "unfinished"),
    ([*MISSES, "tight", ""], "lost"),
    ([*MISSES, "tight", "-gggg"], "lost"),
    ([*MISSES, "tight", "🟩🟩🟩🟩🟩"], "won"),
    ([*MISSES, "fight"], "lost"),
    ([*MISSES, "tight", "wight ggggg"], "lost"),
]


@pytest.mark.parametrize(("lines", "outcome"), OUTCOMES)
def test_outcomes_are_alike(page, lines, outcome):
    page.evaluate("localStorage.clear()")
    visit(page)
    enter(page, *lines)
    session = wordle.Session()
    for line in lines:
        session.enter(line)
    settle(page)
    shown = page.inner_text("#count")
    assert session.grid.outcome == outcome
    assert (shown.startswith("Solved"), "lost" in shown) == (outcome == "won", outcome == "lost")
    assert outcome == "unfinished" or shown == session.position.ending


@pytest.mark.parametrize("code", ["en", "ru"])
def test_reviews_are_alike(page, code):
    games = list(random_games(code, 4))
    found = page.evaluate(
        """async ([code, games]) => {
            const game = await (await import("pocket/wordle/game.js")).loadGame(code);
            const { review } = await import("pocket/wordle/review.js");
            const { inSlices } = await import("pocket/page/slices.js");
            const reviews = games.map((rows) => review(game, rows, false));
            return Promise.all(reviews.map((steps) => inSlices(steps, () => true)));
        }""",
        [code, games],
    )
    for rows, ours in zip(games, found, strict=True):
        turns = wordle.Session(code, history=rows).position.as_played().turns
        assert [[x["before"], x["after"]] for x in ours] == turns[
            ["before", "after"]
        ].values.tolist()
        assert [x["luck"] for x in ours] == pytest.approx(turns.luck.tolist(), abs=0.5)
        # The two searches differ, so their costs only nearly agree.
        assert [x["turns"] for x in ours] == pytest.approx(turns.extra_turns.tolist(), abs=0.2)


DOUBTFUL = [("slant", "--Y--", 0), ("cheer", "Y---Y", 1, 3)]
MOVES_WITH_DOUBTS = [
    [("remove", "0")],
    [("remove", "1"), ("undo", "")],
    [("clear", ""), ("undo", "")],
    [("clear", ""), ("enter", "slant")],
    [("enter", "cheer")],
    [("enter", "gg---")],
    [("enter", TWO)],
    [("enter", f"Wordle 9 2/6\n{NAMED}")],
    [("strike", "slant")],
    [("trust", ""), ("undo", ""), ("redo", "")],
    [("colour", "1 1"), ("typed", "r")],
    [("colour", "1 1"), ("typed", "h")],
    [("colour", "1 1"), ("colour", "1 1"), ("colour", "1 1"), ("typed", "r")],
    [("colour", "1 1"), ("colour", "1 1"), ("letter", ""), ("typed", "r"), ("undo", "")],
]


@pytest.mark.usefixtures("home")
@pytest.mark.parametrize("moves", MOVES_WITH_DOUBTS)
def test_doubts_follow_their_rows_alike(page, moves):
    helper = widgets.WordleHelper()
    read_picture(helper, *DOUBTFUL)
    page.evaluate("localStorage.clear()")
    visit(page)
    page.evaluate(
        """async (read) => (await import("pocket/helper/moves.js")).play({
            rows: read.map((row) => row.slice(0, 2)),
            doubts: read.map((row) => row.slice(2)),
        })""",
        DOUBTFUL,
    )
    for action, value in moves:
        helper.act(action, [value] if action == "enter" else value)
        if action == "typed":
            page.keyboard.type(value)
        elif action == "enter":
            (paste if "\n" in value else enter)(page, value)
        elif action == "strike":
            page.fill("#entry", value)
            page.press("#strike", "Enter")
        else:
            page.press(f"[data-action={action}]" + f"[data-value='{value}']" * bool(value), "Enter")
    marked = page.locator(".wg-tile[data-doubtful]").evaluate_all(
        "x => x.map(y => y.dataset.value)"
    )
    assert board(page) == [f"{guess.upper()} {colours}" for guess, colours in helper.history]
    assert marked == [f"{row} {place}" for row, place in marks(helper)]
