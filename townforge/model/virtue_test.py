"""Graded scenes of guilt, rage and terror, exactly as they are saved."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from pydantic import AfterValidator, Field

from townforge.model.peopled import Peopled
from townforge.model.saved import Fault, Name
from townforge.record import Lowered, Record, Some, Tag, Text
from townforge.rules.virtue_test import Stirring, checked_difficulty

Difficulty = Annotated[int, AfterValidator(checked_difficulty)]


class Virtue(Record):
    name: Name
    against: Annotated[Stirring, Lowered]
    steers: bool = Field(False, description="Guides a frenzy, where other virtues prevent one.")
    passing: Text
    failing: Text


class Grade(Record):
    """What each stirring amounts to at one difficulty."""

    difficulty: Difficulty
    guilt: str
    rage: str
    terror: str


class Scene(Record):
    title: Name
    stirs: Annotated[Stirring, Lowered]
    difficulty: Difficulty
    text: Text = Field(description="Read to the player.")
    test: Text = Field("", description="Finishes 'Test', as in 'at once.'")
    lapse: Text = Field("", description="What failing looks like.")
    derangement: Text = Field("", description="What a failed retest adds.")


class VirtueTest(Peopled):
    kind: Tag = "virtue-test"
    scenes: Annotated[Some[Scene], Field(min_length=1)]
    virtues: Annotated[Some[Virtue], Field(min_length=1)]
    grades: Some[Grade] = []

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        for index, scene in enumerate(self.scenes):
            if all(virtue.against != scene.stirs for virtue in self.virtues):
                message = f"No virtue here is tested against {scene.stirs}. Add one under 'virtues', or change this."
                yield ("scenes", index, "stirs"), message

    def blurb(self) -> str:
        counts = Counter(scene.stirs for scene in self.scenes)
        return "Scenes: " + ", ".join(f"{count} of {stirring}" for stirring, count in counts.items())
