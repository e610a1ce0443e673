"""The notebooks on a reader's data whose answer is known, and with each change that they invite."""

import json
import re
from datetime import date, timedelta

import pytest

from analysis import LANGUAGES, load_words, make_wordles, widgets, wordle
from tests import leagues
from tests.notebooks import code_cells, run_notebook
from tests.panels import upload

pytestmark = [pytest.mark.usefixtures("home"), pytest.mark.lengthy]


def share(title, turns):
    rows = [*["-Y--G"] * (turns - 1), "GGGGG"][:6]
    return wordle.share_text(f"{title} {turns if turns < 7 else 'X'}/6", rows) + "\n"


def margin_in(run):
    return float(re.search(r"mean margin is (\S+)\.\n", run.text)[1])


def chart_of(run, call):
    """Run again the cell that makes this call, and give its Axes."""
    (cell,) = (cell for cell in code_cells("11") + code_cells("15") if call in cell)
    run.cell(cell)
    return run["ax"]


def wrong_plurals(run):
    text = run.text + " ".join(run.charts)
    return re.findall(r"(?<![\d.,])1 (?:[a-z]+s|that repeat)\b|\bare 1\b", text)


# 11: your games


def test_share_texts_alone_are_set_against_an_average_answer(journal):
    journal.add_shares("".join(share(f"Wordle {900 + day}", 5) for day in range(28)))
    run = run_notebook("11")
    average = wordle.difficulty(load_words("wordle-answers").iloc[5::10]).turns.mean()
    assert margin_in(run) == pytest.approx(5 - average, abs=0.06)
    assert "Using 28 of 28 games by you" in run.text
    assert "The longest streak is 28" in run.text
    assert run.text.endswith(
        "No game has its guesses yet. Add one from the helper or from a review.\n"
    )

    journal.add("adieu storm jazzy", "jazzy", day="2024-06-01")
    jazzy = 3 - wordle.difficulty(["jazzy"]).turns[0]
    expected = (28 * margin_in(run) + jazzy) / 29
    run = run_notebook("11")
    assert margin_in(run) == pytest.approx(expected, abs=0.011)
    assert "Going by 1 of 29 games" in run.text
    assert "ADIEU (× 1)" in run.text


@pytest.mark.parametrize("changes", [{}, {'= "en", "wordle"': '= "de", "Wördl"'}])
def test_another_languages_streak_goes_by_its_numbers(journal, changes):
    numbers = [*range(609, 599, -1), 611]
    journal.add_shares("".join(share(f"Wördl {n}", 4) for n in numbers), language="de")
    journal.add_shares(share("Nonsurdle 5", 3))
    run = run_notebook("11", changes)
    assert "Using 11 of 12 games by you: Wördl (de)" in run.text
    assert "Set aside 1 of Nonsurdle (en)" in run.text
    assert "The longest streak is 10" in run.text


@pytest.mark.filterwarnings("ignore:This game is unfinished")
@pytest.mark.parametrize("finished", [0, 2])
def test_a_short_journal_is_used_and_never_swapped_for_the_example(journal, finished):
    journal.add("adieu storm", "brick")
    for day, answer in enumerate(["crane", "crony"][:finished]):
        journal.add(["slate", answer], answer, day=date(2026, 1, 1) + timedelta(day))
    run = run_notebook("11")
    assert re.search(f"Using {finished} of {finished + 1} games? by you", run.text)
    assert "Set aside 1 unfinished" in run.text
    assert f"Won {finished} of {finished}" in run.text
    assert "simulated" not in run.text
    assert "nan" not in run.text


def test_a_paste_outlives_run_all_and_is_not_swapped_for_the_example(journal):
    widgets.WordleJournal().box.area.value = share("Wordle 900", 4) + share("Wordle 901", 3)
    run = run_notebook("11")
    assert "Press Add them" in run.text
    assert "simulated" not in run.text
    run["keeper"].act("add")
    assert "Using 2 of 2 games by you" in run_notebook("11").text


