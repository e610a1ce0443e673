"""Running a notebook in this process, with the changes that a reader would make."""

import ast
import io
import json
import re
import warnings
from contextlib import redirect_stdout
from dataclasses import dataclass, field

import matplotlib.pyplot as plt

from tests.support import ROOT


@dataclass
class Run:
    names: dict = field(default_factory=dict)
    printed: list = field(default_factory=list)
    """What each cell printed."""
    warned: list = field(default_factory=list)
    charts: list = field(default_factory=list)
    """The title and caption of each chart."""

    shown: list = field(default_factory=list)
    """The value of each cell that ends in one, such as a table."""

    def __getitem__(self, name):
        return self.names[name]

    @property
    def text(self):
        return "".join(self.printed)

    def cell(self, source):
        """Run one more cell, and give what it prints. Its charts are drawn and then closed."""
        with warnings.catch_warnings(record=True) as caught, redirect_stdout(io.StringIO()) as out:
            warnings.simplefilter("always")
            # Old ipywidgets and matplotlib call what their dependencies have since deprecated.
            warnings.filterwarnings("ignore", "", DeprecationWarning, "traitlets|matplotlib")
            self._execute(re.sub("(?m)^%.*", "", source).replace("plt.show()", "pass"))
            for number in plt.get_fignums():
                figure = plt.figure(number)
                figure.canvas.draw()
                self.charts.append(
                    " ".join([*figure.axes[0].get_title().split(), *figure.get_supxlabel().split()])
                )
            plt.close("all")
        self.warned += [str(each.message) for each in caught]
        self.printed.append(out.getvalue())
        return self.printed[-1]

    def _execute(self, source):
        code = ast.parse(source)
        ends_in_a_value = code.body and isinstance(code.body[-1], ast.Expr)
        last = code.body.pop() if ends_in_a_value else None
        exec(compile(code, "<cell>", "exec"), self.names)
        if last and (value := eval(ast.unparse(last), self.names)) is not None:
            self.shown.append(value)


def path_of(number):
    (path,) = (ROOT / "notebooks").glob(f"{number}-*.ipynb")
    return path


def code_cells(number):
    cells = json.loads(path_of(number).read_text(encoding="utf-8"))["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def run_notebook(number, changes=()):
    """Run every cell, after replacing each text in `changes`, which must stand in one cell."""
    cells = code_cells(number)
    for old, new in dict(changes).items():
        assert sum(old in cell for cell in cells) == 1, old
        cells = [cell.replace(old, new) for cell in cells]
    plt.switch_backend("agg")
    run = Run()
    for cell in cells:
        run.cell(cell)
    return run
