"""Starting JupyterLab on a working helper. The user's own Jupyter settings are left as they are."""

import os
import pkgutil
import re
import sys
from collections.abc import Sequence
from importlib.metadata import packages_distributions
from pathlib import Path

from analysis.plumbing import folders, shipped
from analysis.plumbing.errors import InputError

HERE = Path(__file__).parent


def trust_shipped(notebooks: Path, store: Path) -> list[Path]:
    """Sign those that are unchanged. In any other, a reload hides a widget until it is rerun."""
    import nbformat.sign

    unchanged = list(filter(shipped.is_as_released, sorted(notebooks.glob("*.ipynb"))))
    store.mkdir(parents=True, exist_ok=True)
    notary = nbformat.sign.NotebookNotary(data_dir=str(store))
    for path in unchanged:
        notary.sign(nbformat.read(path, as_version=4))
    notary.store.close()
    return unchanged


def check_nothing_is_in_the_way(notebooks: Path) -> None:
    """Python looks beside a notebook first, so a script there can stand in for a package."""
    own = {module.name for module in pkgutil.iter_modules([str(notebooks.resolve())])}
    taken = {"analysis", *sys.stdlib_module_names, *packages_distributions()} if own else set()
    if clashes := own & taken:
        paths = (x for x in sorted(notebooks.iterdir()) if x.name.partition(".")[0] in clashes)
        named = ", ".join(str(path) for path in paths if path.suffix != ".ipynb")
        raise InputError(
            f"{named} would be run in place of the Python package of that name. "
            "Rename it or move it, and start again."
        )


def compile_the_advice() -> None:
    """Now, so that the first row of a game does not wait for the compiler."""
    from analysis.wordle.solvers.advice import warm_up

    print("Getting the solver ready. The first time, that takes ten seconds.", flush=True)
    warm_up()


def command(notebooks: Path, options: Sequence[str] = ()) -> list[str]:
    """Signs the notebooks, and gives the command line that opens them, with the user's options."""
    # A start folder in the user's Jupyter settings would not hold the notebooks.
    names = "ServerApp.root_dir", "ServerApp.preferred_dir", "FileContentsManager.preferred_dir"
    chosen = any(re.match(r"--(notebook-dir|.*(root|preferred)_dir)", x) for x in options)
    start = [] if chosen else [f"--{name}={notebooks.resolve()}" for name in names]
    trust_shipped(notebooks, store := folders.saved_games() / "trust")
    return [
        *(sys.executable, "-P", "-m", "jupyterlab", str(notebooks.resolve() / "00-start.ipynb")),
        f"--NotebookNotary.data_dir={store}",
        f"--LabApp.app_settings_dir={HERE / 'settings'}",
        f"--LabApp.extra_labextensions_path={HERE / 'extensions'}",
        *["--allow-root"] * (hasattr(os, "geteuid") and os.geteuid() == 0),
        *start,
        *options,
    ]
