"""`wordle.Session`: a game in plain Python, with no widget."""

import json

import pandas as pd
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from analysis import wordle
from analysis.plumbing import shelf
from analysis.plumbing.notices import collected
from analysis.wordle import Session, feedback
from analysis.wordle.playing.hints import HINTS, Rating, rate

WORDS = "bat cat hat tab act cab bet tea eat ate tee bee ebb the hah".split()  # noqa: SIM905
TRAP = [("slate", "--G-G"), ("crane", "-GG-G"), ("brave", "-GG-G")]
TILES = str.maketrans("GY-", "🟩🟨⬛")


def played(*rows, **options):
    session = Session(**options)
    for row in rows:
        session.enter(*[row] if isinstance(row, str) else row)
    return session


def resumed(session, **options):
    other = Session(**options)
    other.resume(json.loads(json.dumps(session.saved())))
    return other


class HonestPlayer(RuleBasedStateMachine):
    """Every row that it enters has its true colours. `steps` is what undo must walk back."""

    @initialize(answers=st.lists(st.sampled_from(WORDS), min_size=1, max_size=3))
    def start(self, answers):
        self.answers = answers
        self.session = Session(words=WORDS, boards=len(answers))
        self.steps = [((), frozenset())]
        self.undone = []

    def go_to(self, guesses, struck):
        if (guesses, struck) != self.steps[-1]:
            self.steps.append((guesses, struck))
            self.undone = []

    @property
    def unsolved(self):
        return [answer for answer in self.answers if answer not in self.steps[-1][0]]

    @precondition(lambda self: self.unsolved)
    @rule(guess=st.sampled_from(WORDS), way=st.sampled_from(["boxes", "line", "tiles"]))
    def guess(self, guess, way):
        guesses, struck = self.steps[-1]
        if way == "tiles" and guess in guesses[-1:]:
            return  # That would recolour the last row.
        colours = " ".join(feedback(guess, answer) for answer in self.unsolved)
        if way == "boxes":
            self.session.enter(guess, colours)
        elif way == "line":
            self.session.enter(f" {guess.upper()} {colours.lower()}")
        else:
            self.session.enter(f"{guess} {colours.translate(TILES)}")
        self.go_to((*guesses, guess), struck)

    @rule(text=st.sampled_from(["", "toolong", "bat GG", "кот", "bat 🟥🟥🟥", "bat ---⏎x"]))
    def mistype(self, text):
        with pytest.raises(ValueError, match=r"\w"):
            self.session.enter(text)

    @rule(word=st.sampled_from(WORDS))
    def strike(self, word):
        guesses, struck = self.steps[-1]
        if word not in self.answers:
            self.session.strike(word)
            self.go_to(tuple(x for x in guesses if x != word), struck | {word})

    @rule()
    def new_game(self):
        self.session.new_game()
        self.go_to((), self.steps[-1][1])

    @rule()
    def undo(self):
        self.session.undo()
        if len(self.steps) > 1:
            self.undone.append(self.steps.pop())

    @rule()
    def redo(self):
        self.session.redo()
        if self.undone:
            self.steps.append(self.undone.pop())

    @rule(level=st.sampled_from(list(HINTS)), hard=st.booleans())
    def change_settings(self, level, hard):
        self.session.hints = level
        self.session.hard = hard

    @rule()
    def visit_another_game(self):
        self.session.switch_shape(3, 8)
        self.session.enter("bat")
        self.session.new_game()
        self.session.switch_shape(3, len(self.answers))

    @rule()
    def save_and_resume(self):
        before = self.session.saved()
        self.session = resumed(self.session, words=WORDS)
        assert self.session.saved() == before

    @invariant()
    def the_rows_are_those_that_were_played(self):
        guesses = self.steps[-1][0]
        for answer, history in zip(self.answers, self.session.histories, strict=True):
            own = guesses[: guesses.index(answer) + 1] if answer in guesses else guesses
            assert history == [(guess, feedback(guess, answer)) for guess in own]

    @invariant()
    def the_answer_is_never_dropped(self):
        if self.unsolved:
            guesses, struck = self.steps[-1]
            answer = self.unsolved[0]
            alike = {
                w for w in WORDS if all(feedback(g, w) == feedback(g, answer) for g in guesses)
            }
            assert answer in set(self.session.candidates.word) == alike - struck

    @invariant()
    def a_hints_chance_is_true(self):
        if self.session.hints in ("letter", "all") and (hint := self.session.hint()):
            left = self.session.candidates
            where = slice(hint.place - 1, hint.place) if hint.place else slice(None)
            fit = [hint.letter in word[where] for word in left.word]
            assert hint.chance == pytest.approx(left.chance[fit].sum())

    @invariant()
    def nothing_above_the_hint_level_is_offered(self):
        session = self.session
        calls = [lambda: session.rate("bat"), session.hint, session.advice]
        for call in calls[list(HINTS).index(session.hints) :]:
            with pytest.raises(ValueError, match="Hints are set to"):
                call()


