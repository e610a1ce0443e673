"""The screenshot reader alone, in a blank page."""

import base64
from typing import Any

from analysis import LANGUAGES, Language, screenshot, wordle

_READ = """async ([code, palette, base64]) => {
  const { kit, words } = games[code];
  const { readFile } = await import(`data:text/javascript,${encodeURIComponent(kit.start)}`);
  const file = new Blob([Uint8Array.from(atob(base64), (x) => x.charCodeAt(0))]);
  return readFile(file, kit, words, palette);
}"""


class PicturePage:
    def __init__(self, page: Any) -> None:
        self.page = page
        self._loaded: set[tuple[str, int]] = set()
        page.evaluate("window.games = {}")

    def load(self, language: Language, length: int = 5) -> str:
        """Give the page a game, once. Returns the name that it is under."""
        name = f"{language.code} {length}"
        if (language.code, length) not in self._loaded:
            self._loaded.add((language.code, length))
            kit = screenshot.kit_for(language, LANGUAGES.values())
            words = " ".join(wordle.vocabulary(language, length).words)
            give = "([name, kit, words]) => { games[name] = { kit, words: words.split(' ') } }"
            self.page.evaluate(give, [name, kit, words])
        return name

    def read(
        self,
        picture: bytes,
        language: str | Language = "en",
        length: int = 5,
        palette: str = "standard",
    ) -> dict[str, Any]:
        name = self.load(LANGUAGES[language] if isinstance(language, str) else language, length)
        return dict(self.page.evaluate(_READ, [name, palette, base64.b64encode(picture).decode()]))


def verdict(reading: dict[str, Any], truth: list[tuple[str, str]]) -> str:
    """Judge a reading as "right", "right, with a doubt", "wrong, marked", "refused" or "WRONG"."""
    if "problem" in reading:
        return "refused" if truth else "right"
    rows = reading["rows"]
    is_marked = [bool(row["doubts"] or row["unsure"]) for row in rows]
    read = [(row["guess"], row["colours"]) for row in rows]
    if read == truth:
        return "right, with a doubt" if any(is_marked) else "right"
    if len(read) < len(truth):
        return "wrong, marked" if reading["mayLackRows"] else "WRONG"
    wrong = (at for at, row in enumerate(read) if at >= len(truth) or row != truth[at])
    return "wrong, marked" if all(is_marked[at] for at in wrong) else "WRONG"
