"""Reading chats: each result goes to its sender, and what is not a result spoils nothing."""

import io
import json
import re
import zipfile
from datetime import date

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analysis import widgets, wordle
from analysis.plumbing.notices import collected
from analysis.wordle.playing.chat import files
from analysis.wordle.playing.chat import results as reader
from tests.chat_samples import FAMILY, LOSS, WIN
from tests.panels import page, text, upload
from tests.support import ROOT, result_or_our_error

pytestmark = pytest.mark.usefixtures("home")

STARTS = [
    "[25.11.26, 08:14:03] {}: ",
    "\u200e[11/25/26, 8:14:03\u202fAM] ~\u202f{}: ",
    "[25.11.2026 klo 08.14.03] {}: ",
    "11/25/26, 8:14 AM - {}: ",
    "25/11/26, 8:14\u00a0a.\u00a0m. - \u202a{}\u202c: ",
    "2026-11-25, 08:14 - {}: ",
    "25.11.26 08.14 - {}: ",
    "2026/11/25 上午8:14 - {}: ",
    "2026. 11. 25. 오전 8:14 - {}: ",
    "25/11/2026 à 08:14 - {} : ",
    "25/11/2026, 08:14:03: {}: ",
    "[11/25, 8:14 AM] {}: ",
    "[25/11, 08:14] {}: ",
    "[08:14, 25/11/2026] {}: ",
    "[8:14 AM]{}: ",
    "{}, [25.11.2026 08:14]\n",
    "{}, [25 Nov 2026 at 8:14:03 AM]:\n",
    "{} — 11/25/2026 8:14 AM\n",
    "{} — Yesterday at 8:14 PM\n",
    "{}\nAPP\n — 08:14\n",
    "{}  8:14 AM\n",
    "{}: ",
]
TALK = [
    "love you 💚",
    "💚💚💚💚💚",
    "🎉🎉🎉🎉🎉",
    "see you on 25/11, or 1/2 an hour later",
    "https://example.org/a/1/6",
    "<Media omitted>",
]


def read(chat, **options):
    source = io.BytesIO(chat) if isinstance(chat, bytes) else io.StringIO(chat)
    with collected() as notices:
        return wordle.read_chat(source, **options), " ".join(map(str, notices))


def results(chat, columns="turns won", remark=None):
    """By default there must be no remark, except that no sender is named where that is so."""
    table, remarks = read(chat)
    if remark:
        assert remark in remarks
    else:
        assert bool(remarks) == table.player.isna().any()
        assert "left out" not in remarks
    return table[columns.split()].astype(object).where(table.notna(), None).values.tolist()


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_each_way_to_name_a_sender(start, ending):
    names = "Sam", "+44 7700 900123", "Мама 🌸"
    said = f"Wordle 1,985 2/6{WIN}", f"so hard today\nWordle 1,985 X/6*{LOSS}", "💚💚💚💚💚\n"
    chat = "".join(start.format(name) + message for name, message in zip(names, said))
    assert results(chat.replace("\n", ending), "player game number day turns won hard") == [
        ["Sam", "wordle", 1985, date(2026, 11, 25), 2, True, False],
        ["+44 7700 900123", "wordle", 1985, date(2026, 11, 25), 6, False, True],
    ]


