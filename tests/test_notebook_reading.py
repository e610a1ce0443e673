"""Each exercise has room for an answer, a check of it, and a solution that passes the check."""

import json
import re

import pytest

from tests.notebooks import code_cells, run_notebook
from tests.support import ROOT

CELLS = {
    path.name[:2]: [
        (cell["cell_type"], "".join(cell["source"]))
        for cell in json.loads(path.read_bytes())["cells"]
    ]
    for path in sorted(ROOT.glob("notebooks/*.ipynb"))
    if b"## Exercises" in path.read_bytes()
}


def solutions(number):
    kind, last = CELLS[number][-1]
    assert (kind, last.partition("\n")[0]) == ("markdown", "## Solutions")
    return re.findall("```python\n(.*?)```", last, re.DOTALL)


@pytest.mark.parametrize("number", CELLS)
def test_an_exercise_is_followed_by_an_empty_cell_and_a_check(number):
    cells = CELLS[number]
    places = [at for at, (_, source) in enumerate(cells) if re.match(r"\*\*\d\.\*\*", source)]
    assert len(places) == len(solutions(number)) > 0
    for at in places:
        assert cells[at + 1] == ("code", "")
        assert cells[at + 2][1].startswith("check(")


@pytest.mark.slow
@pytest.mark.parametrize("number", CELLS)
def test_a_check_waits_for_an_answer_and_accepts_only_a_right_one(number):
    run = run_notebook(number)
    checks = [cell for cell in code_cells(number) if cell.startswith("check(")]
    for check, solution in zip(checks, solutions(number), strict=True):
        assert run.cell(check).startswith("Define ")
        run.cell(solution)
        assert {line[-9:] for line in run.cell(check).splitlines()} == {"is right."}
    run.cell("my_wrong = 'wrong'")
    assert "not right yet" in run.cell("check('my_wrong', 1)")
