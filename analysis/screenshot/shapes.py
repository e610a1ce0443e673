"""The capitals that a screenshot's letters are compared with, so that no device's font matters.

Latin and Cyrillic ones are drawn here as SVG paths along the centre of each stroke, 100 high, with
a path for each form that is common on tiles. Any other letter is DejaVu Sans's outline.
"""

import unicodedata
from collections.abc import Iterable

from analysis.words import shout

_BOWL = "C0-16 {w}-16 {w} 50C{w} 116 0 116 0 50Z"
_O = "M0 50" + _BOWL.format(w=84)
_C = "M76 24C66-12 0-14 0 50C0 114 66 112 76 74"
_OPEN_C = "M70 7C36-12 0 6 0 50C0 94 36 112 70 93"
_P = "M0 100V0H34C76 0 76 58 34 58H0"
_R = "M0 100V0H34C74 0 74 54 34 54H0"
_SOFT_SIGN = "M0 0V100H34C76 100 76 42 34 42H0"
_STROKES: dict[str, tuple[int, list[str]]] = {
    "A": (80, ["M0 100L38 0H42L80 100M14 68H66", "M0 100L35 0H45L80 100M11 77H69"]),
    "B": (64, ["M0 48H36C74 48 74 100 36 100H0V0H32C68 0 68 48 32 48"]),
    "C": (76, [_C, _OPEN_C]),
    "D": (74, ["M0 0H28C90 0 90 100 28 100H0Z"]),
    "E": (58, ["M58 0H0V100H58M0 49H52", "M66 22V0H-12M0 0V100M-12 100H68V76M0 49H38M38 38V60"]),
    "F": (56, ["M56 0H0V100M0 50H50", "M66 22V0H-12M0 0V100M-12 100H20M0 50H38M38 39V61"]),
    "G": (
        80,
        [
            "M76 22C64-12 0-12 0 50C0 108 56 106 78 86V56H48",
            "M72 8C38-12 0 6 0 50C0 98 42 108 76 94V54H48",
            "M76 22C64-12 0-12 0 50C0 114 74 114 78 56H48M78 56V100",
            "M78 14C50-12 0-6 0 50C0 106 52 110 78 88V56",
            "M74 18C56-12 0-8 0 50C0 116 84 116 84 54H48",
        ],
    ),
    "H": (
        70,
        [
            "M0 0V100M70 0V100M0 49H70",
            "M0 0V100M66 0V100M0 49H66M-12 0H12M54 0H78M-12 100H12M54 100H78",
        ],
    ),
    "I": (0, ["M0 0V100", "M0 0V100M-18 0H18M-18 100H18"]),
    "J": (
        50,
        [
            "M50 0V70C50 110 0 110 0 74",
            "M26 0V78Q26 102 0 100",
            "M20 0V100Q20 126 0 124",
            "M14 0H50V70C50 104 16 106 0 88",
        ],
    ),
    "K": (70, ["M0 0V100M66 0L2 64M28 42L70 100", "M0 0V100M64 0L18 49L68 100M0 49H18"]),
    "L": (56, ["M0 0V100H56", "M0 0V100M-12 0H16M-12 100H64V74"]),
    "M": (92, ["M0 100V0H8L46 100L84 0H92V100", "M0 100V0H4L44 70L84 0H88V100"]),
    "N": (70, ["M0 100V0H3L67 100H70V0"]),
    "O": (84, [_O]),
    "P": (64, [_P]),
    "Q": (84, [f"{_O}M54 72L86 104", f"{_O}M52 100L76 120", f"{_O}M42 100Q50 124 82 120"]),
    "R": (68, [f"{_R}M36 54L68 100", f"{_R}M34 54Q62 54 62 78L65 100"]),
    "S": (
        64,
        [
            "M62 22C56-8 2-6 2 26C2 56 64 42 64 74C64 108 4 108 0 74",
            "M56 6C30-6 2 2 2 26C2 54 60 46 60 74C60 100 26 106 0 92",
        ],
    ),
    "T": (76, ["M0 0H76M38 0V100", "M0 26V0H80V26M40 0V100M22 100H58"]),
    "U": (70, ["M0 0V62C0 113 70 113 70 62V0"]),
    "V": (76, ["M0 0L36 100H40L76 0"]),
    "W": (120, ["M0 0L28 100H32L58 0H62L88 100H92L120 0", "M0 0L24 100H28L56 28L84 100H88L112 0"]),
    "X": (72, ["M2 0L72 100M70 0L0 100"]),
    "Y": (74, ["M0 0L37 58L74 0M37 58V100"]),
    "Z": (66, ["M2 0H64V4L0 96V100H66"]),
    "Ł": (60, ["M4 0V100H60M-8 64L32 38"]),
    "Ø": (84, [f"{_O}M78-4L6 104"]),
    "ß": (
        70,
        [
            "M0 100V26C0-8 54-8 54 20C54 38 34 36 34 48C34 60 66 62 66 82C66 102 40 104 28 96",
            "M0 100V32C0-4 44-4 66 8L38 44C84 44 84 114 28 97",
            "M0 100V26C0-8 56-8 56 22Q56 42 32 44C78 44 76 108 28 99",
        ],
    ),
    "ʼ": (10, ["M10 0V16L2 40"]),
    "Б": (64, ["M58 0H0V100H34C76 100 76 42 34 42H0"]),
    "Г": (56, ["M56 0H0V100"]),
    "Ґ": (56, ["M56-20V0H0V100"]),
    "Д": (
        90,
        [
            "M0 122V100H90V122M76 100V0H26C26 50 24 80 10 100",
            "M0 120V100H90V120M10 100L45 0L80 100",
        ],
    ),
    "Є": (76, [f"{_C}M0 49H46", f"{_OPEN_C}M0 49H52"]),
    "Ж": (
        116,
        [
            "M58 0V100M4 0L40 49L0 100M112 0L76 49L116 100M40 49H76",
            "M54 0V100M2 0L48 49L0 100M106 0L60 49L108 100",
            "M54 0V100M2 0C26 0 18 48 44 48H64C90 48 82 0 106 0"
            "M44 48Q24 48 0 100M64 48Q84 48 108 100",
        ],
    ),
    "З": (
        62,
        [
            "M2 20C8-8 58-6 58 24C58 42 42 48 24 48C76 46 72 100 32 100Q4 100 0 76",
            "M2 8C26-6 58 0 58 24C58 42 42 48 20 48C76 46 72 100 28 100Q12 100 0 94",
        ],
    ),
    "И": (70, ["M0 0V100H3L67 0H70V100"]),
    "К": (62, ["M0 0V100M0 48C44 48 28 0 58 0M10 48Q36 48 62 100"]),
    "Л": (76, ["M76 100V0H24C24 70 22 102 0 100", "M0 100L38 0H42L80 100"]),
    "П": (70, ["M0 100V0H70V100"]),
    "У": (74, ["M0 0L40 70M74 0L40 80Q32 104 10 99"]),
    "Ф": (100, ["M50 0V100M50 14C-17 12-17 86 50 84C117 86 117 12 50 14"]),
    "Ц": (82, ["M0 0V100H82V122M68 0V100"]),
    "Ч": (66, ["M0 0V32C0 66 40 64 66 54M66 0V100"]),
    "Ш": (104, ["M0 0V100H104V0M52 0V100"]),
    "Щ": (118, ["M0 0V100H118V122M52 0V100M104 0V100"]),
    "Ъ": (88, ["M0 0H26V100H58C98 100 98 42 58 42H26"]),
    "Ы": (94, ["M0 0V100H30C70 100 70 42 30 42H0M94 0V100"]),
    "Ь": (64, [_SOFT_SIGN]),
    "Э": (
        76,
        [
            "M0 24C10-12 76-14 76 50C76 114 10 112 0 74M76 49H30",
            "M0 7C34-12 70 6 70 50C70 94 34 112 0 93M70 49H18",
        ],
    ),
    "Ю": (112, ["M0 0V100M0 49H34M34 50C34-16 112-16 112 50C112 116 34 116 34 50Z"]),
    "Я": (68, ["M68 100V0H34C-6 0-6 56 34 56H68M32 56L0 100"]),
}
"""Each capital's width, and its forms."""
_LOOK_ALIKES = dict(zip("АВЕКМНОРСТХІЈЅΑΒΕΖΗΙΚΜΝΟΡΤΥΧΓΠΦ", "ABEKMHOPCTXIJSABEZHIKMNOPTYXГПФ"))
_ACCENTS = {
    "\u0300": "m-8-38l14 10",
    "\u0301": "m8-38l-14 10",
    "\u0302": "m-16-27l16-13l16 13",
    "\u0303": "m-20-30q10-12 20-4t20-4",
    "\u0304": "m-18-32h36",
    "\u0306": "m-18-40q18 22 36 0",
    "\u0307": "m0-33v1",
    "\u0308": "m-18-33v1m36 0v-1",
    "\u030a": "m0-46a10 10 0 1 0 1 0",
    "\u030b": "m-4-38l-10 10m38-10l-10 10",
    "\u030c": "m-16-40l16 13l16-13",
    "\u0326": "m2 126l-4 8",
    "\u0327": "m2 104q18 24-10 26",
    "\u0328": "m28 104q-16 26 8 24",
}
"""Each starts from the middle of the capital's top edge."""