@pytest.mark.parametrize(
    ("chat", "expected"),
    [
        (f"Wordle 900 X/6{LOSS}Bob: 💚💚💚💚💚", [[6, False]]),
        (f"Wordle 900 X/6{LOSS}🟩🟩🟩🟩🟩", [[6, False]]),
        (f"Bob: love you 💚\nWordle 900 2/6{WIN}", [[2, True]]),
        (f"Le Mot (@WordleFR) #10 💀/6{LOSS}" * 2, [[6, False]] * 2),
        (f"Wordle 1,687 2/6{WIN}WordleBot\nSkill 93/99\nLuck 83/99", [[2, True]]),
        (f"Ann: Wordle 900 2/6{WIN}" * 2, [[2, True]]),
        (f"Ann: Wordle 900 2/6{WIN}Bob: > Wordle 900 2/6\n> 🟨⬛⬛⬛🟩\n> 🟩🟩🟩🟩🟩", [[2, True]]),
        (f"Ann: Wordle 900 2/6{WIN}Bob: Wordle 900 2/6{WIN}", [[2, True]] * 2),
        (f"Wordle 900 2/6{WIN}Wordle 901 2/6{WIN}".replace("\n", " "), [[2, True]] * 2),
        ("".join(f"Wordle {n} 2/6{WIN}".strip() for n in (1, 2, 3)), [[2, True]] * 3),
        (f"Wordle 900 X/6{LOSS.rstrip()}Wordle 901 2/6{WIN}", [[6, False], [2, True]]),
        ("Wordle 900 2/6\nslate: 🟨⬛⬛⬛🟩\ncrane: 🟩🟩🟩🟩🟩", [[2, True]]),
        ("Wordle 900 2/6 💚💚💚💚💚\nphew\n🟨 ⬛ ⬛ ⬛ 🟩\n🟩 🟩 🟩 🟩 🟩", [[2, True]]),
        (f"Wordle 900 2/6{WIN}" + "talk\n" * 800 + f"Wordle 901 2/6{WIN}", [[2, True]] * 2),
    ],
)
def test_the_score_says_how_many_rows_there_are(chat, expected):
    assert results(chat) == expected


@pytest.mark.parametrize(
    ("header", "game", "day"),
    [
        ("Wordle 1'687", "wordle", date(2026, 1, 31)),
        ("Wordle 1\u202f687", "wordle", date(2026, 1, 31)),
        ("Wordle 1,000 :tada:", "wordle", date(2024, 3, 15)),
        ("Wordle 1.000 🎉", "wordle", date(2024, 3, 15)),
        ("Wordle 0", "wordle", date(2021, 6, 19)),
        ("Phew! Wordle 0", "wordle", date(2021, 6, 19)),
        ("got it Wordle #0", "wordle", date(2021, 6, 19)),
        ("Not Wordle 22", "not wordle", None),
        ("Wordle (ES) #22", "wordle (es)", None),
        ("Le Mot (@WordleFR) #10", "le mot", None),
        ("La palabra del día #10", "la palabra del día", None),
        ("#Worldle #100", "worldle", None),
        ("Nonsurdle 1,234", "nonsurdle", None),
        ("Wordle practice", "wordle practice", None),
        ("Phew Wordle 900", "wordle", date(2023, 12, 6)),
        ("Today's Wordle 900", "wordle", date(2023, 12, 6)),
        ("今日のWordle ٩٠٠", "wordle", date(2023, 12, 6)),
        ("😅Wordle 900", "wordle", date(2023, 12, 6)),
        ("WHY not Wordle 900", "wordle", date(2023, 12, 6)),
        ("I said 1/2 Wordle 900", "wordle", date(2023, 12, 6)),
        ("Wordle 900 in", "wordle", date(2023, 12, 6)),
        ("Phew Not Wordle 22", "not wordle", None),
        ("Endlich Wördl 600", "wördl", None),
        ("Phew Nonsurdle (RU) 12", "nonsurdle (ru)", None),
        ("укрWordle №5", "укрwordle", None),
        ("A friend's Wordle", "a friend's wordle", None),
        ("3 hours of Wordle", "wordle", None),
        ("Wordle is dull! Foodle 5", "foodle", None),
        ("Daily Wordle+ #1500", "wordle+", None),
        ("Wordle 🇩🇪 300", "wordle 🇩🇪", None),
        ("Wordle™ 300", "wordle™", None),
        ("**Wordle** №900", "wordle", date(2023, 12, 6)),
        ("Wordle | 900", "wordle", date(2023, 12, 6)),
        ("PhewWordle 900", "wordle", date(2023, 12, 6)),
        ("Swordle 900", "swordle", None),
        ("Harry Potter Wordle 90,000", "harry potter wordle", None),
    ],
)
def test_the_game_and_its_day(header, game, day):
    assert results(f"{header} 2/6{WIN}", "game day") == [[game, day]]


