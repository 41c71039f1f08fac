"""The rows of the tables for spiritual encounters."""

from collections.abc import Collection
from typing import Annotated

from pydantic import Field

from townforge.model.trouble import Rung
from townforge.packs.rows import Entry
from townforge.record import Lowered, Record, Tag, Text, Words
from townforge.rules.encounter import Ground, Rules

DEPTHS = (1, 2, 3)
POLES = ("thesis", "antithesis", "synthesis")
IDEAL_PARTS = ("herald", "creed", "emblem", "stand", "when", "boon", "taint")
VISION_NAMES = [
    *POLES,
    *(f"{pole}_{part}" for pole in POLES[:2] for part in IDEAL_PARTS),
    *("adversary", "burden", "place"),
]

ByDepth = Annotated[list[Text], Field(min_length=len(DEPTHS), max_length=len(DEPTHS))]


class VisionRow(Entry):
    """A row that may speak of the encounter's ideals, adversary, burden and place."""

    def local_names(self) -> list[str]:
        return VISION_NAMES


class NamedRow(VisionRow):
    name: str

    @property
    def headline(self) -> str:
        return self.name


class Ideal(NamedRow):
    means: Text = ""
    kindred: Words[Tag] = Field([], description="Other words for it, which are given its scenes.")
    herald: Text = Field(description="Who speaks for it at the threshold.")
    creed: Text
    emblem: Text
    stand: Text = Field(description="What it does before an adversary. It follows 'you'.")
    when: Text = Field(description="When its blessing applies.")
    boon: Text
    taint: Text

    def local_names(self) -> list[str]:
        return ["ideal", "adversary"]


class Synthesis(NamedRow):
    of: Annotated[Words[Tag], Field(min_length=2, max_length=2)]
    means: Text

    def refers(self) -> list[tuple[str, str, Collection[str]]]:
        return [("of", "encounter_ideals", self.of)]


class SceneRow(NamedRow):
    id: Tag
    figure: Text = Field(description="Who wears a townsperson's face.")
    sight: Text
    ask: Text
    inside: Text


class Way(Record):
    """How one ideal meets a trial."""

    act: Text = Field(description="It follows 'you'.")
    then: Text


class Trial(SceneRow):
    depth: Annotated[int, Field(ge=DEPTHS[0], le=DEPTHS[-1])]
    ways: Annotated[dict[str, Way], Field(min_length=2)]
    """By ideal. The keys `thesis` and `antithesis` make a trial that suits any two."""

    def refers(self) -> list[tuple[str, str, Collection[str]]]:
        return [("ways", "encounter_ideals", self.ways.keys() - POLES)]


class Journey(SceneRow):
    """A threshold, and the country beyond it."""

    threshold: str
    burden: Text
    under: Text
    over: Text
    stations: ByDepth
    seat: Text
    detour: Text
    opening: Text
    waking: Text


class Adversary(SceneRow):
    ideal: Tag = Field("", description="The Antithesis that it stands for. Without one it stands for any.")
    signs: ByDepth
    under: Text
    over: Text
    yields: Text

    def refers(self) -> list[tuple[str, str, Collection[str]]]:
        return [("ideal", "encounter_ideals", {self.ideal} - {""})]


class Site(NamedRow):
    landmark: Tag = Field("", description="The place in a town that takes this row's part.")
    ground: Annotated[Ground, Lowered] = "plain"
    features: Words[Tag] = Field([], description="What the place or its rite takes for granted.")
    rite: Text


class Goal(VisionRow):
    occasion: Text
    question: Text
    insight: Text
    shuns: Words[Tag] = Field([], description="Features of a place that would make nonsense of it.")
    proof: Text = ""
    lore: Text
    reward: Tag

    def refers(self) -> list[tuple[str, str, Collection[str]]]:
        return [("reward", "encounter_rewards", [self.reward])]

    @property
    def headline(self) -> str:
        return self.question


class Question(VisionRow):
    """What is asked about one rung of a town's trouble."""

    rung: Rung
    text: Text
    reward: Tag

    def refers(self) -> list[tuple[str, str, Collection[str]]]:
        return [("reward", "encounter_rewards", [self.reward])]

    @property
    def headline(self) -> str:
        return self.text

    def local_names(self) -> list[str]:
        return [*VISION_NAMES, "town"]


class Reward(NamedRow):
    forms: Annotated[list[Text], Field(min_length=1)]


class ModificationRow(NamedRow):
    text: Text

    def local_names(self) -> list[str]:
        return list(Rules.model_fields)


class Line(VisionRow):
    """Wording that every encounter shares."""

    text: Text

    @property
    def headline(self) -> str:
        return self.text

    def local_names(self) -> list[str]:
        return [*VISION_NAMES, "act", "counter", "figure", "who", "what", "ideal"]


class RulesRow(Entry, Rules):
    pass


SHAPES: dict[str, type[Entry]] = {
    "encounter_adversaries": Adversary,
    "encounter_goals": Goal,
    "encounter_ideals": Ideal,
    "encounter_journeys": Journey,
    "encounter_lines": Line,
    "encounter_modifications": ModificationRow,
    "encounter_other_ideals": Ideal,
    "encounter_places": Site,
    "encounter_questions": Question,
    "encounter_rewards": Reward,
    "encounter_rules": RulesRow,
    "encounter_syntheses": Synthesis,
    "encounter_trials": Trial,
}