@pytest.mark.filterwarnings("ignore:Your journal now has more than one")
def test_a_daily_puzzle_counts_once(journal):
    journal.add("adieu slanr crane", "crane", day="2026-01-01")
    journal.add("slant crane", "crane", day="2026-01-01")
    run = run_notebook("11")
    assert run["games"].turns.tolist() == [2]
    assert "Set aside 1 repeat of a puzzle" in run.text


def test_a_refused_upload_is_explained_and_not_swapped_for_the_example(journal):
    keeper = widgets.WordleJournal()
    upload(keeper, "chat.txt", "Привет, как дела?".encode("cp1251"))
    run = run_notebook("11")
    assert "The file is not Unicode text" in run.text
    assert "Press Add them" not in run.text
    assert "simulated" not in run.text


@pytest.mark.parametrize("allowed", [6, 8])
def test_a_loss_is_labelled_as_one(journal, allowed):
    misses = allowed * ["-Y--G"]
    journal.add_shares(wordle.share_text(f"Foodle 1 X/{allowed}", misses))
    journal.add_shares(wordle.share_text(f"Foodle 2 {allowed}/{allowed}", [*misses[1:], "GGGGG"]))
    ax = chart_of(run_notebook("11"), "plots.turn_bars")
    bars = {
        name.get_text(): bar.get_height() for name, bar in zip(ax.get_xticklabels(), ax.patches)
    }
    assert {name for name, height in bars.items() if height} == {str(allowed), "lost"}


def test_one_game_is_not_called_games(journal):
    journal.add("crane", "crane", day="2026-01-01")
    run = run_notebook("11")
    assert "1 game of Wordle" in run.charts[0]
    assert wrong_plurals(run) == []
    journal.add_shares(share("Wordle", 3))
    run = run_notebook("11")
    assert "1 game cannot be put in order" in run.text
    assert wrong_plurals(run) == []


@pytest.mark.filterwarnings("ignore:Your journal now has the guesses")
def test_the_trend_is_over_games_that_can_be_put_in_order_together(journal):
    for day in range(10):
        when = date(2025, 1, 1) + timedelta(day)
        journal.add("reise kunst wolke hafen leben", "leben", language="de", day=when)
    journal.add_shares("".join(share(f"Wördl {n}", 3) for n in range(1700, 1711)), language="de")
    run = run_notebook("11", {'= "en", "wordle"': '= "de", "Wördl"'})
    assert "0.00 ± 0.00 turns: too small to tell 11 games" in run.charts[1]
    assert "The trend leaves out 10 games with no number" in run.text


def test_one_untitled_game_does_not_displace_the_game_that_is_played(journal):
    journal.add_shares("".join(share(f"Wördl {n}", 3) for n in range(100, 105)), language="de")
    journal.add("reise leben", "leben", language="de", day="2026-01-01")
    assert "Using 6 of 6 games by you: Wördl (de)" in run_notebook("11").text


def test_the_bars_say_that_they_are_percentages(journal):
    journal.add_shares("".join(share(f"Wordle {900 + n}", 4 if n else 7) for n in range(4)))
    ax = chart_of(run_notebook("11"), "plots.turn_bars")
    assert [text.get_text() for text in ax.texts if text.get_text()] == ["75%", "25%"]


# 14: what a grid gives away


@pytest.mark.slow
def test_pasted_grids_are_read_or_the_notebook_says_why_not():
    run = run_notebook("14")
    (cell,) = (cell for cell in code_cells("14") if cell.startswith("pasted ="))

    def paste(text):
        return run.cell(cell.replace('"""\n"""', repr(text)))

    guesses = ["fizzy", "jazzy", "furry", "buzzy", "dizzy", "funny", "pizza", "tizzy"]
    grids = [[wordle.feedback(guess, "fuzzy"), "GGGGG"] for guess in guesses]
    for header in "", "Wordle 2/6", "Phew Wordle 900 2/6":
        printed = paste("\n\n".join(wordle.share_text(header, grid) for grid in grids))
        assert "Grids found: 8. Used, since their rows have five tiles: 8." in printed
        assert run["found"] == grids
        assert "The likeliest answers" in printed
    assert "set aside: 1 of 2" in paste(share("Wordle 899", 3) + share("Wordle 900", 3))
    assert wrong_plurals(run) == []
    for useless, reason in ("hello", "has no tiles"), ("Wordle 9 3/6\n⬛⬛⬛⬛⬛", "cut short"):
        printed = paste(useless)
        assert reason in printed
        assert "likeliest" not in printed
        assert "simulated" not in printed