def games_of(*headers):
    table, remarks = read("".join(f"[8:14] Ann: {header} 2/6{WIN}" for header in headers))
    return table.game.tolist(), remarks


@pytest.mark.parametrize("themed", ["Harry Potter Wordle", "harry potter wordle", "PotterWordle"])
def test_words_before_wordle_are_talk_only_if_the_number_fits_the_chat(themed):
    games, remarks = games_of(f"{themed} 120", "Wordle 1,900", "Phew Wordle 1,901")
    assert games == [themed.lower().replace("rw", "r w"), "wordle", "wordle"]
    assert not remarks


def test_a_number_is_compared_with_the_results_around_it():
    years = [f"Wordle {number}" for number in range(100, 1900, 50)]
    assert games_of(*years, "Harry Potter Wordle 120")[0][-1] == "harry potter wordle"
    assert games_of("Wordle 100", "Phew Wordle 500", "Wordle 900")[0] == ["wordle"] * 3


def test_where_nothing_tells_the_reader_says_which_reading_it_took():
    games, remarks = games_of("Harry Potter Wordle 120")
    assert games == ["wordle"]
    assert remarks.startswith('Took "Harry Potter Wordle 120" for the daily Wordle')
    assert games_of("Phew! Wordle 120") == (["wordle"], "")


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        ("Wordle 900 4/6\n⬛⬛⬛⬛⬛\n🟨⬛⬛⬛🟩\nBob: 🟩🟩🟩🟩🟩\n", "cut short"),
        ("Wordle 900 1/6\nBob: 💚💚💚💚💚\n", "cut short"),
        ("Wordle 300 2/6\n🟨⬛⬛⬛🟩🟩🟩🟩🟩🟩\n", "cut short"),
        (f"Wordle 900 1/6{WIN}", "do not end as its score says"),
        (f"Wordle 12,000 2/6{WIN}", "in the future"),
        (
            "SUTOM #7 1/6\n:large_red_square::large_yellow_circle::large_blue_square:\n",
            "red square",
        ),
        ("Connections\nPuzzle #123\n🟨🟨🟨🟨\n🟪🟪🟦🟪\n", 'another game, "Connections"'),
        ("Strands #12\n“A theme”\n🔵🔵💡🔵\n🟡🔵🔵\n", 'another game, "Strands"'),
        (f"Wordle 899 X/6{LOSS}", "another result"),
    ],
)
def test_what_cannot_be_read_is_named_and_spoils_nothing(bad, reason):
    table, remarks = read(f"Ann: Wordle 899 2/6{WIN}Ann: {bad}Cy: Wordle 901 2/6{WIN}")
    assert table.number.tolist() == [899, 901]
    assert remarks.startswith(("Line 5:", "Line 6:"))
    assert reason in remarks


def test_talk_in_a_stamped_chat_names_no_sender():
    chat = f"[09:01] Sam: hello\nNote: this was hard\nDinner — 7:30 PM\nWordle 900 2/6{WIN}"
    assert results(chat, "player") == [["Sam"]]


A = f"Wordle 900 2/6{WIN}"
B = f"Wordle 900 X/6{LOSS}"


