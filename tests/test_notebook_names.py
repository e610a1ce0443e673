"""A name in a notebook stands for one thing."""

import ast
import re
from collections import Counter

import pytest

from tests.notebooks import code_cells

NUMBERS = [f"{number:02}" for number in range(19)]


def statements_of(number):
    code = re.sub("(?m)^%.*", "", "\n".join(code_cells(number)))
    return ast.parse(code).body


def names_in(node, use):
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, use)}


def functions_among(statements):
    return [each.name for each in statements if isinstance(each, ast.FunctionDef)]


@pytest.mark.parametrize("number", NUMBERS)
def test_a_function_is_defined_once_and_its_name_is_given_to_nothing_else(number):
    statements = statements_of(number)
    functions = functions_among(statements)
    assert [name for name, times in Counter(functions).items() if times > 1] == []
    variables = set().union(*(names_in(each, ast.Store) for each in statements))
    assert variables & set(functions) == set()


@pytest.mark.parametrize("number", NUMBERS)
def test_no_function_has_the_name_of_a_package_call_that_the_notebook_uses(number):
    code = "\n".join(code_cells(number))
    calls = re.findall(r"\b(?:hangman|wordle|squares|nonsurdle|plots)\.(\w+)\(", code)
    assert set(functions_among(statements_of(number))) & set(calls) == set()