# 15: who is best


@pytest.fixture
def standings_of():
    def run(messages, changes=()):
        is_text = isinstance(messages, str)
        text = messages if is_text else leagues.SUPPORTED["WhatsApp, Android"](messages)
        widgets.ChatReader().box.area.value = text
        return run_notebook("15", changes)

    return run


def posts(name, turns, days, game="Wordle"):
    return [(name, share(f"{game} {900 + day}", turns)) for day in days]


@pytest.mark.parametrize(
    ("chat", "reason"),
    [
        (posts("Ann", 4, range(9)), "only Ann has a result"),
        (share("Wordle 900", 4) + share("Wordle 900", 3), "no senders"),
        ("<html>", "This is a web page"),
        ("Ann: hello", "No shared result was found"),
    ],
    ids=["one sender", "no senders", "HTML", "talk"],
)
def test_a_chat_with_no_contest_gives_the_reason_and_no_example(standings_of, chat, reason):
    run = standings_of(chat)
    assert reason in run.text
    assert "nobody to compare" in run.text
    assert "simulated" not in run.text
    assert "🥇" not in run.text


def test_a_late_joiner_is_named_with_the_rule_and_any_name_is_drawn(standings_of):
    chat = (
        posts("Mum 🌸", 4, range(61)) + posts("奶奶", 5, range(61)) + posts("Cy", 3, range(48, 61))
    )
    run = standings_of([*chat, ("Cy", share("Foodle 3", 3)), ("Cy", share("Wordle", 3))])
    assert "Using 135 of 137 results" in run.text
    assert "Set aside 1 of other games: Foodle" in run.text
    assert "🥇 Mum 🌸 4.00 (61 played, longest streak 61)\n🥈 奶奶 5.00" in run.text
    assert "Not ranked: Cy 3.00 (13 played, 13 shared, and it takes 16 shared)" in run.text
    assert "Mum 🌸 leads 奶奶 by 1.00 turns" in run.text
    assert "On the chart, 奶奶 is Player" in run.text
    assert run.warned == []


def test_a_runner_up_who_is_better_on_shared_days_is_said_to_be(standings_of):
    ann = posts("Ann", 4, range(12)) + posts("Ann", 2, range(12, 40))
    bob = posts("Bob", 3, range(3)) + posts("Bob", 4, range(3, 12)) + posts("Bob", 4, range(40, 60))
    run = standings_of(ann + bob + posts("Cy", 5, range(12, 60)))
    assert "on the 12 puzzles that Ann and Bob both played, Bob was better by 0.25" in run.text


def test_players_who_tie_share_a_medal(standings_of):
    run = standings_of(
        posts("Ann", 4, range(12)) + posts("Bob", 4, range(12)) + posts("Cy", 5, range(12))
    )
    assert re.findall("([🥇🥈🥉]) ", run.text) == ["🥇", "🥇", "🥉"]
    assert "Ann and Bob share the lead" in run.text
    assert "ahead" not in run.text


def test_a_tie_is_put_to_the_test_of_shared_days(standings_of):
    chat = posts("Ann", 4, range(12)) + posts("Bob", 4, range(12, 24)) + posts("Cy", 4, range(24))
    run = standings_of(chat)
    assert "Ann, Bob and Cy share the lead. Ann and Bob have too few puzzles in common" in run.text


def test_a_short_overlap_gives_the_whole_lead(standings_of):
    run = standings_of(posts("Ann", 4, range(100)) + posts("Bob", 5, range(98, 198)))
    assert run["standings"]["fair mean"].tolist() == pytest.approx([4, 5])