@pytest.mark.parametrize(
    ("chat", "players"),
    [
        (f"Sam — Today at 8:14 AM\nDinner - see you at 7:30\n{A}", ["Sam"]),
        (f"Sam — 23.11.2026 08:14\n{A}Jo — gestern um 08:20 Uhr\n{B}", ["Sam", "Jo"]),
        (f"Sam [CATS],  — 5:28 AM\n{A}", ["Sam"]),
        (f"Sam — 8:14 AM\nMonday: {A}Tuesday: Wordle 901 2/6{WIN}", ["Sam", "Sam"]),
        (f"Channel: games\n[12/6/2023 8:14 AM] Ann (pinned)\n{A}", ["Ann"]),
        (f"Ann: {A}Bob: Liked “{A.strip()}”", ["Ann"]),
        (f"Bob: Liked “so hard\n{A.strip()}”\nAnn: {A}", ["Ann"]),
        (f"Ann: {A}Bob: Loved “Wordle 900 2/6\n🟨⬛⬛…”", ["Ann"]),
        (f"Ann: {A}Bob: I am 5'11\" and {A}", ["Ann", "Bob"]),
        (f"Ann: Dinner — 7:30 PM\nBob: {A}", ["Bob"]),
        (f"Ann: Wordle 900 2/6\nNote: lucky{WIN}", ["Ann"]),
        (f"[8:14] Ann: Wordle 900 2/6\n[8:14] Ann: {WIN.strip()}", ["Ann"]),
        (f"Bob, [25.11.2026 08:14]\n[Forwarded from Ann]\n{A}", ["Ann"]),
        (f'Sam: {A}Jo, PhD: {A}Jo "Bear" Li: {A}', ["Sam", "Jo, PhD", 'Jo "Bear" Li']),
        (f"Sam: {A}Jo: >:( {A}", ["Sam", "Jo"]),
        (f"Sam: {A}Jo: Gillade ”{A.strip()}”\nCy: »{A.strip()}«", ["Sam"]),
        (f"Sam: “Hi” and «salut»\n{A}“Bye” «adieu»\nSam: {A}", ["Sam"]),
        (f"Sam: {A.strip()} got it in 2/6\nJo: Table for 6 on 5/12", ["Sam"]),
        (f"Sam — 8:14 AM\n{A}Mum — 8:15 AM\n@Sam\n{' '.join(A.split())}\nJo — 8:16 AM", ["Sam"]),
        (f"Sam — 8:14 AM\n{A}Jo — 8:15 AM\nForwarded\n{A}", ["Sam"]),
        (f"Sam — 8:14 AM\n{A}Jo — 8:16 AM\n{B}Tea — today at 7:30 PM", ["Sam", "Jo"]),
        (
            f"Alex [UK] — 8:14\n{A}Alex [US] — 8:14\n{A}OP — 8:15\n{A}",
            ["Alex [UK]", "Alex [US]", "OP"],
        ),
        (f"Sam — 昨天晚上8:14\n{A}Jo — tegnap 8:14-kor\n{A}", ["Sam", "Jo"]),
        (f"Sam  8:14 AM\n{A}Jo  Monday at 8:15 AM\n{A}", ["Sam", "Jo"]),
        (f"[8:14] Sam [CATS], : {A}[8:15] Jo in reply to Sam: {A}", ["Sam", "Jo"]),
        (f"Ann: Wordle 900 2/6\nso\nvery\nhard{WIN.rstrip()} 💚💚💚", ["Ann"]),
        (f"[25.11.2026 08:14] Sam:\nForwarded from Granny\n{A}", ["Granny"]),
        (f"[25.11.2026 08:14] Sam: Forwarded from Granny\n{A}", ["Granny"]),
        (f"[25.11.2026 08:14] Sam: {A}[25.11.2026 08:15] Alex в ответ Sam: {A}", ["Sam", "Alex"]),
        (f"Alex als Antwort auf Sam, [25.11.2026 08:15]\n{A}", ["Alex"]),
        (f"Ann: ‘Twas hard\n{A}and it wasn’t fair", ["Ann"]),
        (f"Ann: ‘Twas hard\n{A}for the kids’ sake", ["Ann"]),
        (f"Ann: {A}Bob: Liked ‘it wasn’t easy {A.strip()}’", ["Ann"]),
        (f"KimRole icon, Admin — 12/6/2023 8:14 AM\n{A}", ["Kim"]),
        (f"[12/6/2023 8:14 AM] Ann\n{A}\n{{Reactions}}\n🟩 🟨 ⬛ 🟩 🟩\n", ["Ann"]),
    ],
)
def test_talk_takes_no_result_from_its_sender(chat, players):
    assert results(chat, "player") == [[player] for player in players]


