"""JSON Schema for records, widened to the short forms that files may use."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from townforge.record import Record

SCALAR = {"type": ["string", "number"]}


class AsTyped(GenerateJsonSchema):
    """Each validator that runs before a field's own is there to accept a shorter way of writing it."""

    def function_before_schema(self, schema: Any) -> JsonSchemaValue:
        full = super().function_before_schema(schema)
        if full.get("type") == "array":
            return {"anyOf": [full, full.get("items", {"type": "array"}), SCALAR]}
        if isinstance(values := full.get("additionalProperties"), dict):
            return full | {"additionalProperties": {"anyOf": [values, {"type": ["string", "null"]}]}}
        return full if "enum" in full else {"anyOf": [full, SCALAR]}

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        model = super().model_schema(schema)
        if "anyOf" in model:
            model["anyOf"][0]["additionalProperties"] = model.pop("additionalProperties")
        return model

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return super().str_schema(schema) | SCALAR

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema_of(shape: type[Record], prefix: str = "") -> dict[str, Any]:
    schema: dict[str, Any] = {"$schema": AsTyped.schema_dialect} | shape.model_json_schema(
        schema_generator=AsTyped, ref_template=f"#/$defs/{prefix}{{model}}"
    )
    schema.get("$defs", {}).get("Person", {}).pop("required", None)  # A person's key can be their name.
    return schema