TestHonestPlayer = HonestPlayer.TestCase
TestHonestPlayer.settings = settings(max_examples=30, stateful_step_count=25)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("familiar", [False, True])
def test_the_advice_is_that_of_suggest_under_the_same_settings(hard, familiar):
    session = played(*TRAP[:2])
    session.hard, session.familiar = hard, familiar
    assert session.advice().equals(wordle.suggest(TRAP[:2], hard=hard, familiar=familiar))
    if hard or not familiar:
        assert not session.advice().equals(wordle.suggest(TRAP[:2]))


def test_the_advice_heeds_struck_words_past_answers_and_several_boards():
    session = played(*TRAP, past=["grade"])
    session.strike("frame")
    assert session.advice().equals(wordle.suggest(TRAP, exclude=["frame"], past=["grade"]))
    session = played("slant ---G- --Y--", boards=2, hard=True, familiar=False)
    assert session.advice().equals(wordle.suggest_boards(session.histories, familiar=False))
    assert session.rate(session.advice().word[0]).lost == 0 < session.rate("fuzzy").extra_turns
    assert played("crane GGGGG").advice().empty


def test_a_hint_is_the_likeliest_fact_that_no_row_shows():
    hint = played(("crane", "-YY-Y"), ("after", "Y-GGG")).hint()
    assert (hint.letter, hint.place, hint.chance) == ("a", 2, pytest.approx(1))
    hint = played("bat -GG", words=["bat", "cat", "hat", "oat"], past=["cat", "oat"]).hint()
    assert (hint.letter, hint.place, hint.chance) == ("h", None, pytest.approx(1 / 1.1))
    assert played(("after", "--GGG"), ("other", "GG-GG")).hint() is None
    assert played("crane GGGGG").hint() is None


def test_a_rating_tells_guesses_apart_and_keeps_turns_from_risk():
    session = Session()
    ratings = [session.rate(word) for word in (session.advice().word[0], "adieu", "qajaq")]
    assert [each.verdict for each in ratings] == ["as good as any", "fair", "weak"]
    verdicts = [Rating("", turns, 0).verdict for turns in (0.019, 0.02, 0.1, 0.3, 1)]
    assert verdicts == ["as good as any", "good", "fair", "weak", "risky"]
    assert Rating("", -0.1, 0.06).lost == pytest.approx(1.1)
    with pytest.raises(ValueError, match="Hard mode refuses FUZZY"):
        played(TRAP[0], hard=True).rate("fuzzy")


def test_a_review_counts_turns_as_turns():
    turns = wordle.review("slate mount catch batch patch watch", "watch")
    assert turns.lost.tolist() == pytest.approx(
        (turns.extra_turns + 20 * turns.extra_risk).tolist()
    )
    assert turns.extra_turns.sum() < 2 < 7 < turns.lost.sum()
    assert turns.extra_risk.max() > 0.1
    wasted = wordle.review("zzzzz jumpy", "jumpy", words=["bumpy", "dumpy", "jumpy", "lumpy"])
    assert (wasted.extra_turns[0], wasted.extra_risk[0]) == (1, 0)


