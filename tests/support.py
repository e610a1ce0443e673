"""Shared reference files, and strategies for small word lists."""

import io
import os
import traceback
from functools import cache
from pathlib import Path

import pytest
from hypothesis import strategies as st

import analysis
from analysis import read_words

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"


def unavailable(reason):
    """Skip, except in CI, where everything must run."""
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)


def shared(name):
    """Other people's files measure the product, and so cannot be in the repository."""
    if not (SHARED / "cases/tidyverse-pipelines.json").is_file():  # Any folder may have that name.
        pytest.skip("it needs the reference files in ../shared")
    path = SHARED / name
    if not path.exists():
        unavailable(f"../shared lacks the reference file {name}")
    return path


@cache
def shared_words(name):
    return analysis.read_words(shared(f"data/{name}.txt"))


def any_words(name):
    return analysis.load_words(name) if name in analysis.list_names() else shared_words(name)


def result_or_our_error(function, *arguments):
    """The result, or None after a ValueError from one of the package's own `raise` lines."""
    try:
        return function(*arguments)
    except ValueError as error:
        origin = traceback.extract_tb(error.__traceback__)[-1]
        if "analysis" in Path(origin.filename).parts and origin.line.startswith("raise "):
            return None
        raise


def words_of(length, alphabet="abc"):
    return st.text(alphabet, min_size=length, max_size=length)


def word_lists(lengths=(1, 5), alphabet="abc", sizes=(1, 12)):
    """Different words of one length."""
    return st.integers(*lengths).flatmap(
        lambda n: st.lists(words_of(n, alphabet), min_size=sizes[0], max_size=sizes[1], unique=True)
    )


def read(content, name="words.txt", **options):
    file = io.BytesIO(content.encode() if isinstance(content, str) else content)
    file.name = name
    return read_words(file, **options).values.tolist()
