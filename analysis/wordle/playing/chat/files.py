"""The messages in a chat's file: text, a zip, Telegram's JSON, or a table. Nothing is saved."""

import json
import os
import re
import zipfile
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import IO, Any

import pandas as pd

from analysis.plumbing.errors import InputError, argument_error
from analysis.plumbing.notices import notify
from analysis.wordle.playing.chat.layouts import TYPED, recognise
from analysis.wordle.playing.chat.messages import Message, messages_in, plain_lines
from analysis.words.importing import limits
from analysis.words.importing.decoding import EIGHT_BIT, encoding_of, looks_like_html
from analysis.words.importing.unpacking import ZIP, refusing_damage, without_packaging

Source = str | os.PathLike[str] | IO[bytes] | IO[str]

MAX_BYTES = 50_000_000
OTHER_APPS = (
    "For any other app, give `wordle.read_chat` a DataFrame with the columns `player` and `text`."
)
_WHAT_IS_READ = (
    "Use WhatsApp's export, Telegram's export of one chat as JSON, or messages that are copied "
    "from either or from Discord."
)
_WHAT = "The chat's text"
_JSON = re.compile(r'[\ufeff\s]*(?:\[\s*)?\{\s*"')
_CHAT_FILE = re.compile(r"whatsapp|_chat\.txt|result\.json|messages\.html", re.IGNORECASE)
_SAMPLE_BYTES = 20_000
_MOST_SAMPLED = 200


def messages_of(chat: str | pd.DataFrame) -> list[Message]:
    """Split a chat's text, or a table with `player` and `text`, into messages."""
    if isinstance(chat, pd.DataFrame):
        return _table_messages(chat)
    limits.check_size(len(chat), MAX_BYTES, _WHAT)
    if looks_like_html(chat):
        raise InputError(
            "This is a web page (HTML), in which the senders cannot be told. If it is Telegram's "
            "export, export the chat again and choose JSON as the format.",
            in_code=OTHER_APPS,
        )
    return _telegram_messages(chat) if _JSON.match(chat) else messages_in(chat)


def chat_text(source: Source) -> str:
    """Read the text of a chat's file, or of the chat in a zip."""
    if isinstance(source, str) and "\n" in source:
        raise argument_error("source", "is a path or an open file. Wrap text in io.StringIO.")
    if isinstance(source, str | os.PathLike):
        with Path(source).expanduser().open("rb") as file:
            return chat_text(file)
    if not hasattr(source, "read"):
        raise argument_error(
            "source", f"must be a path, an open file or a DataFrame, not {source!r:.60}."
        )
    data = source.read(len(ZIP))
    if data == ZIP:
        with refusing_damage():  # Only the chat is read, and none of the pictures beside it.
            archive = zipfile.ZipFile(source)  # type: ignore[arg-type]
            data = limits.read_within(archive.open(_chat_in(archive)), MAX_BYTES, _WHAT)
    else:
        data += limits.read_within(source, MAX_BYTES, _WHAT)
    if isinstance(data, str):
        return data
    encoding = encoding_of(data)
    if encoding is None or encoding in EIGHT_BIT:
        raise InputError(
            "The file is not Unicode text, so it cannot hold the tiles. Use the chat as the app "
            "exported it, or save it as UTF-8."
        )
    return str(data, encoding)


def _chat_in(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    """Choose the file that opens like a chat. An attachment can be larger, and have any name."""

    def rank(member: zipfile.ZipInfo) -> tuple[bool, int]:
        return bool(_CHAT_FILE.search(member.filename)), member.file_size

    def is_chat(member: zipfile.ZipInfo) -> bool:
        with archive.open(member) as file:
            sample = file.read(_SAMPLE_BYTES).decode(errors="replace")
        layout, _ = recognise(plain_lines(sample))
        return layout not in (None, TYPED) or '"from_id"' in sample

    members = map(archive.getinfo, without_packaging(archive.namelist()))
    texts = [x for x in members if x.filename.lower().endswith((".txt", ".json", ".html"))]
    if not texts:
        raise InputError("The zip file has no chat in it. Export the chat again.")
    texts.sort(key=rank, reverse=True)
    chats = [*filter(is_chat, texts[:_MOST_SAMPLED])]
    if len(chats) > 1:
        notify(
            f"The zip file has {len(chats)} chats, and only {chats[0].filename!r:.80} was read. "
            "To read another, unpack the zip."
        )
    return (chats or texts)[0]


def _table_messages(table: pd.DataFrame) -> list[Message]:
    if any([*table.columns].count(name) != 1 for name in ("player", "text")):
        columns = f"{[*table.columns]!r:.100}"
        raise argument_error(
            "source", f"needs one column `player` and one `text`, but has {columns}. Rename them."
        )
    players = [_cell(value).strip() or None for value in table["player"].tolist()]
    texts = [*map(_cell, table["text"].tolist())]
    limits.check_size(sum(map(len, texts)), MAX_BYTES, _WHAT)
    rows = enumerate(zip(players, texts), 1)
    return [Message(player, plain_lines(text), number, "Row") for number, (player, text) in rows]


def _cell(value: Any) -> str:
    if not pd.api.types.is_scalar(value):
        raise argument_error(
            "source", f"must have text in `player` and `text`, not {value!r:.60}. Take it out."
        )
    return "" if pd.isna(value) else str(value)


def _telegram_messages(text: str) -> list[Message]:
    try:
        export = json.loads(text.lstrip("\ufeff"))["messages"]
        names = _member_names(export)
        if export and not names:
            raise LookupError
        return [
            Message(_author(each, names), plain_lines(_joined(each["text"])), number, "Message")
            for number, each in enumerate(export, 1)
            if "text" in each
        ]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError(
            f"This is JSON, but not a whole Telegram export of one chat. {_WHAT_IS_READ}",
            in_code=OTHER_APPS,
        ) from None


def _member_names(export: list[Any]) -> dict[object, str]:
    """Name each member, by their id. Namesakes become "Alex" and "Alex (2)"."""
    latest = {
        each.get("from_id") or each["from"]: each.get("from") or each["from_id"]
        for each in export
        if each.get("from") or each.get("from_id")
    }
    seen: Counter[str] = Counter()
    names = {}
    for member, name in latest.items():
        seen[name] += 1
        names[member] = str(name) if seen[name] == 1 else f"{name} ({seen[name]})"
    return names


def _author(message: dict[str, Any], names: dict[object, str]) -> str | None:
    if "forwarded_from" in message:
        original = message["forwarded_from"]  # It is null for an account that has been deleted.
        return names.get(message.get("forwarded_from_id"), original and str(original))
    return names.get(message.get("from_id") or message.get("from"))


def _joined(text: str | Iterable[Any]) -> str:
    if isinstance(text, str):
        return text
    return "".join(map(_part_text, text))


def _part_text(part: Any) -> str:
    if isinstance(part, str):
        return part
    text: str = part["text"]
    is_quotation = part.get("type") == "blockquote"
    return re.sub("(?m)^", "> ", text) + "\n" if is_quotation else text
