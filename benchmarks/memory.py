"""What one player's kernel needs, for someone who sets up a shared server."""

import subprocess
import sys
import time

from benchmarks.timing import Options, row

_PLAY = """
import ipykernel.ipkernel
from analysis import widgets
from benchmarks.timing import peak_megabytes
helper = widgets.WordleHelper()
for code, guess in ("en", "slant"), ("ru", "норка"):
    helper.source.menu.value = code
    helper.enter(guess, "--Y--")
    helper.wait()
print(peak_megabytes())
"""


def kernel(_: Options) -> None:
    for label in "compiling the solver", "once the solver is compiled":
        start = time.perf_counter()
        peak = float(subprocess.check_output([sys.executable, "-c", _PLAY]))
        seconds = time.perf_counter() - start
        row(f"a kernel with the helper in two languages, {label}", seconds, "", None, peak=peak)
