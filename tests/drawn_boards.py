"""Screenshots of games, drawn here in many fonts, sizes and themes."""

import base64
import io
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import matplotlib
from PIL import Image, ImageDraw, ImageFont

from analysis import wordle
from analysis.words import shout

_BUNDLED = Path(matplotlib.get_data_path()) / "fonts/ttf"
FONTS = [
    str(_BUNDLED / name)
    for name in ("DejaVuSans-Bold.ttf", "DejaVuSans.ttf", "DejaVuSansMono-Bold.ttf")
]
LATIN_FONTS = [*FONTS, str(_BUNDLED / "cmss10.ttf"), "Pillow's own"]
SERIF = str(_BUNDLED / "DejaVuSerif-Bold.ttf")


@dataclass(frozen=True)
class Theme:
    page: str
    outline: str
    text: str
    tiles: tuple
    """The colours of right place, wrong place and absent."""
    inks: tuple = ("#fff", "#fff", "#fff")
    radius: float = 0
    empty: str = ""
    """An empty tile's colour, if it is not the page's."""


THEMES = {
    "light": Theme("#fff", "#d3d6da", "#000", ("#6aaa64", "#c9b458", "#787c7e")),
    "dark": Theme("#121213", "#3a3a3c", "#fff", ("#538d4e", "#b59f3b", "#3a3a3c")),
    "contrast": Theme("#fff", "#d3d6da", "#000", ("#f5793a", "#85c0f9", "#787c7e")),
    "dark contrast": Theme(
        "#121213", "#3a3a3c", "#fff", ("#f5793a", "#85c0f9", "#3a3a3c"), ("#000", "#000", "#fff")
    ),
    "5bukv": Theme(
        "#1c1c1e", "#ffdd2d", "#fff", ("#ffdd2d", "#fff", "#5f5f5f"), ("#000", "#000", "#fff"), 0.1
    ),
    "slate": Theme("#0f172a", "#475569", "#fff", ("#22c55e", "#eab308", "#334155"), radius=0.08),
    "pastel": Theme(
        "#fff", "#e9ecf3", "#333", ("#79b851", "#f3c237", "#a4aec4"), radius=0.12, empty="#f0f2f7"
    ),
}


@cache
def _font(path, size):
    return ImageFont.truetype(path, size) if Path(path).exists() else ImageFont.load_default(size)


def rows_of(guesses, answer):
    return [(guess, wordle.feedback(guess, answer)) for guess in guesses]


def draw(
    rows,
    theme="light",
    font=FONTS[0],
    tile=62,
    *,
    typed="",
    keyboard=(),
    popup=None,
    turns=6,
    length=5,
    boards=1,
):
    """Draw a game. `popup` is the row that one lies over, and how many tiles wide it is."""
    look = THEMES[theme]
    length = len(rows[0][0]) if rows else length
    size = 2 * tile  # Drawn large and then reduced, to smooth the edges.
    pitch = size + max(4, size // 12)
    margin = size if keyboard else size // 5
    top = 2 * size if keyboard else margin
    width = boards * (length * pitch + margin) + margin
    height = top + turns * pitch + (4 * size if keyboard else margin)
    image = Image.new("RGB", (width, height), look.page)
    pen = ImageDraw.Draw(image)

    def box(x, y, w, h, fill, text, ink, scale=0.52, outline=None):
        pen.rounded_rectangle(
            (x, y, x + w - 1, y + h - 1), look.radius * size, fill, outline, size // 30
        )
        pen.text((x + w / 2, y + h / 2), text, ink, _font(font, int(scale * size)), anchor="mm")

    for board in range(boards):
        for row in range(turns):
            guess, colours = rows[row] if row < len(rows) else (typed * (row == len(rows)), "")
            for at in range(length):
                x = margin + board * (length * pitch + margin) + at * pitch
                place = x, top + row * pitch, size, size
                letter = shout(guess[at : at + 1])
                if colours:
                    kind = "GY-".index(colours[at])
                    box(*place, look.tiles[kind], letter, look.inks[kind])
                else:
                    box(*place, look.empty or look.page, letter, look.text, outline=look.outline)
    if keyboard:
        box(0, 0, width, size, look.page, "WORDLE", look.text)
    key = (width - size // 4) // 12
    for row, keys in enumerate(keyboard[:3]):
        for at, letter in enumerate(keys):
            x = (width - key * len(keys)) // 2 + at * key
            y = top + turns * pitch + size // 2 + row * size
            box(
                x,
                y,
                key - size // 10,
                0.88 * size,
                look.tiles[at % 5 // 2],
                shout(letter),
                "#fff",
                0.3,
            )
    if popup:
        row, tiles = popup
        place = (width - tiles * pitch) / 2, top + (row + 0.08) * pitch, tiles * pitch, 0.7 * size
        box(*place, look.text, "Splendid", look.page, 0.24)
    return image.reduce(2)


def as_file(image, quality=None):
    """Give a PNG's bytes, or a JPEG's of this quality."""
    file = io.BytesIO()
    image.save(file, "JPEG" if quality else "PNG", quality=quality or 0, compress_level=1)
    return file.getvalue()


GAME = rows_of(["crane", "sloth", "right"], "fight")
COVERED = as_file(draw(GAME, popup=(0, 1.6)))
RUSSIAN = as_file(draw(rows_of(["океан", "слива"], "книга"), "5bukv"))
GIVE = """([type, base64]) => {
    const bytes = Uint8Array.from(atob(base64), (x) => x.charCodeAt(0));
    const data = new DataTransfer();
    data.items.add(new File([bytes], "a.png", { type: "image/png" }));
    const event = new Event(type, { bubbles: true, cancelable: true });
    document.querySelector("[data-entry]").dispatchEvent(
        Object.assign(event, { clipboardData: data, dataTransfer: data }));
}"""


def give(page, content, way="choose"):
    """Hand a helper a picture: "choose", "paste" or "drop" it."""
    if way == "choose":
        file = {"name": "a.png", "mimeType": "image/png", "buffer": content}
        page.locator("[type=file][accept^=image]").set_input_files(file)
    else:
        page.evaluate(GIVE, [way, base64.b64encode(content).decode()])
