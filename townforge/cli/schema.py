"""townforge schema"""

import json
from typing import Annotated

from typer import Argument

from townforge.cli import options as o
from townforge.cli.console import say
from townforge.errors import one_of

EXAMPLES = o.examples("schema town > town.schema.json", "schema tables > tables.schema.json")


def schema(kind: Annotated[str, Argument(metavar="KIND", help="tables, town, or another kind of saved file.")]) -> None:
    """Print a JSON Schema, with which an editor can complete and check your files."""
    from townforge.packs.schema import tables_schema
    from townforge.saves.kinds import KINDS, shape_of
    from townforge.schema import schema_of

    kind = one_of(kind, ["tables", *KINDS], "kind of file")
    say(json.dumps(tables_schema() if kind == "tables" else schema_of(shape_of(kind)), indent=1))
