import ast
import os
import subprocess
import sys

import pytest

from tests.support import ROOT


@pytest.mark.lengthy
def test_a_kernel_is_compiled_again_when_one_that_it_calls_changes(tmp_path):
    top = "from analysis.plumbing.compiled import kernel\n"
    (tmp_path / "outer.py").write_text(f"{top}from inner import g\n@kernel\ndef f(): return g()\n")

    def result_with(number):
        (tmp_path / "inner.py").write_text(f"{top}@kernel\ndef g(): return {number}\n")
        script = "from outer import f; print(f(), len(f.jitted.stats.cache_hits))"
        environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
        return subprocess.check_output([sys.executable, "-Bc", script], env=environment, text=True)

    assert [result_with(number).split() for number in (1, 1, 2)] == [
        ["1", "0"],
        ["1", "1"],
        ["2", "0"],
    ]


def test_kernels_use_only_what_the_cache_key_covers():
    paths = [p for p in ROOT.glob("analysis/**/*.py") if "\n@kernel" in p.read_text("utf-8")]
    assert len(paths) > 8
    for path in paths:
        assert "kernels" in str(path.relative_to(ROOT)) or path.name == "memo.py"
        tree, own = (
            ast.parse(path.read_text("utf-8")),
            ".".join(path.relative_to(ROOT).parent.parts),
        )
        outside = {
            alias.name
            for node in tree.body
            if isinstance(node, ast.ImportFrom) and node.module.startswith("analysis")
            if not node.module.startswith(
                (own, "analysis.plumbing.compiled", "analysis.plumbing.memo")
            )
            for alias in node.names
        }
        for function in tree.body:
            if "kernel" in map(ast.unparse, getattr(function, "decorator_list", ())):
                assert not outside & {getattr(node, "id", "") for node in ast.walk(function)}, path


@pytest.mark.lengthy
def test_a_damaged_cache_only_costs_time(tmp_path):
    code = "from analysis import wordle; wordle.rank_guesses(['ab', 'ba'], ['aa'])"
    environment = {**os.environ, "NUMBA_CACHE_DIR": str(tmp_path)}
    subprocess.run([sys.executable, "-c", code], env=environment, check=True, cwd=ROOT)
    indexes = list(tmp_path.rglob("*.nbi"))
    assert indexes
    for index in indexes:
        index.write_bytes(b"")
    subprocess.run([sys.executable, "-c", code], env=environment, check=True, cwd=ROOT)


@pytest.mark.lengthy
def test_a_full_disk_only_costs_time(tmp_path):
    pytest.importorskip("resource")
    code = (
        "import resource; from analysis import wordle;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (16, 16));"
        "wordle.rank_guesses(['ab', 'ba'], ['aa'])"
    )
    environment = {**os.environ, "NUMBA_CACHE_DIR": str(tmp_path), "PYTHONDONTWRITEBYTECODE": "1"}
    run = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True)
    assert run.returncode == 0, run.stderr
    assert not list(tmp_path.rglob("*.nbc"))