def shapes_of(letters: Iterable[str]) -> dict[str, list[str]]:
    """Give the paths of each lower-case letter's capital. An outline's path starts with "F"."""
    return {letter: _strokes(shout(letter)) or _outlines(shout(letter)) for letter in letters}


def _strokes(capital: str) -> list[str]:
    parts = unicodedata.normalize("NFD", "I" if capital == "ı" else capital)
    base = parts[0]
    accents = parts[1:]
    drawn = [_STROKES[x] for x in (base, _LOOK_ALIKES.get(base)) if x in _STROKES]
    if not set(accents) <= _ACCENTS.keys():
        return []
    return [
        path + "".join(f"M{width // 2} 0{_ACCENTS[accent]}" for accent in accents)
        for width, paths in drawn
        for path in paths
    ]


def _outlines(capital: str) -> list[str]:
    """DejaVu Sans comes with matplotlib. A letter that it lacks has no outline."""
    from matplotlib.font_manager import FontProperties, findfont, get_font
    from matplotlib.textpath import TextPath

    def outline(font: FontProperties) -> str:
        commands = {1: "M", 2: "L", 3: "Q", 4: "C"}
        segments = TextPath((0, 0), capital, 137, font).iter_segments(simplify=False)
        return "F" + "".join(
            commands[int(code)]
            + " ".join(f"{x:.0f} {100 - y:.0f}" for x, y in points.reshape(-1, 2))
            for points, code in segments
            if code in commands
        )

    fonts = [FontProperties(family=["DejaVu Sans"], weight=x) for x in ("normal", "bold")]
    return [outline(x) for x in fonts if get_font(findfont(x)).get_char_index(ord(capital))]