@pytest.mark.parametrize(
    ("chat", "player", "other"),
    [
        (f"Sam — Today at 8:14 AM\nDinner — see you at 7:30\n{A}", "Sam", "Dinner"),
        (f"Sam — 1/2/2026 8:14 AM\nTea — 4:30 PM\n{A}Jo — 1/3/2026 8:14 AM", "Sam", "Tea"),
        (f"[25.11.26, 08:14] Sam: hi\n[7:30] Dinner: fish\n{A}", "Sam", "Dinner"),
        (f"[25.11.26, 08:14] Sam: hi\nJo, [25.11.2026 08:15]\n{A}", "Sam", "Jo"),
        (f"[08:13] Jo: hi\n[08:14] Sam: she sent me this\nJo: {A}", "Sam", "Jo"),
        (f"Ann: hi\nNote: hard\n{A}", "Note", "Ann"),
        (f"Jo: morning\nHere is mine:\n{A}", "Here is mine", "Jo"),
        (f"Sam: {A}Mum/Dad: {A}", "Sam", "Mum/Dad"),
        (f"Sam — 8:14 AM\nhm\nDinner — 7:30 PM\n{A}Jo — 8:20 AM", "Sam", "Dinner"),
        (f"Sam — 8:14 AM\nDinner — 7:30 PM\n{A}", "Dinner", "Sam"),
        (f"Sam — 8:14 AM\n{A}Jo — 11/25/2022\n{A}", "Sam", "Jo"),
        (f"[25/11/26, 08:14] Sam: look\n[24/11, 08:14] Mum: hi\n{A}", "Sam", "Mum"),
        (f"Sam, [25.11.2026 08:15]\n[Переслано от Jo]\n{A}", "Sam", "Переслано от Jo"),
        (f"[25.11.2026 08:15] Sam:\nWeitergeleitet von Jo\n{A}", "Sam", "Weitergeleitet von Jo"),
    ],
)
def test_a_sender_who_is_in_doubt_is_named(chat, player, other):
    remark = f'is counted for {player}, but may be from "{other}"'
    assert results(chat, "player", remark) == [[player]]


@pytest.mark.parametrize(
    ("said", "remark"),
    [
        ("I got 3/6 at the quiz", "Line 5: left out 1 score with no rows of tiles."),
        ("👑 3/6: @Ann\n4/6: @Bob", "Line 5 and line 6: left out 2 scores with no rows"),
        ("look\n🟩⬛🟩⬛🟩\n🟩🟩🟩🟩🟩", "Line 6: left out 1 block of tiles with no score"),
        ("⬛🟨⬛⬛⬛", "Line 5: left out 1 block of tiles"),
        (f"Liked “{B.strip()}”", "a quotation of a result that is not in the chat"),
    ],
)
def test_every_score_and_block_of_tiles_is_accounted_for(said, remark):
    assert results(f"Ann: {A}Bob: {said}", "player", remark) == [["Ann"]]


@pytest.mark.parametrize(
    "chat",
    [
        A,
        f"Channel: games\n<Ann> {A}",
        f"Family: 2026\nAnn\n{A}Bob\n{B}Ann\nWordle 901 2/6{WIN}Bob\nWordle 901 X/6{LOSS}",
    ],
)
def test_results_with_no_senders_get_one_message(chat):
    table, remarks = read(chat)
    assert len(table) == chat.count("Wordle")
    assert table.player.isna().all()
    assert remarks.count("no senders") == remarks.count("DataFrame") == 1


def test_two_people_of_one_name_are_told_why_nobody_is_named():
    scores = [(number, ending) for number in (900, 901) for ending in (f"2/6{WIN}", f"X/6{LOSS}")]
    _, remarks = read("".join(f"Sam: Wordle {number} {ending}" for number, ending in scores))
    assert "Two people cannot share a name" in remarks


@pytest.mark.parametrize(
    ("header", "hard"),
    [("{} *", True), ("{}\\*", True), ("*{}*", False), ("**{}***", True), ("{} *sigh*", False)],
)
def test_a_star_is_hard_mode_unless_it_is_emphasis(header, hard):
    assert results(header.format("Wordle 900 2/6") + WIN, "game hard") == [["wordle", hard]]


