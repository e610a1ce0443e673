"""Advice for a caller who cannot pass the argument of `read_words` that would settle a matter."""

from analysis.plumbing.errors import InputError

_ONE_A_LINE = "Save the list with one word on each line, and nothing else."
_MENDS = {
    "encoding": "Saving it as UTF-8 (in Excel, CSV UTF-8) should do.",
    "decimal": "Write the counts as plain whole numbers, or leave them out.",
    "sheet": "Save each list as a file of its own.",
    "delimiter": _ONE_A_LINE,
    "word_column": _ONE_A_LINE,
    "count_column": _ONE_A_LINE,
}


def in_terms_of_the_file(error: InputError) -> str:
    """Give the error's words for a player, followed by a change to the file that settles it."""
    return f"{error.for_players} {_MENDS.get(error.option or '', '')}".strip()
