"""JSON Schema for table files."""

from typing import Any

from townforge.packs.rows import Entry, Row
from townforge.packs.shapes import every_shape
from townforge.packs.table import Header
from townforge.schema import schema_of


def tables_schema() -> dict[str, Any]:
    definitions: dict[str, Any] = {}
    header = schema_of(Header)
    options = header.get("anyOf", [header])[0]["properties"]

    def table(shape: type[Entry]) -> dict[str, Any]:
        name = f"{shape.__module__.rpartition('.')[2]}.{shape.__name__}"
        row = schema_of(shape, f"{name}.")
        del row["$schema"]
        definitions.update({f"{name}.{key}": each for key, each in row.pop("$defs", {}).items()} | {name: row})
        rows = {"type": "array", "items": {"$ref": f"#/$defs/{name}"}}
        headed = {
            "type": "object",
            "properties": options | {"rows": rows},
            "required": ["rows"],
            "additionalProperties": False,
        }
        return {"anyOf": [rows, headed]}

    plain = table(Row)
    named = {
        "type": "object",
        "properties": {name: table(shape) for name, shape in every_shape().items()},
        "additionalProperties": plain,
    }
    return {"$schema": header["$schema"], "title": "townforge tables", "anyOf": [named, plain], "$defs": definitions}
