"""The base of every table row and saved thing, and how a file's values become one."""

from collections.abc import Callable
from functools import cache
from operator import is_
from typing import Annotated, Any, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from townforge.errors import Problem, UserError, suggest
from townforge.yamlfile import Address, Keyed, Spot, plain_key

T = TypeVar("T")
R = TypeVar("R", bound="Record")


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, defer_build=True)

    def but(self: R, **changes: Any) -> R:
        return self.model_copy(update=changes)

    def plain(self) -> dict[str, Any]:
        """This record as it is saved: plain values, with the defaults left out."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)


def bare_text_is(key: str) -> Any:
    """A validator that lets a plain string stand for a record with just this key."""
    return model_validator(mode="before")(staticmethod(lambda value: {key: value} if isinstance(value, str) else value))


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str | dict) else value


def _split(value: Any) -> Any:
    return [word.strip() for word in value.split(",")] if isinstance(value, str) else value


def _lowered(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _with_blanks(value: Any) -> Any:
    return {key: value.get(key, {}) for key in value.lines} if isinstance(value, Keyed) else value


Id = Annotated[str, AfterValidator(plain_key)]
"""The name of a person, place, role or table, as a $token spells it."""

Lowered = BeforeValidator(_lowered)
Tag = Annotated[str, Lowered]

Some = Annotated[list[T], BeforeValidator(_listed)]
"""A list, where one item may stand alone."""

Words = Annotated[list[T], BeforeValidator(_split)]
"""A list of single words, which may be typed without its brackets."""


Named = Annotated[dict[str, T], BeforeValidator(_with_blanks)]
"""Records by id, where an id with nothing under it takes every default."""


class Prose:
    """Marks a field whose text may hold $tokens."""


Text = Annotated[str, Prose]


def read_record(shape: type[R], spot: Spot) -> R:
    """The value at a spot as a record, or an error that names every fault by its line."""
    try:
        return shape.model_validate(spot.value)
    except ValidationError as error:
        raise UserError(*dict.fromkeys(_explain(shape, spot, fault) for fault in error.errors())) from None


def _explain(shape: type[Record], spot: Spot, fault: ErrorDetails) -> Problem:
    address, kind = fault["loc"], fault["type"]
    key = next((step for step in reversed(address) if isinstance(step, str)), "this row")
    if kind == "extra_forbidden":
        owner = spot.at(*address[:-1]).value
        typed = owner.typed.get(key, key) if isinstance(owner, Keyed) else key
        advice = suggest(key, _keys_at(shape, address[:-1]))
        if (" " in typed or typed[:1].isupper()) and "Did you mean" not in advice:
            advice = " If this is a sentence with a colon in it, put all of it in quotes."
        message = f"'{typed}' is not a key that belongs here.{advice}"
    elif kind == "missing":
        message = f"'{key}' is missing here. Add it."
    elif kind == "value_error":
        message = str(fault["ctx"]["error"])
    elif kind == "string_type":
        message = f"'{key}' should be text. If it holds a colon or starts with a bracket, put all of it in quotes."
    elif kind in ("model_type", "dict_type"):
        message = f"'{key}' should be a set of 'key: value' lines."
    elif kind == "bool_parsing":
        message = f"'{key}' should be true or false, not '{fault['input']}'."
    elif kind == "int_parsing":
        message = f"'{key}' should be a whole number, not '{fault['input']}'."
    else:
        message = f"'{key}' {fault['msg'].partition(' ')[2]}."
    return spot.at(*address).problem(message)


def _record_in(annotation: Any) -> type[Record] | None:
    if isinstance(annotation, type) and issubclass(annotation, Record):
        return annotation
    return next(filter(None, map(_record_in, get_args(annotation))), None)


def _keys_at(shape: type[Record], address: Address) -> list[str]:
    for step in address:
        fields = {field.alias or name: field for name, field in shape.model_fields.items()}
        if step in fields:
            shape = _record_in(fields[str(step)].annotation) or shape
    return [field.alias or name for name, field in shape.model_fields.items()]


def _holds_prose(annotation: Any) -> bool:
    return annotation is Prose or any(map(_holds_prose, get_args(annotation)))


@cache
def _prose_fields(shape: type[Record]) -> list[tuple[str, str]]:
    """The name and key of each field that holds prose or further records."""
    return [
        (name, field.alias or name)
        for name, field in shape.model_fields.items()
        if Prose in field.metadata or _holds_prose(field.annotation) or _record_in(field.annotation)
    ]


def map_prose(record: R, change: Callable[[Address, str], str]) -> R:
    """A copy of a record with every piece of `Text` in it changed."""

    def walk(value: Any, address: tuple[str | int, ...]) -> Any:
        """Returns the very value that it was given, if nothing in it changes."""
        if isinstance(value, str):
            return change(address, value)
        if isinstance(value, list):
            items = [item and walk(item, (*address, index)) for index, item in enumerate(value)]
            return value if all(map(is_, items, value)) else items
        if isinstance(value, dict):
            pairs = {key: item and walk(item, (*address, key)) for key, item in value.items()}
            return value if all(map(is_, pairs.values(), value.values())) else pairs
        held = value.__dict__
        changes = {
            name: new
            for name, key in _prose_fields(value.__class__)
            if (old := held[name]) and (new := walk(old, (*address, key))) is not old
        }
        return value.but(**changes) if changes else value

    changed: R = walk(record, ())
    return changed


def prose_in(record: Record) -> dict[Address, str]:
    """Every piece of `Text` within a record, by its address."""
    found: dict[Address, str] = {}
    map_prose(record, found.setdefault)
    return found