@pytest.mark.parametrize(
    ("typed", "rows"),
    [
        (["PLUMB ⬛⬛⬛⬛⬛", "CARET ⬛⬛🟨🟩🟨"], "plumb ----- caret --YGY"),
        (["plumb", "⬛⬛🟨🟩🟨 caret"], "plumb ----- caret --YGY"),
        (["plumb", ("slate", "CARET ⬛⬛🟨🟩🟨")], "plumb ----- caret --YGY"),
        (["caret", "CARET ⬛⬛🟨🟩🟨"], "caret --YGY"),
        (["caret", "⬛ ⬛ 🟨 🟩 🟨 🎉"], "caret --YGY"),
        (["caret", "--ygy"], "caret --YGY"),
        (["caret", "00121"], "caret --YGY"),
        (["caret --ygy", "tower"], "caret --YGY tower Y--GY"),
        (["plumb -----⏎caret --ygy"], "plumb ----- caret --YGY"),
        (["fuzzy", "PLUMB ⬛⬛⬛⬛⬛\nCARET ⬛⬛🟨🟩🟨"], "fuzzy ----- plumb ----- caret --YGY"),
        (["plumb", "PLUMB ⬛⬛⬛⬛⬛\nCARET ⬛⬛🟨🟩🟨"], "plumb ----- caret --YGY"),
        (["fuzzy", "Wordle 5 2/6\nPLUMB ⬛⬛⬛⬛⬛\nOTTER 🟩🟩🟩🟩🟩"], "plumb ----- otter GGGGG"),
        (["fuzzy ggggg", "PLUMB ⬛⬛⬛⬛⬛\nOTTER 🟩🟩🟩🟩🟩"], "plumb ----- otter GGGGG"),
        (["plumb", "otter", "⬜⬜⬜⬜⬜\n🟩🟩🟩🟩🟩"], "plumb ----- otter GGGGG"),
        ([("plumb, otter", "⬜⬜⬜⬜⬜\n🟩🟩🟩🟩🟩")], "plumb ----- otter GGGGG"),
    ],
)
def test_typed_and_pasted_rows(typed, rows):
    assert " ".join(map(" ".join, played(*typed).history)) == rows


@pytest.mark.parametrize(
    ("language", "before", "typed", "cause"),
    [
        ("ru", [], "норка сбссб", "«5 букв»"),
        ("ru", [], "норка ⬛⬜⬛⬛⬜", "«5 букв»"),
        ("en", ["crane ggggg"], "slate", "solved"),
        ("en", ["crane"], "slat ⬛⬛🟨🟩🟨", "4 letters"),
        ("en", ["crane"], "slate ---", "5 letters but 3 colours"),
        ("en", [], "--ygy", "guess first"),
        ("en", ["crane"], "⬛⬛⬛⬛⬛\n⬛⬛⬛⬛⬛", "Type its 2 guesses"),
        ("en", ["fuzzy"] * 30, "fuzzy", "limit is 30 rows"),
    ],
)
def test_what_is_refused_changes_nothing(language, before, typed, cause):
    session = played(*before, language=language)
    saved = session.saved()
    with pytest.raises(ValueError, match=cause):
        session.enter(typed)
    assert session.saved() == saved


def test_an_unlisted_guess_counts_and_is_named_once():
    with collected() as notices:
        session = played("zzxzz", "-----", "crane", "qqqqq ggggg")
    assert [str(each)[:28] for each in notices] == ["ZZXZZ is not in this word li"]
    assert len(session.history) == 3


def test_an_unlisted_guess_is_named_as_it_is_entered():
    session = played("crane")
    with pytest.warns(UserWarning, match="^ZZXZZ is not in this word list"):
        session.enter("zzxzz")
    with collected() as notices:
        session.enter(colours="--y--")
    assert not notices
    assert session.history[-1] == ("zzxzz", "--Y--")


def test_tiles_count_across_the_boards_up_to_the_last():
    session = played("slant", boards=2)
    session.turn(0, 9)
    assert session.histories == [[("slant", "-----")], [("slant", "----Y")]]
    with pytest.raises(ValueError, match="`tile` must be"):
        session.turn(0, 10)


def test_only_a_languages_words_have_a_figure_for_people():
    assert played("bats GGGG", length=4).position.as_played().bundled
    assert not played("bat GGG", words=WORDS).position.as_played().bundled


