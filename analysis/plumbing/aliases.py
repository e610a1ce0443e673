"""Short names for modules, which released programs use: they leave out one folder.

For example, `analysis.errors` stands for `analysis.plumbing.errors`. Both names give the same
module object, so that there is only one copy of each class.
"""

import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from pkgutil import iter_modules
from types import ModuleType

_FULL_NAMES: dict[str, str] = {}
"""For each short name, the full name that it stands for."""


def keep_short_names(folder: str, attributes: str) -> None:
    """Let every module in the subpackage `folder` also be imported from the package above it.

    The modules named in `attributes` become attributes of that package at once, with no import.
    """
    package = sys.modules[folder.rpartition(".")[0]]
    own = {module.name for module in iter_modules(package.__path__)}
    for module in iter_modules(import_module(folder).__path__):
        if module.name not in own:
            _FULL_NAMES.setdefault(f"{package.__name__}.{module.name}", f"{folder}.{module.name}")
    for name in attributes.split():
        imported = import_module(f"{folder}.{name}")
        sys.modules[f"{package.__name__}.{name}"] = imported
        if "." not in name and not hasattr(package, name):  # `wordle.review` is the function.
            setattr(package, name, imported)


def _full_name(name: str) -> str | None:
    """Return what a short name stands for, also inside a subpackage; or None for any other name."""
    if name in _FULL_NAMES:
        return _FULL_NAMES[name]
    package, _, last = name.rpartition(".")
    return f"{_FULL_NAMES[package]}.{last}" if package in _FULL_NAMES else None


class _ShortNames(MetaPathFinder, Loader):
    """The import hook that answers a short name with the module of the full name."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        full_name = _full_name(name)
        return ModuleSpec(name, self) if full_name and find_spec(full_name) else None

    def exec_module(self, module: ModuleType) -> None:
        """An import returns whatever is in `sys.modules` once this has run."""
        full_name = _full_name(module.__name__)
        assert full_name
        sys.modules[module.__name__] = import_module(full_name)


sys.meta_path.insert(0, _ShortNames())