def test_players_with_no_puzzle_in_common_are_not_ranked(standings_of):
    run = standings_of(posts("Ann", 3, range(12)) + posts("Bob", 5, range(20, 32)))
    assert "cannot be compared" in run.text
    assert "fair mean" not in run["standings"]
    assert "🥇" not in run.text


@pytest.mark.parametrize("apart", [["Cy"], ["Cy", "Di"]])
def test_players_apart_from_the_rest_are_not_ranked(standings_of, apart):
    chat = posts("Ann", 4, range(20)) + posts("Bob", 5, range(20))
    run = standings_of(chat + [post for name in apart for post in posts(name, 3, range(30, 45))])
    assert re.findall(r"[🥇🥈🥉] (\w+ \S+)", run.text) == ["Ann 4.00", "Bob 5.00"]
    assert run["standings"]["fair mean"][apart].isna().all()
    assert "Not ranked: Cy (15 played, but no puzzle in common" in run.text


def test_days_played_alone_do_not_earn_a_place(standings_of):
    chat = posts("Ann", 4, range(20)) + posts("Bob", 5, range(20)) + posts("Cy", 3, range(19, 45))
    assert "Not ranked: Cy 3.00 (26 played, 1 shared" in standings_of(chat).text


def test_the_game_with_most_to_compare_is_used_unless_another_is_named(standings_of):
    chat = posts("Ann", 4, range(30), "Wördl") + posts("Bob", 5, range(30), "Wördl")
    chat += posts("Ann", 4, range(2)) + posts("Bob", 4, range(2)) + posts("Cy", 3, [0])
    assert "Using 60 of 65 results: 60 games of Wördl" in standings_of(chat).text
    assert "5 games of Wordle" in standings_of(chat, {'GAME = ""': 'GAME = "Wordle"'}).text


def test_the_table_and_the_chat_line_round_alike(standings_of):
    ann = posts("Ann", 5, range(7)) + posts("Ann", 4, range(7, 40))  # A mean of 4.175.
    run = standings_of(ann + posts("Bo", 5, range(40)))
    assert f"🥇 Ann {run['standings'].round(2)['fair mean']['Ann']:.2f}" in run.text


def test_players_are_renamed_and_merged(standings_of):
    chat = posts("+44 7700", 4, range(6)) + posts("Granny", 4, range(5, 12)) + posts("Bo", 5, [1])
    names = 'NAMES = {"+44 7700": "Gran", "Granny": "Gran", "Typo": "x"}'
    run = standings_of(chat, {"NAMES = {}": names})
    assert run["standings"].games.to_dict() == {"Gran": 12, "Bo": 1}
    assert "Set aside 1 for repeating a puzzle" in run.text
    assert "NAMES has 'Typo'" in run.text


def as_telegram(messages):
    sent = [{"from": name, "from_id": name, "text": text} for name, text in messages]
    return json.dumps({"messages": sent})


@pytest.mark.parametrize("export", [leagues.SUPPORTED["WhatsApp, Android"], as_telegram])
def test_a_name_is_matched_as_the_export_spells_it_and_as_it_looks(standings_of, export):
    spelt = {
        "Dad \u2764\ufe0f": "Dad",
        "\u202a+44\u00a07700\u00a0900123\u202c": "Gran",
        "~\u202fSam": "Samuel",
        "Zoe\u0308": "Zo",
        "Mum 🌸": "Mum",
    }
    looks = ["Dad \u2764", "+44 7700 900123", "Sam", "Zo\u00eb", "Mum 🌸"]
    chat = export([(name, share("Wordle 900", 4)) for name in [*spelt, "Mum 🌻"]])
    for names in spelt, dict(zip(looks, spelt.values())):
        run = standings_of(chat, {"NAMES = {}": f"NAMES = {names!r}"})
        assert set(run["standings"].index) == {*spelt.values(), "Mum 🌻"}
        assert "NAMES has" not in run.text


