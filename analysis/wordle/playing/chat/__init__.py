"""Reading share texts and chats. docs/chats.md has the rules."""

from analysis.wordle.playing.chat.results import Chat, read_chat

__all__ = ["Chat", "read_chat"]