def test_rows_are_edited_turned_and_removed():
    session = played(*TRAP)
    session.enter("brace", row=1)
    session.remove(0)
    for tile in 0, 1, 3, 3:
        session.turn(1, tile)
    assert session.history == [("brace", "-GG-G"), ("brave", "Y-GGG")]
    with pytest.raises(ValueError, match="`row` must be"):
        session.remove(2)


def test_a_repaired_board_is_asked_for_its_colours():
    session = played("slant GGGGG -----", "crony -----", "fudge -----", boards=2)
    session.turn(0, 0)
    assert session.histories[0] == [("slant", "-GGGG")]
    with pytest.raises(ValueError, match="Board 1: what colours did CRONY get"):
        session.advice()
    session.enter("", "---G-")
    assert "FUDGE" in session.problem
    session.turn(2, 0)
    assert session.histories[0] == [(x, feedback(x, "plant")) for x in ("slant", "crony", "fudge")]
    assert [colours for _, colours in session.histories[1]] == ["-----"] * 3


def test_several_boards_take_pasted_lines_and_their_games_share_text():
    answers, guesses = ["crony", "fuzzy", "slant", "fudge"], ["slant", "crony", "fudge", "fuzzy"]
    boards = [[feedback(g, a) for g in guesses[: guesses.index(a) + 1]] for a in answers]
    expected = [list(zip(guesses, board)) for board in boards]

    def block(left, right):
        rows = max(len(left), len(right))
        padded = (board + ["-----"] * (rows - len(board)) for board in (left, right))
        return "\n".join(map(" ".join, zip(*padded))).translate(TILES)

    text = f"Daily Quordle 7\n2️⃣4️⃣\n1️⃣3️⃣\n{block(*boards[:2])}\n\n{block(*boards[2:])}"
    assert played((" ".join(guesses), text), boards=4).histories == expected
    lines = (
        f"{guess} {' '.join(board[at] for board in boards if at < len(board)).translate(TILES)}"
        for at, guess in enumerate(guesses)
    )
    assert played("⏎".join(lines), boards=4).histories == expected
    with pytest.raises(ValueError, match="20 colours are needed for 4 boards"):
        played("slant -----", boards=4)


@pytest.mark.parametrize(("boards", "turns"), [(1, 6), (2, 7), (4, 9), (8, 13)])
def test_a_game_has_five_more_turns_than_boards(boards, turns):
    session = played(*["fuzzy"] * (turns - 1), boards=boards)
    assert session.position.ending == ""
    session.enter("fuzzy")
    assert session.position.ending == "Out of turns: the game is lost."


def test_several_boards_grey_only_the_keys_that_no_open_board_has():
    session = played("slant ---G- --Y-- GGGGG", boards=3)
    assert session.position.keys == dict.fromkeys("slt", "-")
    assert "Board 2: Row 1" in played("slant ----- GGGGY", boards=2).problem


def test_every_languages_game_is_saved_with_its_undo():
    session = played(*TRAP[:2], hints="rate", palette="contrast", past=["grade"])
    session.switch_words("ru")
    session.enter("норка")
    other = resumed(session)
    assert (other.history, other.hints, other.past) == ([("норка", "-----")], "rate", ["grade"])
    other.switch_words("en")
    other.undo()
    assert other.history == TRAP[:1]


def test_a_list_of_ones_own_shares_its_languages_game():
    session = played(TRAP[0])
    session.switch_words("en", ["brave", "crane", "grade"])
    session.enter(*TRAP[1])
    with pytest.warns(UserWarning, match="Upload it again"):
        other = resumed(session)
    with pytest.warns(UserWarning, match="Upload it again"):
        assert resumed(other).history == TRAP[:2]
    session.switch_words("en", ["слово", "книга"])
    assert (session.history, session.lexicon.code) == ([], "ru")
    with pytest.raises(ValueError, match="no words of up to 10"):
        session.switch_words("en", ["extraordinarily"])
    assert session.lexicon.code == "ru"
    session.switch_words("en")
    assert session.history == TRAP[:2]


