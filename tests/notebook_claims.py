"""Checking a notebook's text against its results, in the Jupyter kernel that nbval has just used.

`tests/claims/NN.py` has the asserts for notebook NN, in terms of that notebook's own names. If the
lists or the code change, they fail until the text is mended. The exercises' solutions are run
first, each as a cell of its own, and each must show something.
"""

import re

import nbformat
from nbval.plugin import IPyNbCell

from tests.support import ROOT

IS_STATED = """
def is_stated(exercise, value):
    as_whole_words = rf"(?<!\\w){re.escape(value.strip())}(?!\\w)"
    return re.search(as_whole_words, ANSWERS[exercise - 1], re.IGNORECASE)
"""

PASTE_THE_SOLUTIONS = """
from IPython.utils.capture import capture_output

for _number, _solution in enumerate(SOLUTIONS, 1):
    with capture_output() as _shown:
        get_ipython().run_cell(_solution).raise_error()
    assert _shown.stdout or _shown.outputs, f"Solution {_number} shows nothing when it is pasted."
"""


def exercises_in(notebook):
    """Give each folded answer, and the code of its solution."""
    text = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    return re.findall(r"</summary>\s*(.*?)\s*```python\n(.*?)```\s*</details>", text, re.DOTALL)


def claims_of(file):
    """Give one more cell for nbval's `file` of a notebook, if its text claims anything."""
    path = ROOT / f"tests/claims/{file.path.name[:2]}.py"
    if not path.exists():
        return []
    exercises = exercises_in(nbformat.read(file.path, 4))
    answers = [answer for answer, _ in exercises]
    solutions = [solution for _, solution in exercises]
    given = f"import re\nANSWERS = {answers!r}\nSOLUTIONS = {solutions!r}"
    parts = given, IS_STATED, PASTE_THE_SOLUTIONS, path.read_text("utf-8")
    cell = nbformat.v4.new_code_cell("\n".join(parts))
    options = {"check": False, "check_exception": False, "skip": False}
    return [IPyNbCell.from_parent(file, name="claims", cell_num=0, cell=cell, options=options)]
