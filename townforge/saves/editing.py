"""Changes a saved file in place, keeping the GM's comments, order and quoting."""

import io
from difflib import SequenceMatcher
from itertools import count
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import FoldedScalarString, LiteralScalarString
from ruamel.yaml.util import load_yaml_guess_indent

from townforge.errors import Problem, UserError
from townforge.model.saved import Saved
from townforge.saves.files import write_file
from townforge.saves.store import read_saved, saved_file
from townforge.yamlfile import parse_yaml, plain_key, read_text


def update(path: Path, before: Saved, after: Saved) -> Path:
    raise NotImplementedError
