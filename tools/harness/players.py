"""The results that real people posted."""

from pathlib import Path

import numpy as np
import pandas as pd

CHOSEN_ON = 140
"""The first days of the file chose the constants. The others are held out."""


def real_days(path: Path) -> pd.DataFrame:
    days = pd.read_csv(path)
    shares = days.iloc[:, -7:].div(days.iloc[:, -7:].sum(axis=1), axis=0)
    return days[["day", "word"]].assign(turns=shares @ np.arange(1, 8), fails=shares["X"])
