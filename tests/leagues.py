"""Leagues of known results, and chats that have them among talk, in many apps' layouts."""

import html
import json
from dataclasses import dataclass
from datetime import datetime, timedelta

from hypothesis import strategies as st

from analysis import wordle

NAMES = ["Ann", "Bob B", "Мама 🌸", "+44 7700 900123", "奶奶", "Jo-Jo", "o'Neil"]
TALK = [
    *("PHEW", "So Close Today", "love you 💚", "💚💚💚💚💚", "🎉🎉🎉🎉🎉", "😅", "<Media omitted>"),
    *("Dinner - see you at 7:30", "Dinner — see you at 7:30", "tea — 4ish", "meet at 10:30 - ok?"),
    *("I got 3/6 at the quiz", "see you on 25/11, or 1/2 an hour later", "it took 7 1/2 hours"),
    *("https://example.org/a/1/6", 'she said "no way"', "“Fine,” he said", "so many ⬛⬛⬛ for me"),
    *("Wordle is hard", "#1 fan", "[7:30] is fine", "Lunch  1:30"),
]
TALK_LIKE_A_NAME = ["Note: lucky", "PS: bring milk", "Monday:", "Ann: you owe me", "Score: awful"]
"""In typed messages, nobody could tell these lines from a new sender."""
BEFORE_THE_TITLE = ["", "", "Phew ", "Today's ", "😅", "ugh, ", "YES!! ", "got it - ", "at 7:30 "]
AFTER_THE_ROWS = ["", "", " 💚💚💚", "🎉", " 🎉🎉🎉🎉🎉", " at long last"]
QUOTATIONS = ["Liked “{}”", "Gefällt „{}“", 'Laughed at "{}"', "A aimé « {} »", "> {}"]
THEMED = "Harry Potter Wordle"
START = datetime(2026, 11, 23, 8, 14)


@dataclass(frozen=True)
class League:
    results: list
    """Each as its player, game, number, colours and whether it is in hard mode."""
    messages: list
    """Each as its sender and text."""


@st.composite
def leagues(draw, talk=TALK + TALK_LIKE_A_NAME):
    talking = st.lists(st.sampled_from(talk), max_size=3)
    rows = st.sampled_from(["-----", "-Y--G", "YY-G-", "GG-GG"])
    games = st.tuples(st.sampled_from(NAMES), st.integers(900, 903))
    results, messages, shares = [], [], []
    for name, number in draw(st.lists(games, min_size=1, max_size=8, unique=True)):
        colours = [*draw(st.lists(rows, max_size=6)), "GGGGG"][:6]
        hard = draw(st.sampled_from(["", "", "*", " *"]))
        score = len(colours) if colours[-1] == "GGGGG" else "X"
        share = wordle.share_text(f"Wordle {number} {score}/6{hard}", colours)
        header, _, *tiles = share.split("\n")
        header = draw(st.sampled_from(BEFORE_THE_TITLE)) + header
        tiles[-1] += draw(st.sampled_from(AFTER_THE_ROWS))
        inside = draw(st.integers(0, len(tiles) - 1))
        tiles[inside:inside] = draw(talking)
        messages.append((name, "\n".join([*draw(talking), header, "", *tiles, *draw(talking)])))
        results.append([name, "wordle", number, " ".join(colours), bool(hard)])
        shares.append(share)
        for said in draw(talking):
            messages.append((draw(st.sampled_from(NAMES)), said))
        if form := draw(st.sampled_from([None, None, *QUOTATIONS])):
            quoted = draw(st.sampled_from(shares))
            quoted = quoted.replace("\n", "\n> ") if form.startswith(">") else quoted
            messages.append((draw(st.sampled_from(NAMES)), form.format(quoted)))
    if draw(st.booleans()):  # A themed game, and a plain result that tells it from the daily one.
        name = draw(st.sampled_from(NAMES))
        for title, number in (THEMED, 120), ("Wordle", 904):
            messages.append((name, wordle.share_text(f"{title} {number} 1/6", ["GGGGG"])))
            results.append([name, title.lower(), number, "GGGGG", False])
    return League(results, messages)


def written(form, preface=""):
    """A writer of messages in a form like "{t:%H:%M} {name}: {text}"."""

    def write(messages):
        times = (START + timedelta(minutes=7 * at) for at in range(len(messages)))
        lines = (form.format(t=t, name=name, text=text) for t, (name, text) in zip(times, messages))
        return preface + "\n".join(lines)

    return write


