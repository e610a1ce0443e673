"""On the site, what is the player's stays theirs, and what a link lent stays lent."""

import random
from dataclasses import dataclass, field, replace

import pytest

from analysis.wordle.playing.hints import HINTS
from tests.drawn_boards import as_file, draw, give, rows_of
from tests.pocket import alert, board, choose, enter, paste, phone, settle, tap, visit

LEVELS = list(HINTS)
WORDS = ["fuzzy", "vivid", "jumbo", "queue", "mamma", "civic"]


@pytest.fixture
def page(browser, site):
    with phone(browser, site) as page:
        visit(page)
        yield page


@dataclass(frozen=True)
class Step:
    rows: tuple = ()
    struck: frozenset = frozenset()
    lent: frozenset = frozenset()
    borrowed: dict = field(default_factory=dict)


class Player:
    """Each method acts on the page, and on `steps` and `own`, which say what it must then show."""

    def __init__(self, page, dice):
        self.page = page
        self.dice = dice
        self.steps = [Step()]
        self.own = {"hints": "all", "palette": "standard"}

    def go_to(self, **changes):
        if (step := replace(self.steps[-1], **changes)) != self.steps[-1]:
            self.steps.append(step)

    def open_a_link(self):
        word, struck = self.dice.sample(WORDS, 2)
        hints = self.dice.choice(LEVELS)
        visit(self.page, f"rows={word}00000&struck={struck}&hints={hints}&palette=contrast")
        borrowed = {"palette": "contrast"} if self.own["palette"] != "contrast" else {}
        if LEVELS.index(hints) < LEVELS.index(self.own["hints"]):
            borrowed["hints"] = hints
        self.go_to(
            rows=(word,), lent=frozenset({struck}) - self.steps[-1].struck, borrowed=borrowed
        )

    def go_to_the_helper(self):
        self.page.get_by_role("link", name="Helper").press("Enter")
        self.page.wait_for_url("**#game=*")

    def open_another_tab(self):
        earlier, self.page = self.page, self.page.context.new_page()
        self.page.folder = earlier.folder
        visit(self.page)

    def reload(self):
        self.page.reload()

    def guess(self):
        if len(self.steps[-1].rows) < 5:
            enter(self.page, f"{(word := self.dice.choice(WORDS))} -----")
            self.go_to(rows=(*self.steps[-1].rows, word))

    def strike(self):
        now = self.steps[-1]
        self.page.fill("#entry", word := self.dice.choice(WORDS))
        self.page.locator("#strike").press("Enter")
        rows = tuple(guess for guess in now.rows if guess != word)
        loan = {"lent": now.lent - {word}}
        if rows[:1] != now.rows[:1]:
            loan = {"lent": frozenset(), "borrowed": {}}
        self.go_to(rows=rows, struck=now.struck | {word}, **loan)

    def new_game(self):
        if self.steps[-1].rows:
            self.page.locator("#clear").press("Enter")
            self.go_to(rows=(), lent=frozenset(), borrowed={})

    def undo(self):
        if len(self.steps) > 1:
            self.page.locator("#undo").press("Enter")
            self.steps.pop()

    def choose_a_level(self):
        shown = self.page.input_value("#hints")
        self.own["hints"] = self.dice.choice([level for level in LEVELS if level != shown])
        choose(self.page, hints=self.own["hints"])
        for step in self.steps:
            step.borrowed.pop("hints", None)

    def check(self):
        now = self.steps[-1]
        settings = self.own | now.borrowed
        assert tuple(row[:5].lower() for row in board(self.page)) == now.rows
        assert {name: self.page.input_value(f"#{name}") for name in settings} == settings
        struck = self.page.locator("#struck .wg-chip").all_text_contents()
        assert {word.lower() for word in struck} == now.struck | now.lent
        words = self.page.locator(":is(#advice, #left) .wg-chip").count()
        assert bool(words) == (settings["hints"] == "all")


MOVES = [name for name in vars(Player) if name not in ("go_to", "check") and name[0] != "_"]