def test_a_player_is_merged_into_a_name_as_the_export_spells_it(standings_of):
    dad = "Dad \u2764\ufe0f"
    chat = posts(dad, 4, [0]) + posts("Papa", 4, [1]) + posts("Bo", 5, [1])
    run = standings_of(chat, {"NAMES = {}": f"NAMES = {{'Papa': {dad!r}}}"})
    assert sorted(run["standings"].games) == [1, 2]


@pytest.mark.parametrize("chat", [posts("Ann", 4, [0]), posts("Ann", 4, [0]) + posts("Bo", 5, [0])])
def test_one_result_is_not_called_results(standings_of, chat):
    assert wrong_plurals(standings_of(chat)) == []


def test_an_archive_game_is_one_step_of_the_chart(standings_of):
    run = standings_of(posts("Ann", 4, [-890, *range(60)]) + posts("Bo", 5, range(60)))
    left, right = chart_of(run, "labels_for(busiest)").get_xlim()
    assert 60 < right - left < 70


def test_the_chart_says_when_it_leaves_players_out(standings_of):
    run = standings_of([(f"Cousin {letter}", share("Wordle 900", 4)) for letter in "ABCDEFGHI"])
    assert "the eight busiest" in run.charts[0]


def test_one_day_gives_each_player_a_line(standings_of):
    run = standings_of(posts("Ann", 3, [0]) + posts("Bo", 5, [0]))
    lines = chart_of(run, "labels_for(busiest)").lines
    assert [line.get_xydata().tolist() for line in lines] == [[[0, 0], [1, 2]], [[0, 0], [1, -2]]]


def test_the_simulated_players_may_play_for_longer(standings_of):
    run = standings_of("", {"days=120": "days=1000"})
    assert "🥇 Steady" in run.text
    assert "more than luck" in run.text


# 16: your language


@pytest.mark.slow
@pytest.mark.parametrize(("code", "lengths"), [("it", [5]), ("es", [5, 6]), ("ru-mine", [6])])
def test_a_readers_own_lists_are_the_ones_that_are_used(tmp_path, monkeypatch, code, lengths):
    monkeypatch.setitem(LANGUAGES, code, LANGUAGES.get(code, LANGUAGES["en"]))  # To be put back.
    monkeypatch.chdir(tmp_path)
    source = load_words("ru-nouns" if code == "ru-mine" else "en")
    lists = [make_wordles(source, length).word.head(120).tolist() for length in lengths]
    (tmp_path / "guesses.txt").write_text("\n".join(w for each in lists for w in each), "utf-8")
    (tmp_path / "answers.txt").write_text("\n".join(lists[0][:40]), "utf-8")
    given = f'"{code}", "guesses.txt", "answers.txt"'
    run = run_notebook("16", {'"pl-demo", polish, polish.head(600)': given})
    assert f"Using 40 answers and 120 guesses of {lengths[0]} letters" in run.text
    assert ("Set aside 120 words" in run.text) == (len(lengths) > 1)
    assert set(run["openers"].word) <= set(lists[0])
    assert ("helper.html" in run.text) == (lengths[0] == 5)
    assert run["credit"] == ""


# The other invitations


@pytest.mark.slow
def test_other_favourite_openers():
    run = run_notebook("05", {'["crane", "stare", "adieu"]': '["SALET", "raise"]'})
    assert run["favourites"].total["SALET"] < run["favourites"].total["raise"]


@pytest.mark.slow
def test_a_line_of_ones_own_on_each_leaderboard():
    last = '"mine": wordle.simulate(answers, guesses, by=lambda state: state.candidates[-1]),'
    first = '"mine": hangman.simulate(nouns, strategy=lambda state: state.letters[0]),'
    changes = {
        f"{name}_games = {{": f"{name}_games = {{{line}"
        for name, line in [("wordle", last), ("hangman", first)]
    }
    run = run_notebook("10", changes)
    assert "mine" in run["wordle_board"].index
    assert run["hangman_board"].index[-1] == "mine"