def discord(*stamps, name="{name}"):
    """Its stamps change from a date to "yesterday" to a time alone as the chat goes on."""

    def write(messages):
        forms = (stamps[at * len(stamps) // len(messages)] for at in range(len(messages)))
        return "\n".join(
            written(f"{name} — {stamp}\n{{text}}")([each]) for stamp, each in zip(forms, messages)
        )

    return write


def telegram_json(messages):
    def entry(name, text):
        parts = [{"type": "bold", "text": text[:3]}, text[3:]]
        return {"type": "message", "from": name, "from_id": f"user{name}", "text": parts}

    entries = [{"type": "service", "actor": "Ann", "text": ""}, *(entry(*x) for x in messages)]
    return json.dumps({"name": "Family", "messages": entries}, indent=1, ensure_ascii=False)


def as_json(entry, key=None, **options):
    def write(messages):
        entries = [entry(name, text) for name, text in messages]
        return json.dumps({key: entries} if key else entries, **options)

    return write


def telegram_html(messages):
    blocks = (
        f'<div class="from_name">\n{html.escape(name)}\n</div>\n<div class="text">\n'
        + html.escape(text).replace("\n", "<br>")
        + "\n</div>"
        for name, text in messages
    )
    return "<!DOCTYPE html>\n<html>\n" + "\n".join(blocks)


RULE = "=" * 62
SUPPORTED = {
    "WhatsApp, iPhone": written("\u200e[{t:%d.%m.%y, %H:%M:%S}] {name}: {text}"),
    "WhatsApp, web": written("[{t:%H:%M, %d/%m/%Y}] {name}: {text}"),
    "WhatsApp, Android": written(
        "{t:%m/%d/%y, %I:%M\u202f%p} - {name}: {text}",
        "11/22/26, 9:00 PM - Messages and calls are end-to-end encrypted.\n",
    ),
    "WhatsApp, French": written("{t:%d/%m/%Y à %H:%M} - {name} : {text}"),
    "WhatsApp, Korean": written("{t:%Y. %m. %d. 오전 %I:%M} - {name}: {text}"),
    "Telegram, copied": written("{name}, [{t:%d.%m.%Y %H:%M}]\n{text}\n"),
    "Telegram, JSON": telegram_json,
    "Discord": discord("{t:%m/%d/%Y %I:%M %p}", "Yesterday at {t:%I:%M %p}", "{t:%I:%M %p}"),
    "Discord, German": discord("{t:%d.%m.%Y %H:%M}", "gestern um {t:%H:%M} Uhr"),
    "Discord, Russian": discord("Вчера, в {t:%H:%M}", "{t:%H:%M}"),
    "Discord, Spanish": discord("ayer a las {t:%H:%M}", "hoy a las {t:%H:%M}"),
    "Discord, Japanese": discord("{t:%Y/%m/%d %H:%M}", "昨日 {t:%H:%M}"),
    "Discord, server tags": discord("{t:%I:%M %p}", name="{name} [CATS], "),
    "Discord, badges": discord("{t:%H:%M}", name="{name}\n[CATS], \nAPP\n"),
    "DiscordChatExporter": written(
        "[{t:%m/%d/%Y %I:%M %p}] {name}\n{text}\n\n{{Reactions}}\n💚 (2) 🟩\n",
        f"{RULE}\nGuild: Family\nChannel: games\nTopic: one a day\n{RULE}\n\n",
    ),
}
TYPED = written("{name}: {text}")
UNSUPPORTED = {
    "Telegram, HTML": telegram_html,
    "Slack, JSON": as_json(lambda name, text: {"user": name, "text": text}, indent=4),
    "Discord, JSON": as_json(
        lambda name, text: {"author": {"name": name}, "content": text}, "messages", indent=2
    ),
    "Google Chat, JSON": as_json(
        lambda name, text: {"creator": {"name": name}, "text": text}, "messages", ensure_ascii=False
    ),
    "iMessage": written("{t:%b %d, %Y  %I:%M:%S %p}\n{name}\n{text}\n"),
    "iMessage, no seconds": written("{t:%b %d, %Y  %I:%M %p}\n{name}\n{text}\n"),
    "LINE": written('{t:%H:%M}\t{name}\t"{text}"', "[LINE] Chat history\nSaved on: today\n"),
    "KakaoTalk": written("[{name}] [{t:%I:%M %p}] {text}"),
    "IRC": written("[{t:%H:%M}] <{name}> {text}"),
    "Teams": written("[{t:%I:%M %p}] {name}\n{text}"),
    "Viber, CSV": written('{t:%d/%m/%Y,%H:%M:%S},{name},"{text}"'),
    "Signal": written("Conversation: Family\nFrom: {name}\nSent: {t:%a, %d %b %Y}\n\n{text}\n"),
    "YAML": written("sender: {name}\ntext: {text}"),
    "email": written("Von: {name}\nBetreff: heute\n\n{text}\n"),
    "Messenger, copied": written("{name}\n{text}\n{t:%H:%M}"),
    "a log": written("{t:%Y-%m-%d %H:%M:%S} {name}: {text}"),
}
