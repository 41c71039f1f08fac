"""A spiritual encounter, exactly as it is saved."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from townforge.model.saved import Fault, Name, Saved
from townforge.model.town import prose_faults
from townforge.prose.telling import Teller
from townforge.prose.tokens import escape
from townforge.record import Lowered, Record, Some, Tag, Text, Words
from townforge.rules.encounter import Ground, Rules

MOST_SCENES = 100


class Pole(Record):
    """The Thesis, the Antithesis or their Synthesis."""

    name: Name
    means: Text = ""


class Scene(Record):
    id: Tag = ""
    title: Text
    lead: Text = Field("", description="How the road comes to this scene.")
    sight: Text = Field(description="Read aloud.")
    face: Text = Field("", description="Whose face the figure wears.")
    prompt: Text
    under: Text
    over: Text
    inside: Text


class Endings(Record):
    at_once: Text
    thesis: Text
    antithesis: Text
    both: Text


class Titled(Record):
    """A reward or a modification."""

    name: Name
    text: Text


class Encounter(Saved):
    kind: Tag = "encounter"
    town: str = ""
    topics: Words[str] = []
    thesis: Pole
    antithesis: Pole
    synthesis: Pole
    occasion: Text = Field("", description="What brings the players to ask.")
    question: Text = Field(description="What they ask, or mean to do.")
    place: Text
    ground: Annotated[Ground, Lowered] = "plain"
    rite: Text = Field("", description="How the vision is entered.")
    warning: Text
    threshold: Scene
    trials: Annotated[Some[Scene], Field(max_length=MOST_SCENES)] = []
    adversary: Scene
    detour: Text = Field("", description="Read before the first spare trial.")
    spares: Annotated[Some[Scene], Field(max_length=MOST_SCENES)] = []
    close: Text = Field("", description="Read when everyone has reached Synthesis.")
    insight: Text = Field(description="The answer to the question.")
    background: Some[Text] = Field([], description="The town's trouble, step by step. The last is the present.")
    cast: Some[Text] = Field([], description="Who is who in the trouble and among the faces.")
    proof: Text = Field("", description="Where the waking world bears it out.")
    wish: Text = Field("", description="What the keeper of the lore wants, which the lore may take up.")
    lore: Text = Field("", description="What a player with Deep Lore learns besides.")
    waking: Text = ""
    endings: Endings
    prize: Titled | None = Field(None, description="The reward that fits the question.")
    rewards: Annotated[Some[Titled], Field(max_length=MOST_SCENES)] = []
    modifications: Annotated[Some[Titled], Field(max_length=MOST_SCENES)] = []
    rules: Rules

    @property
    def scenes(self) -> list[Scene]:
        """In the order that they are played."""
        return [self.threshold, *self.trials, self.adversary, *self.spares]

    @property
    def scene_ids(self) -> list[str]:
        """What to give the next `forge_encounter` as `recent`."""
        return [scene.id for scene in self.scenes if scene.id]

    def teller(self) -> Teller:
        poles = {"thesis": self.thesis, "antithesis": self.antithesis, "synthesis": self.synthesis}
        return Teller({}, {token: escape(pole.name) for token, pole in poles.items()})

    def blurb(self) -> str:
        question = self.teller().plain(self.question)
        return f"{self.thesis.name} against {self.antithesis.name}, meeting in {self.synthesis.name}.\n  {question}"

    def faults(self) -> Iterator[Fault]:
        if self.thesis.name.casefold() == self.antithesis.name.casefold():
            yield ("antithesis", "name"), "The Antithesis is the same as the Thesis. Name a different ideal."
        yield from prose_faults(self, self.teller())