@pytest.mark.parametrize("seed", range(3))
def test_random_links_tabs_and_moves(page, seed):
    player = Player(page, dice := random.Random(seed))
    for move in "open_a_link", *dice.sample(3 * MOVES, 3 * len(MOVES)):
        print(move)
        getattr(player, move)()
        player.check()


def test_the_other_german_spelling_takes_the_board_and_the_struck_words_but_no_loan(page):
    choose(page, game="de")
    page.fill("#entry", "tisch")
    page.locator("#strike").press("Enter")
    visit(page, "game=de&rows=markt02010&hints=count")
    choose(page, game="de-ae")
    assert (board(page), page.input_value("#hints")) == (["MARKT -G-Y-"], "all")
    assert "TISCH" in page.inner_text("#struck")


def test_the_other_german_spellings_game_is_replaced_only_by_the_offer_and_with_a_message(page):
    visit(page, "game=de-ae")
    enter(page, "regen 00100")
    visit(page, "game=de")
    enter(page, "senil YY---", "markt -G-Y-", "kasse GG-GG")
    choose(page, game="de-ae")
    assert board(page) == ["REGEN --Y--"]
    choose(page, game="de")
    page.get_by_role("button", name="Switch to").press("Enter")
    assert len(board(page)) == 3
    page.locator("#message [data-action=undo]").press("Enter")
    assert board(page) == ["REGEN --Y--"]


@pytest.mark.parametrize("is_first_visit", [False, True])
def test_only_the_players_choice_makes_a_language_theirs(page, is_first_visit):
    if not is_first_visit:
        enter(page, "slant")
    visit(page, "game=es&rows=sonar21000")
    choose(page, hints="count")
    page.press("#clear", "Enter")
    enter(page, "seria")
    visit(page)
    assert page.input_value("#game") == "en"


@pytest.mark.parametrize(("reply", "code"), [("Switch to English", "en"), ("Keep them", "es")])
def test_a_links_language_that_outlasts_its_game_is_named_until_one_is_chosen(page, reply, code):
    enter(page, "slant 00100")
    visit(page, "game=es&rows=sonar21000&hard=1")
    page.press("#clear", "Enter")
    enter(page, "crane 00100")
    assert "Español, not your usual language" in alert(page)
    page.get_by_role("button", name=reply).press("Enter")
    assert (page.input_value("#game"), alert(page)) == (code, "")
    visit(page)
    assert page.input_value("#game") == code


@pytest.mark.parametrize("link", ["game=es", "game=es&rows=sonar21000"])
def test_a_reload_in_a_links_language_is_no_change_of_settings(page, link):
    visit(page, link)
    assert page.is_visible("#how") or "rows" in link
    enter(page, "crane 00100")
    page.reload()
    settle(page)
    assert "have changed" not in alert(page)


def test_a_loan_ends_with_its_opener_though_other_rows_stay(page):
    visit(page, "game=en&rows=crane01001&hard=1")
    enter(page, "tiger")
    tap(page.get_by_label("Remove row 1"))
    assert (len(board(page)), page.is_checked("#hard")) == (1, False)


def test_back_and_forward_go_through_links_to_the_players_game(page):
    enter(page, "slant")
    for word in "crane", "moist":
        page.evaluate(f"location.hash = 'game=en&rows={word}01001&hard=1'")
        page.get_by_label(f"Row 1, {word}").wait_for()
    for steps, word in (-1, "crane"), (-1, "slant"), (1, "crane"):
        page.evaluate(f"history.go({steps})")
        page.get_by_label(f"Row 1, {word}").wait_for()
        assert page.is_checked("#hard") == (word != "slant")
        assert "newer version" not in alert(page)


def test_undoing_a_link_goes_back_to_the_players_language_even_with_no_game_there(page):
    choose(page, game="es")
    visit(page, "game=ru&rows=океан00000")
    tap(page.locator("#undo"))
    assert "words in Español" in alert(page)
    visit(page)
    assert page.input_value("#game") == "es"