@pytest.mark.parametrize(
    "header", ["Szózat - {}. nap - 2/6", "Foodle day {} score 2/6", "Foodle 2026-01-{} 2/6"]
)
def test_the_same_grid_on_two_days_of_any_game_is_two_results(header):
    table, _ = read("".join(f"Ann: {header.format(day)}{WIN}" for day in (15, 16)))
    assert (table.game.nunique(), table.number.diff()[1]) == (1, 1)


def test_two_games_with_one_number_and_grid_are_not_a_repeat():
    assert results(f"Ann: {A}Ann: Wördl 900 2/6{WIN}", "game") == [["wordle"], ["wördl"]]


def test_tomorrows_puzzle_is_out_in_some_time_zone():
    tomorrow = (date.today() - date(2021, 6, 19)).days + 1
    chat = f"Ann: Wordle {tomorrow} 2/6{WIN}Ann: Wordle {tomorrow + 1} 2/6{WIN}"
    assert results(chat, "number", "is in the future") == [[tomorrow]]


def test_telegram_members_with_one_name_are_two_players():
    messages = [
        {"from": "Alex", "from_id": "user1", "text": A},
        {"from": "Alex", "from_id": "user2", "text": B},
        {"from": "Cy", "from_id": "user3", "text": [{"type": "blockquote", "text": A}, "wow"]},
    ]
    assert results(json.dumps({"messages": messages}), "player") == [["Alex"], ["Alex (2)"]]


def test_a_table_of_messages_is_read_as_the_docs_say(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    messages = [{"author": {"name": name}, "content": x} for name, x in [("Ann", A), ("Bob", B)]]
    (tmp_path / "channel.json").write_text(json.dumps({"messages": messages}))
    example = re.search("```python\n(.*?)```", (ROOT / "docs/chats.md").read_text("utf-8"), re.S)
    exec(example[1], names := {})
    assert names["results"][["player", "won"]].values.tolist() == [["Ann", True], ["Bob", False]]


def test_a_table_may_have_gaps_but_needs_its_columns():
    table = pd.DataFrame({"player": [7, None, "Cy"], "text": [A, B, None]})
    with pytest.warns(UserWarning, match="No sender is named for 1 result"):
        assert wordle.read_chat(table).player.fillna("").tolist() == ["7", ""]
    with pytest.raises(ValueError, match=r"but has \['player', 'content'\]"):
        wordle.read_chat(table.rename(columns={"text": "content"}))
    with pytest.raises(ValueError, match="must have text in `player` and `text`"):
        wordle.read_chat(table.assign(player=[{"name": "Ann"}] * 3))


@pytest.mark.parametrize("name", ["Чат WhatsApp с Семья", "export"])
def test_a_zips_chat_is_told_from_a_larger_attachment(name):
    members = {f"{name}_DOT_txt": f"25.11.26, 08:14 - Ann: {A}", "chat notes_DOT_txt": "x" * 999}
    assert results(zipped(**members), "player") == [["Ann"]]


def zipped(**members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name.replace("_DOT_", "."), content)
    return file.getvalue()


def test_files_as_the_apps_and_people_save_them(tmp_path):
    expected, _ = read(FAMILY)
    parts = [{"type": "bold", "text": "Wordle"}, f" 900 2/6{WIN}"]
    messages = [
        {"type": "service", "actor": "Ann", "text": ""},
        {"from": "Ann", "text": f"Wordle 900 X/6{LOSS}"},
        {"from": "Bob", "text": parts},
    ]
    for content in (
        *(FAMILY.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16")),
        zipped(photo_DOT_jpg="x", notes_DOT_txt="x" * 999, _chat_DOT_txt=FAMILY),
        json.dumps({"name": "Family", "messages": messages}, indent=1).encode(),
    ):
        (tmp_path / "chat").write_bytes(content)
        pd.testing.assert_frame_equal(wordle.read_chat(tmp_path / "chat"), expected)
    assert list(read("")[0].columns) == list(expected.columns) == reader.COLUMNS


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped(photo_DOT_jpg="x"), "no chat in it"),
        (zipped(chat_DOT_txt=FAMILY)[:60], "damaged"),
        (zipped(chat_DOT_txt="x" * 2000), "over the limit"),
        (b"x" * 2000, "over the limit"),
        ("Привет".encode("cp1251"), "not Unicode"),
        (b'{"messages": [{"from": "A", "te', "Telegram"),
        (b'[{"user": "A", "text": "Wordle 9 1/6"}]', "This is JSON, but not"),
        (b"<!DOCTYPE html>", "choose JSON as the format"),
        (zipped(messages_DOT_html="<!DOCTYPE html>"), "choose JSON as the format"),
    ],
)
def test_a_bad_file_names_its_cause(monkeypatch, content, cause):
    monkeypatch.setattr(files, "MAX_BYTES", 1000)
    with pytest.raises(ValueError, match=cause):
        read(content)


