"""The endings of file names that stand for a format other than CSV."""

import re

JSON = ".json", ".jsonl"
HUNSPELL = ".dic"
CODE = re.compile(r"\.([cm]?[jt]sx?|py|rb|php|go|rs|java|kt|swift|cs|c|h|cpp|dart|lua|r)")