def test_a_links_colours_do_not_settle_a_picture_of_another_game(page):
    visit(page, "game=ru&rows=океан00000&palette=5bukv")
    give(page, as_file(draw([("норка", "G----")], "5bukv")))
    page.get_by_text("Check the marked tiles").wait_for()


def test_a_lost_game_names_no_word_above_the_hint_level_until_it_is_asked(page):
    rows = ".".join(f"{letter}ight02222" for letter in "flmnrs")
    visit(page, f"rows={rows}&hints=count")
    assert page.locator("#advice table").count() == 0
    tap(page.get_by_role("button", name="Review the game"))
    page.locator("#advice table").wait_for()


def test_a_struck_word_is_not_named_as_the_answer_above_the_hint_level(page):
    visit(page, "rows=other22022&struck=fuzzy.otter&hints=count")
    assert "was struck out" in page.inner_text("#count")
    assert "OTTER" not in page.inner_text("#count") + page.inner_text("#left")


@pytest.mark.parametrize(
    ("way", "text", "is_the_same"),
    [
        ("picture", "slant", False),
        ("picture", "crane moist", False),  # Its opener has other colours.
        ("picture", "crane tiger", True),
        ("typed", "slant moist belly", False),
        ("typed", "crane moist sight light night fight", False),
        ("typed", "tiger", True),
        ("typed", "gg---", True),
        ("pasted", "Wordle 9 2/6\n⬛⬛🟨⬛⬛ CRANE\n🟩🟩🟩🟩🟩 SLATS", False),
        ("removed", "", False),
    ],
)
def test_a_loan_ends_with_its_game(page, way, text, is_the_same):
    visit(page, "game=en&rows=crane01001&struck=belly&hard=1")
    assert all(part in alert(page) for part in ("BELLY", "hard mode on"))
    if way == "picture":
        give(page, as_file(draw(rows_of(text.split(), "timer" if is_the_same else "joist"))))
        page.get_by_text("from the picture").wait_for()
    elif way == "removed":
        tap(page.get_by_label("Remove row 1"))
    else:
        (paste if way == "pasted" else enter)(page, text)
    if "another game" in alert(page):
        tap(page.get_by_role("button", name="Another game"))
    settle(page)
    assert ("BELLY" in page.inner_text("#struck")) == page.is_checked("#hard") == is_the_same
    assert ("hard mode off" in alert(page)) != is_the_same


@pytest.mark.parametrize(
    ("own", "lent", "text", "colours"),
    [
        ("5bukv", "standard", "полка ⬛🟨⬛🟨🟨\nмошка ⬛🟨🟨🟨🟨", "-G-GG"),
        ("standard", "5bukv", "полка ⬛🟨⬛🟨🟨\nмошка ⬛🟨⬛🟨🟨", "-Y-YY"),
        # The link's colours would refuse these two.
        ("5bukv", "standard", "полка ⬛⬜⬛🟨🟨\nмошка ⬛⬜⬛🟨🟨", "-Y-GG"),
        ("standard", "5bukv", "полка ⬛🟩⬛🟨🟨\nмошка ⬛🟩⬛🟨🟨", "-G-YY"),
    ],
)
def test_text_that_ends_a_loan_is_read_in_the_players_colours(page, own, lent, text, colours):
    choose(page, palette=own)
    visit(page, f"game=ru&rows=песня22222&palette={lent}")
    paste(page, text)
    assert (board(page)[0], page.input_value("#palette")) == (f"ПОЛКА {colours}", own)


def test_a_row_of_a_links_game_is_read_in_its_colours_and_a_picture_in_the_players(page):
    choose(page, palette="5bukv")
    visit(page, "game=ru&rows=песня00000&palette=standard")
    enter(page, "мошка -ж---")
    assert board(page)[1] == "МОШКА -Y---"
    give(page, as_file(draw([("норка", "G----")], "5bukv")))
    page.get_by_text("Read 1 row").wait_for()
    assert board(page) == ["НОРКА G----"]
