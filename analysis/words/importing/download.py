"""Downloading a word file once, into the user's cache."""

import hashlib
import time
from pathlib import Path

from analysis.plumbing import folders
from analysis.plumbing.errors import InputError
from analysis.plumbing.progress import Progress, reporting
from analysis.words.importing import limits
from analysis.words.importing.decoding import looks_like_html
from analysis.words.importing.unpacking import SeveralListsError, unpack

_MAX_SECONDS = 1800
_GZIP_ONLY = {"Accept-Encoding": "gzip"}


class DownloadError(InputError, OSError):
    """The address did not give a whole word file."""


def download(url: str, timeout: float, progress: Progress) -> Path:
    path = folders.downloads() / hashlib.sha256(url.encode()).hexdigest()[:32]
    if not path.exists():
        folders.replace_file(path, _body(url, timeout, progress))
    return path


def _body(url: str, timeout: float, progress: Progress) -> bytes:
    import requests
    import urllib3

    body, deadline = bytearray(), time.monotonic() + _MAX_SECONDS
    try:
        with (
            requests.get(url, stream=True, timeout=timeout, headers=_GZIP_ONLY) as reply,
            reporting(progress, "Downloading") as report,
        ):
            if reply.status_code in (404, 410):
                raise FileNotFoundError(f"{url} does not exist (HTTP {reply.status_code}).")
            if reply.status_code != 200:
                raise DownloadError(f"{url} answered HTTP {reply.status_code}. Try again later.")
            declared = reply.headers.get("Content-Length", "")
            size = int(declared) if declared.isdecimal() else 0
            limits.check_size(size, limits.MAX_FILE_BYTES, "The download")
            # Left packed, since `unpack` notices a stream that is cut off and urllib3 does not.
            for chunk in reply.raw.stream(1 << 16, decode_content=False):
                body += chunk
                limits.check_size(len(body), limits.MAX_FILE_BYTES, "The download")
                if time.monotonic() > deadline:
                    raise DownloadError(f"{url} is too slow. Download it by other means.")
                report(reply.raw.tell(), size)
            cut_off = reply.raw.tell() < size
            served_as_page = "html" in reply.headers.get("Content-Type", "")
    except requests.exceptions.SSLError as error:
        raise DownloadError(
            f"No secure connection to {url} could be made. Check its certificate and your proxy."
        ) from error
    except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
        raise DownloadError(
            f"The download of {url} failed, timed out or was cut off ({type(error).__name__}). "
            "Check the connection and try again.",
            in_code=f"Or raise `timeout=` from {timeout:g} seconds.",
        ) from error
    if cut_off or not body:
        raise DownloadError(f"The download of {url} was empty or cut off. Try again.")
    if served_as_page or looks_like_html(_start_of(bytes(body)).decode(errors="ignore")):
        raise DownloadError(f"{url} gave an HTML page, not words. Use the raw file's address.")
    return bytes(body)


def _start_of(body: bytes) -> bytes:
    try:
        return unpack("", body)[1][:2000]
    except SeveralListsError:
        return b""