def test_each_game_goes_stale_by_its_own_clock(monkeypatch):
    session, start = played(TRAP[0]), shelf.time.time()
    session.saved()
    monkeypatch.setattr(shelf.time, "time", lambda: start + 11 * 3600)
    session.move_on()
    assert session.history == TRAP[:1]
    session.switch_words("ru")
    session.enter("норка")
    session.saved()
    monkeypatch.setattr(shelf.time, "time", lambda: start + 13 * 3600)
    session.move_on()
    assert len(session.history) == 1
    session.switch_words("en")
    assert session.history == []
    session.undo()
    assert session.history == TRAP[:1]


@pytest.mark.parametrize(
    "damage",
    [
        {"language": "xx"},
        {"hints": 3},
        {"palette": "x"},
        {"length": 50},
        {"games": {"x": 1}},
        {"games": shelf.shelf_of(("en", 5, 1), [{"rows": [["ab", "GG"]], "struck": []}])},
        {"games": shelf.shelf_of(("en", 5, 1), [{"rows": [["crane", "GGxGG"]], "struck": []}])},
        {"games": shelf.shelf_of(("en", 5, 1), [{}])},
    ],
)
def test_a_damaged_save_changes_nothing(damage):
    session = played(TRAP[0])
    with pytest.raises(ValueError, match=r"damaged|must be"):
        session.resume({**Session(hard=True).saved(), **damage})
    assert (session.history, session.hard) == (TRAP[:1], False)


def test_a_first_history_sets_the_length_and_comes_back_when_the_game_is_put_away():
    first = [("bat", "-G-")]
    session = played("can GGG", history=first)
    assert (session.length, session.position.ending) == (3, "Solved in 2 turns.")
    session.switch_words("ru")
    session.enter("кот GGG")
    session.switch_words("en")
    session.move_on(first=Session(history=first).grid)
    assert session.history == first
    session.switch_words("ru")
    assert session.history == []
    with pytest.raises(ValueError, match="for one board"):
        Session(history=first, boards=2)
    with pytest.raises(ValueError, match="3 letters, but 5"):
        Session(history=first, length=5)


def test_yo_is_kept_in_the_rows_and_told_apart_on_request():
    session = played("ершик -GGGG", language="ru")
    assert session.problem.startswith("No word")
    assert session.problem.endswith("if ё is a letter of its own: untick its box in Settings.")
    session.fold = False
    assert (session.problem, session.candidates.word.tolist()) == ("", ["ёршик"])
    session = played("тётка -GGGG", language="ru")
    session.strike("щетка")
    session.fold = False
    assert session.history == [("тётка", "-GGGG")]
    assert "щётка" not in set(session.candidates.word)
    session.restore("щётка")
    assert "щётка" in set(session.candidates.word)
    assert "untick" not in played("ххххх GGGGY", language="ru").problem


def test_other_folds_are_the_games_spelling_in_pasted_rows_too():
    session = played("käse 🟩🟩⬛⬛⬛", "Möwe", language="de-ae", fold=False)
    assert [guess for guess, _ in session.grid.rows] == ["kaese", "moewe"]


def test_the_chosen_palette_reads_typed_and_pasted_colours():
    for typed in "норка жбссс", "норка 🟨⬜⬛⬛⬛":
        assert played(typed, language="ru", palette="5bukv").history == [("норка", "GY---")]
    two = played("норка 🟨⬜⬛⬛⬛ ⬛⬛⬛⬛🟨", language="ru", palette="5bukv", boards=2)
    assert two.histories == [[("норка", "GY---")], [("норка", "----G")]]
    assert played("crane gw-wb", "moist wwwww").history == [("crane", "G----"), ("moist", "-----")]


def test_striking_a_played_word_takes_its_row_and_a_dead_end_blames_the_strike():
    session = played("salsa -GGGG", "fuzzy")
    session.strike("fuzzy")
    assert session.position.keys == {"s": "G", "a": "G", "l": "G"}
    for word in "balsa", "palsa":
        session.strike(word)
    assert session.problem.startswith("No word")
    assert session.position.struck == ["fuzzy", "balsa", "palsa"]
    session.enter("crane")
    session.remove(1)
    assert session.history == [("salsa", "-GGGG")]


