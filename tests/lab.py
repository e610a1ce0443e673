"""JupyterLab and other Jupyter apps for a test, which is skipped where there is no browser."""

import importlib.util
import json
import sys
from contextlib import contextmanager

from tests.support import unavailable
from tools.harness import jupyter
from tools.harness.chromium import chromium, open_browser
from tools.harness.jupyter import NOTEBOOK, PATIENCE, server


def needs_a_browser():
    if not chromium():
        unavailable("Chromium is not installed")
    try:
        from playwright.sync_api import expect
    except ImportError:
        unavailable("Playwright is not installed")
    expect.set_options(timeout=PATIENCE)


@contextmanager
def open_other_app(folder, app, code):
    """Serve a notebook of one cell with "notebook" or "voila", and give the page that shows it."""
    needs_a_browser()
    if not importlib.util.find_spec(app):
        unavailable(f"{app} is not installed")
    cell = {"cell_type": "code", "id": "a", "source": code, "metadata": {}, "outputs": []}
    notebook = {**NOTEBOOK, "cells": [{**cell, "execution_count": None}]}
    (folder / "test.ipynb").write_text(json.dumps(notebook))
    command = {
        "notebook": ["--allow-root", "--ip=127.0.0.1", "--port-retries=0"],
        "voila": ["--Voila.ip=127.0.0.1", "test.ipynb"],
    }[app]
    with (
        server(folder, [sys.executable, "-m", app, *command]) as (url, token),
        open_browser() as browser,
    ):
        page = browser.new_page(viewport={"width": 1400, "height": 1200})
        page.set_default_timeout(PATIENCE)
        page.goto(f"{url}notebooks/test.ipynb?token={token}" if app == "notebook" else url)
        yield page


def open_lab(folder, notebook="test.ipynb", **device):
    needs_a_browser()
    return jupyter.open_lab(folder, notebook, **device)
