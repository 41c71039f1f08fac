"""Prints plain lines. Whatever is in a user's text, it cannot steer the terminal."""

import re
import sys

_STEERS_TERMINAL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(text: object = "") -> None:
    print(_STEERS_TERMINAL.sub("?", str(text)))


def warn(text: object) -> None:
    sys.stdout.flush()
    print(_STEERS_TERMINAL.sub("?", str(text)), file=sys.stderr)
