"""A church group, exactly as it is saved."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from townforge.model.peopled import Peopled
from townforge.model.saved import Fault
from townforge.model.trouble import Rumour
from townforge.record import Id, Record, Some, Tag, Text
from townforge.rules.contest import Numbers
from townforge.yamlfile import Address

FEWEST_MEMBERS, MOST_MEMBERS = 2, 20


class Trait(Record):
    name: Text
    scene: Text = Field("", description="A frame that tries it. Only the GM sees this.")


class Member(Record):
    who: Id
    blessing: Trait
    opposed_vice: Trait
    secret_vice: Trait
    joined: Text = Field("", description="Finishes 'I joined this group because'.")
    left: Text = Field("", description="How they know the next member in the list.")
    first_sin: Text = ""
    proud: bool = Field(False, description="Claims to be without Sin, and so starts with more.")


class Npc(Record):
    who: Id
    does: Text


class Congregation(Peopled):
    kind: Tag = "congregation"
    church: Text = ""
    purpose: Text = ""
    occasion: Text = ""
    members: Annotated[list[Member], Field(min_length=FEWEST_MEMBERS, max_length=MOST_MEMBERS)]
    helpful: Some[Npc] = []
    hostile: Some[Npc] = []
    penances: Some[Text] = []
    rumours: Some[Rumour] = []
    numbers: Numbers

    def person_ids(self) -> Iterator[tuple[Address, str]]:
        yield from super().person_ids()
        yield from ((("members", index, "who"), member.who) for index, member in enumerate(self.members))
        for field, npcs in (("helpful", self.helpful), ("hostile", self.hostile)):
            yield from (((field, index, "who"), npc.who) for index, npc in enumerate(npcs))

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        seated = [member.who for member in self.members]
        for index, who in enumerate(seated):
            if who in seated[:index]:
                yield ("members", index, "who"), f"'{who}' is a member already. Name somebody else."

    def blurb(self) -> str:
        tell = self.teller().plain
        vices = (f"  {self.people[each.who].name}: {tell(each.secret_vice.name)}" for each in self.members)
        return "\n".join([tell(self.occasion), *vices])
