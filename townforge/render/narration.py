"""An encounter as paragraphs for the terminal, a scene at a time. The encounter's text is finished, unless noted."""

from collections.abc import Iterator

from townforge.model.encounter import Encounter, Scene
from townforge.prose.tokens import capitalise
from townforge.rules.encounter import Seeker


def scene_at(encounter: Encounter, index: int) -> Scene:
    """Once the scenes run out, whoever is left faces the adversary again."""
    return encounter.scenes[index] if index < len(encounter.scenes) else encounter.adversary


def _adversary_index(encounter: Encounter) -> int:
    return len(encounter.trials) + 1


def _seen(scene: Scene) -> list[str]:
    return [scene.lead, " ".join(filter(None, [scene.sight, scene.face]))]


def opening(encounter: Encounter) -> list[str]:
    return [
        f"{encounter.name}: {encounter.thesis.name} against {encounter.antithesis.name}",
        f"Hard subjects: {', '.join(encounter.topics)}" if encounter.topics else "",
        "" if encounter.town else encounter.occasion,  # A town's occasion would give its secret away.
        f"The question: {encounter.question}",
        f"The place: {capitalise(encounter.place).rstrip('.')}. {encounter.rite}",
        "" if encounter.ground == "plain" else f"This is {encounter.ground} ground.",
        f"Warn the players: {encounter.warning}",
    ]


def setting_out(encounter: Encounter, index: int) -> list[str]:
    scene = scene_at(encounter, index)
    if index >= len(encounter.scenes):
        return [f"{index + 1}. {scene.title}, again", scene.prompt]
    detour = encounter.detour if index == _adversary_index(encounter) + 1 else ""
    return [detour, f"{index + 1}. {scene.title}", *_seen(scene), scene.prompt]


def outcome(encounter: Encounter, own: Encounter, index: int, before: Seeker, after: Seeker, roll: int) -> list[str]:
    """`own` has this player's ideals. Both encounters keep their tokens, so that the scene can name those."""
    scene, side, tell = scene_at(encounter, index), after.sides[-1], own.teller().plain
    rolled = f"{after.name} has {roll}, {side} {before.range}:"
    if side == "inside":
        return [f"{rolled} Synthesis, in {own.synthesis.name}.", tell(scene.inside)]
    winner = after.thesis if side == "under" else encounter.antithesis.name
    unwritten = side == "under" and after.thesis != encounter.thesis.name
    return [
        f"{rolled} {winner} prevails. The range is now {after.range}.",
        f"{after.name} tells how {winner} meets this." if unwritten else tell(getattr(scene, side)),
    ]


def journeys_end(encounter: Encounter, scenes_played: int) -> Iterator[str]:
    if scenes_played <= _adversary_index(encounter):
        yield from (encounter.adversary.title, *_seen(encounter.adversary), encounter.adversary.inside)
    yield from ("The journey's end", encounter.close, f"What they learn: {encounter.insight}")
    yield encounter.proof and f"{'What they can find' if encounter.town else 'What bears it out'}: {encounter.proof}"
    yield encounter.waking
    yield f"Their reward, to share: {encounter.prize.text}" if encounter.prize else ""


def consequences(encounter: Encounter, seeker: Seeker, ending: str) -> Iterator[str]:
    yield f"{seeker.name} ({', '.join(seeker.sides)}): {ending}"
    if "deep-lore" in seeker.modifications and encounter.lore:
        yield " ".join(filter(None, [f"{seeker.name} has Deep Lore.", encounter.wish, encounter.lore]))
    others = [reward for reward in encounter.rewards if reward != encounter.prize]
    # The roll count picks the rewards, so that two Deep Thinkers seldom get the same and nothing is rolled here.
    for extra in range(1, seeker.syntheses) if others else ():
        yield f"{seeker.name} has a further reward. {others[(len(seeker.sides) + extra) % len(others)].text}"
    if seeker.relics:
        yield f"{seeker.name} gave up {seeker.relics} possession{'s' * (seeker.relics > 1)} for good."