def test_striking_an_unlisted_guess_takes_its_row_however_yo_is_typed():
    session = played("ёёёёё", "норка", language="ru")
    session.strike("еееее")
    assert session.history == [("норка", "-----")]


def test_the_length_goes_with_the_player_where_the_next_list_has_it():
    session = Session(length=6)
    session.switch_words("ru")
    assert session.length == 6
    session.enter("яблоко")
    session.switch_words("en", WORDS)
    assert session.length == 3


def test_the_length_follows_a_list_and_comes_back():
    session = Session(length=6)
    session.switch_words("en", ["bat", "cat", "blacksmith"])
    assert (session.length, sorted(session.lexicon.lengths)) == (3, [3, 10])
    session.switch_words("en")
    assert session.length == 6
    session.switch_words("en", ["ζωη", "και"])
    assert session.lexicon.code == "own"


def test_a_shelf_saves_only_what_was_played_and_drops_the_oldest():
    assert Session().saved()["games"] == {}
    games = {str(n): {"time": n, "done": [0], "undone": []} for n in range(1, 200)}
    kept = shelf.newest(games, {"199": {"time": 3, "done": [1], "undone": []}, "bad": {}})
    assert (kept["199"]["done"], "1" in kept, "bad" in kept) == ([0], False, False)


def test_a_guess_is_rated_against_the_best_one_when_its_risk_is_counted():
    advice = pd.DataFrame({"word": ["quick", "safe"], "turns": [2.0, 2.2], "risk": [0.1, 0.0]})
    assert rate(advice, "safe").lost == 0
    rating = rate(advice, "quick")
    assert (rating.extra_turns, rating.extra_risk) == pytest.approx((-0.2, 0.1))
    assert rating.verdict == "risky"


def test_a_pictures_rows_replace_the_board_in_one_move():
    session = Session(history=[("slate", "-----"), ("crony", "-----")])
    session.replace_rows([("FUZZY", "-G---")])
    assert session.history == [("fuzzy", "-G---")]
    session.undo()
    assert len(session.history) == 2
    with pytest.raises(ValueError, match="board"):
        Session(boards=2).replace_rows([("fuzzy", "-G---")])


def test_another_spelling_is_offered_only_where_a_word_of_it_fits():
    for language in "de", "en":
        problem = Session(language, history=[("qxzjv", "GGGG-")]).problem
        assert "No word" in problem
        assert "Some words fit" not in problem


def test_the_palette_stays_when_the_language_changes():
    session = Session(palette="5bukv")
    with collected() as notices:
        session.switch_words("ru")
    session.enter("полка -ж-жж")
    assert (notices, "кошка" in set(session.candidates.word)) == ([], True)
    with pytest.warns(UserWarning, match="still those of «5 букв»"):
        session.switch_words("en")
    assert session.palette == "5bukv"


def test_a_board_that_was_solved_early_stays_solved_in_a_share_text():
    session = Session(boards=4)
    top = "⬛⬛🟩⬛🟩 ⬛⬛🟩⬛🟩\n🟩🟩🟩🟩🟩 🟩🟩🟩🟩🟩"
    bottom = "⬛⬛⬛⬛⬛ ⬛⬛⬛⬛⬛\n⬛⬛⬛⬛⬛ ⬛⬛⬛⬛⬛\n⬛🟩⬛⬛⬛ ⬛🟩⬛⬛🟩"
    session.enter("slate grade fuzzy", f"{top}\n\n{bottom}")
    assert [len(rows) for rows in session.histories] == [2, 2, 3, 3]


def test_striking_out_an_unlisted_word_gets_a_notice():
    with pytest.warns(UserWarning, match="DRKAE is not in this word list"):
        Session().strike("drkae")


def test_each_language_keeps_its_own_spelling_through_a_save():
    session = Session("ru")
    session.fold = False
    session.switch_words("es")
    assert session.fold
    session = resumed(session)
    assert session.fold
    session.switch_words("ru")
    assert "щётка" in session.known.accepted
