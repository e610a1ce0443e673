"""A chat that is written from a known league must be read as that league, or say why not."""

import io

import pandas as pd
import pytest
from hypothesis import given, settings

from analysis import wordle
from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import collected
from analysis.wordle.playing.chat.layouts import LAYOUTS, recognise
from tests import leagues


def read(source):
    with collected() as notices:
        table = wordle.read_chat(io.StringIO(source) if isinstance(source, str) else source)
    return table[["player", "game", "number", "colours", "hard"]].values.tolist(), notices


@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: layout.app)
def test_each_layouts_sample_is_in_that_layout_alone(layout):
    found, starts = recognise([layout.sample, "Wordle 900 1/6", "🟩🟩🟩🟩🟩"])
    assert (found, [start.name for start in starts]) == (layout, ["Sam"])


@pytest.mark.lengthy
@pytest.mark.parametrize("app", leagues.SUPPORTED)
@settings(max_examples=25)
@given(league=leagues.leagues())
def test_an_apps_chat_gives_back_its_league(app, league):
    assert read(leagues.SUPPORTED[app](league.messages))[0] == league.results


@pytest.mark.parametrize("talk", ["", "I got 3/6 at the quiz\n"])
def test_talk_with_colons_does_not_outweigh_stamps_that_follow_a_banner(talk):
    split = "Wordle 901 2/6\n⬛⬛⬛⬛⬛\nNote: lucky\n🟩🟩🟩🟩🟩"
    messages = [
        ("Ann", talk + "Note: lucky\nWordle 900 1/6\n🟩🟩🟩🟩🟩"),
        ("Ann", "Note: so"),
        ("Ann", talk + split),
    ]
    results, _ = read(leagues.SUPPORTED["DiscordChatExporter"](messages))
    assert [player for player, *_ in results] == ["Ann", "Ann"]


def test_a_name_and_a_badge_above_the_first_stamp_still_open_the_text():
    shared = "so many ⬛⬛⬛\nWordle 901 2/6\n⬛⬛⬛⬛⬛\nSo close\n🟩🟩🟩🟩🟩"
    results, _ = read(leagues.SUPPORTED["Discord, badges"]([("Ann", shared)]))
    assert [player for player, *_ in results] == ["Ann"]


@given(leagues.leagues(leagues.TALK))
def test_typed_messages_give_back_their_league(league):
    assert read(leagues.TYPED(league.messages))[0] == league.results


@given(leagues.leagues())
def test_a_table_gives_back_its_league(league):
    table = pd.DataFrame(league.messages, columns=["player", "text"])
    assert read(table)[0] == league.results


@pytest.mark.lengthy
@pytest.mark.parametrize("app", leagues.UNSUPPORTED)
@settings(max_examples=15)
@given(league=leagues.leagues(leagues.TALK))
def test_another_apps_chat_gives_its_league_or_a_message_on_its_senders(app, league):
    try:
        results, notices = read(leagues.UNSUPPORTED[app](league.messages))
    except InputError as error:
        results, notices = [], [error]
    if results != league.results:
        assert any("DataFrame" in str(notice) for notice in notices)
        assert {player for player, *_ in results if pd.notna(player)} <= set(leagues.NAMES)


def test_a_remark_under_an_exports_title_is_no_player():
    messages = [("Bob", "Hi\nWordle 900 1/6\n🟩🟩🟩🟩🟩"), ("Ann", "Wordle 902 1/6\n🟩🟩🟩🟩🟩")]
    results, notices = read(leagues.UNSUPPORTED["LINE"](messages))
    assert [pd.isna(player) for player, *_ in results] == [True, True]
    assert "no senders" in str(notices[0])
