"""WebKit, the engine of every iPhone browser, driven over WebDriver on a virtual screen."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager

import requests

from tests.firefox import UNTIL
from tests.support import unavailable
from tools.harness.jupyter import PATIENCE, free_port, listens


class Page:
    def __init__(self, port):
        self.http = requests.Session()
        self.http.trust_env = False  # A proxy cannot reach this machine's own port.
        self.url = f"http://127.0.0.1:{port}/session"
        wanted = {"alwaysMatch": {"timeouts": {"script": PATIENCE}}}
        self.url += "/" + self.send("", capabilities=wanted)["sessionId"]

    def send(self, command, **fields):
        reply = self.http.post(self.url + command, json=fields, timeout=2 * PATIENCE / 1000)
        assert reply.ok, reply.text
        return reply.json()["value"]

    def goto(self, url):
        self.send("/url", url=url)

    def evaluate(self, function, argument=None):
        return self.send(
            "/execute/sync", script=f"return ({function})(...arguments)", args=[argument]
        )

    def wait_for_selector(self, selector):
        self.evaluate(UNTIL, selector)

    def tap(self, selector):
        (element,) = self.send("/element", using="css selector", value=selector).values()
        self.send(f"/element/{element}/click")


@contextmanager
def open_webkit():
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        unavailable("WebKitWebDriver or xvfb is not installed")
    port = free_port()
    driver = subprocess.Popen(
        ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        while not listens(port):
            assert driver.poll() is None
            time.sleep(0.1)
        yield Page(port)
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()
