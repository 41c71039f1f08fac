"""A town as data for other programs, with its text finished."""

from typing import Any

from townforge.model.town import Town
from townforge.record import map_prose

FOR_REROLLS = {"rolled": True, "rerolls": True, "keep": True, "avoid": True, "troubles": {"__all__": {"plot"}}}


def town_json(town: Town) -> dict[str, Any]:
    teller, principals = town.teller(), set(town.principals())
    data = map_prose(town, lambda _, text: teller.plain(text)).model_dump(by_alias=True, exclude=FOR_REROLLS)  # type: ignore[arg-type]
    data["people"] = [
        {"id": who, "given": town.people[who].given, "principal": who in principals} | person
        for who, person in data["people"].items()
    ]
    data["places"] = [{"id": key} | place for key, place in data["places"].items()]
    data["rumours"] = [{"text": each["true"] or each["false"], "true": bool(each["true"])} for each in data["rumours"]]
    for trouble, told in zip(town.troubles, data["troubles"], strict=True):
        for stage, told_stage in zip(trouble.stages, told["stages"], strict=True):
            told_stage["people"] = [who for who in stage.mentions if who in town.people]
    return data
