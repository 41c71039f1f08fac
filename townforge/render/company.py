"""What the handouts of the three moral games have in common."""

from typing import Any

from townforge.model.peopled import Peopled
from townforge.prose.tokens import names_in
from townforge.record import map_prose


def shared_context(thing: Peopled) -> dict[str, Any]:
    def named_in(*texts: str) -> list[str]:
        """Those whom some prose calls by name or by office."""
        return [name for name in names_in(*texts) if name in thing.people]

    return {"it": thing, "tell": thing.teller().plain, "named_in": named_in}


def finished(thing: Peopled) -> dict[str, Any]:
    """The saved thing as data for other programs, with its text finished."""
    tell = thing.teller().plain
    data = map_prose(thing, lambda _, text: tell(text)).model_dump(by_alias=True)
    fields = ("name", "given", "age", "pronouns", "alive", "office", "trade")
    data["people"] = [
        {"id": who} | {field: getattr(person, field) for field in fields} for who, person in thing.people.items()
    ]
    return data