@given(
    st.sampled_from(STARTS),
    st.lists(st.tuples(st.sampled_from(["Ann", "Bob B", "Cy"]), st.integers(-6, 7)), max_size=12),
)
def test_a_made_up_chat_gives_back_its_games(start, messages):
    chat, expected = "", []
    for number, (name, turns) in enumerate(messages):
        said = TALK[min(turns, 0)]
        if turns > 0:
            rows = [*["-Y--G"] * (turns - 1), "GGGGG"][:6]
            said = wordle.share_text(f"Wordle {number} {turns if turns < 7 else 'X'}/6", rows)
            expected.append([name, number, " ".join(rows)])
        chat += f"{start.format(name)}{said}\n"
    remark = "No shared result" if messages and not expected else None
    assert results(chat, "player number colours", remark) == expected


PIECES = [
    *"🟩🟨⬛🟥💚 \n:{>#",
    "🟩" * 5,
    "⬛" * 5,
    "Wordle 9 ",
    "1/6",
    "2/6",
    "X/2",
    "[9:01] A: ",
    "B: ",
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_whole_results_or_our_error(chat):
    table, _ = result_or_our_error(read, chat) or read("")
    for game in table.itertuples():
        rows = game.colours.split()
        assert (len(rows), set(rows[-1]) == {"G"}) == (game.turns, game.won)


@pytest.mark.parametrize(
    "after",
    ["WordleBot\nSkill 93/99\nLuck 83/99", "Bob: 💚💚💚💚💚", "💚💚", "\nStrands #1\n🔵🔵🔵🟡"],
)
def test_one_share_and_its_review_pass_over_the_talk(after):
    share = f"[25/11, 08:14] Sam: Wordle 1,687 2/6{WIN}{after}"
    assert wordle.read_share(share) == [(None, "Y---G"), (None, "GGGGG")]
    assert wordle.review("ridge crane", share=share).turn.tolist() == [1, 2]


def test_a_review_says_that_a_score_does_not_match_its_rows():
    with pytest.warns(UserWarning, match="score does not match its rows"):
        wordle.review("ridge crane", share=f"Wordle 900 X/6{WIN}")


def test_a_review_refuses_a_game_that_is_cut_short():
    with pytest.raises(ValueError, match="cut short"):
        wordle.review("fuzzy", share="Wordle 900 4/6\n⬛⬛⬛⬛⬛")


def test_the_journal_widget_asks_whose_games_and_can_take_them_back():
    widget = widgets.WordleJournal()
    upload(
        widget, "chat.zip", zipped(chat_DOT_txt=f"{FAMILY}<b>x: Wordle 1 2/6{WIN}Bob: Wordle 2 4/6")
    )
    widget.act("add")
    assert "by Ann, Bob, <b>x. Say which are yours" in text(widget.message)
    assert "<b>x" not in page(widget)
    widget.player.value = "Bob"
    assert "Press Add them to keep 1 new game.Line 17: left out" in text(widget)
    widget.act("add")
    assert widget.journal.games.turns.tolist() == [2]
    widget.act("undo")
    assert widget.journal.games.empty
    widget.box.area.value = "".join(f"Wordle {n} 2/6{WIN}" for n in range(40))
    widget.act("add")
    assert widget.table.html.count('"remove"') == 40


def test_the_chat_reader_keeps_a_chat_in_memory_only(tmp_path):
    widget = widgets.ChatReader()
    widget.act("wake")
    widget.box.area.value = FAMILY
    assert widgets.ChatReader().results.player.tolist() == ["Ann", "Bob"]
    assert not list(tmp_path.rglob("*.json"))
    widget.act("forget")
    assert widgets.ChatReader().results.empty


def test_the_chat_reader_keeps_the_reason_why_it_has_no_results():
    widget = widgets.ChatReader()
    upload(widget, "chat.zip", zipped(photo_DOT_jpg="x"))
    assert "no chat in it" in widgets.ChatReader().remarks[0]
    widget.box.area.value = "<html>"
    assert "web page" in widgets.ChatReader().remarks[0]
    widget.box.area.value = A
    assert "no senders" in text(widget)
    widget.act("forget")
    assert widgets.ChatReader().remarks == []


def telegram(*messages):
    return json.dumps({"messages": [{"text": f"Wordle 900 2/6{WIN}", **each} for each in messages]})


def test_a_forwarded_result_is_its_authors_and_namesakes_stay_apart():
    ann, other_ann = {"from": "Ann", "from_id": "u1"}, {"from": "Ann", "from_id": "u2"}
    forwarded = {"from": "Bob", "from_id": "u3", "forwarded_from": "Cy"}
    renamed = {**forwarded, "forwarded_from": "Annie", "forwarded_from_id": "u1"}
    deleted = {"from": None, "from_id": "u4"}
    table, _ = read("\ufeff" + telegram(ann, other_ann, forwarded, renamed, deleted))
    assert table.player.tolist() == ["Ann", "Ann (2)", "Cy", "u4"]


def test_a_zip_with_two_chats_says_which_was_read():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("__MACOSX/result.json", telegram({"from": "Mac", "from_id": "u9"}) * 2)
        archive.writestr("other.txt", f"[25.11.26, 08:14:03] Bob: Wordle 900 2/6{WIN}" * 9)
        archive.writestr("result.json", telegram({"from": "Ann", "from_id": "u1"}))
    table, remarks = read(file.getvalue())
    assert table.player.tolist() == ["Ann"]
    assert "2 chats, and only 'result.json' was read" in remarks


def test_a_remark_names_the_row_of_a_table_and_its_sender():
    messages = pd.DataFrame({"player": ["Ann"], "text": ["Wordle 900 3/6\n🟩🟩🟩🟩🟩"]})
    with collected() as notices:
        wordle.read_chat(messages)
    assert 'Row 1: left out "Wordle 900" from Ann.' in " ".join(map(str, notices))


@pytest.mark.parametrize(("start", "end"), [("11:50 AM", "12:10 PM"), ("12:50 PM", "1:10 PM")])
def test_a_time_in_talk_that_is_out_of_order_starts_no_message(start, end):
    chat = f"Ann — {start}\nDinner — 7:30 PM\nWordle 900 2/6{WIN}Bob — {end}\nWordle 900 2/6{WIN}"
    assert read(chat)[0].player.tolist() == ["Ann", "Bob"]


def test_rows_in_a_later_message_belong_only_to_the_same_sender():
    header = "[25.11.26, 08:14:03] Ann: Wordle 900 2/6\n"
    for name, players in ("Ann", ["Ann"]), ("Bob", []):
        table, _ = read(f"{header}[25.11.26, 08:14:09] {name}: {WIN.strip()}")
        assert table.player.tolist() == players


@pytest.mark.parametrize(
    ("between", "numbers"), [("I thought it would be 5/6", [900]), ("Wordle 901 2/6", [901])]
)
def test_a_score_between_a_header_and_its_rows_is_talk_unless_it_names_a_puzzle(between, numbers):
    assert read(f"Ann: Wordle 900 2/6\n{between}{WIN}")[0].number.tolist() == numbers


def test_a_row_with_a_remark_beside_it_is_still_a_row():
    chat = "Ann: Wordle 900 3/6\n🟨⬛⬛⬛🟩 so close\nand then ⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩"
    assert results(chat) == [[3, True]]
