"""From a compressed file or an archive to the word file inside it."""

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import Any

from analysis.plumbing.errors import InputError, argument_error
from analysis.words.importing import limits

ZIP = b"PK\x03\x04"
"""The first bytes of a zip file."""
_STREAMS: dict[bytes, Callable[[io.BytesIO], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d1AY": bz2.open,
    rb"\xfd7zXZ": lzma.open,
}
_PACKAGING = re.compile(
    r"(^|/)(\.[^./]|__MACOSX|readme|licen[cs]e|copying)|\.(aff|md|pdf)$|/$", re.I
)
_DAMAGE = (OSError, EOFError, RuntimeError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)
_MAX_LAYERS = 3


def unpack(name: str, data: bytes, member: str | None = None) -> tuple[str, bytes, str | None]:
    """Return the innermost file's name and bytes, and `member` again if it named no packed file.

    A workbook is a zip file too, and is left whole.
    """
    with refusing_damage():
        for _ in range(_MAX_LAYERS):
            if inner := _in_archive(data, member):
                member = None if _is_named(inner[0], member) else member
            elif not (inner := _in_stream(name, data)):
                break
            name, file = inner
            data = limits.read_within(file, limits.MAX_UNPACKED_BYTES, "The unpacked file")
    return name, data, member


@contextmanager
def refusing_damage() -> Iterator[None]:
    """Put into words whatever goes wrong while an archive is read."""
    try:
        yield
    except InputError:
        raise
    except (*_DAMAGE, tarfile.TarError, ValueError) as error:
        raise InputError(f"The file is damaged or cut off ({error}). Get it again.") from None


def without_packaging(names: list[str]) -> list[str]:
    """Leave out an archive's folders, hidden files, licences and the like."""
    return [name for name in names if not _PACKAGING.search(name)]


def _in_stream(name: str, data: bytes) -> tuple[str, Any] | None:
    for mark, open_stream in _STREAMS.items():
        if re.match(mark, data):
            return re.sub(r"(?i)\.(gz|bz2|xz)$", "", name), open_stream(io.BytesIO(data))
    return None


def _in_archive(data: bytes, member: str | None) -> tuple[str, Any] | None:
    if data.startswith(ZIP):
        archive = zipfile.ZipFile(io.BytesIO(data))
        if not any(part.endswith(".xml") for part in archive.namelist()):
            return (name := _chosen(archive.namelist(), member)), archive.open(name)
    elif data[257:262] == b"ustar":
        tar = tarfile.TarFile(fileobj=io.BytesIO(data))
        name = _chosen([part.name for part in tar if part.isfile()], member)
        return name, tar.extractfile(name)
    return None


def _is_named(name: str, member: str | None) -> bool:
    return member in (name, PurePosixPath(name).name)


def _chosen(names: list[str], member: str | None) -> str:
    named = [name for name in names if _is_named(name, member)]
    lists = named or without_packaging(names)
    if len(lists) != 1:
        raise SeveralListsError("archive", lists or names)
    return lists[0]


def no_such_part(part: str) -> InputError:
    return argument_error("sheet", f"is {part!r:.40}, and the file has no such part. Leave it out.")


class SeveralListsError(InputError):
    """The file has parts, and one must be chosen."""

    def __init__(self, kind: str, names: list[str]) -> None:
        super().__init__(
            f"The {kind} does not hold just one list.",
            in_code=f"Pass `sheet=`, one of {names[:20]}.",
            option="sheet",
        )
        self.names = names
