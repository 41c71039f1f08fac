"""Who did the wrong of one rung of a trouble."""

import re
from collections import Counter

from townforge.model.town import Town
from townforge.model.trouble import Stage, Trouble
from townforge.packs.ladder import every_beat
from townforge.packs.pack import Pack
from townforge.prose.tokens import names_in, tokens_in

_LEAD_IN = r"(?:(?:now|began|begun|to|has|been|\[has\|have\]) )*"
_TEACHER = re.compile(rf"\$(\w+)(?:\.they|\.full)? {_LEAD_IN}\[?(?:teach|taught)")


def _by_the_beat(pack: Pack, trouble: Trouble, stage: Stage) -> list[str]:
    """A beat excuses whoever does its harm. A doctrine's has no excuse, but leaves its teacher tied to someone."""
    beat = every_beat(pack).get(stage.beat)
    if beat is None or trouble.plot is None:
        return []
    if stage.stage == "doctrine":
        roles, telling = [role for claim in beat.leaves for role in (claim.who, claim.whom)], stage.gist
    else:
        roles, telling = [role for role, part in beat.people.items() if part.excuse], stage.text
    players = {trouble.plot.cast.get(role) for role in roles}
    return [who for who in names_in(telling) if who in players]


def culprit_of(pack: Pack, town: Town, trouble: Trouble, stage: Stage) -> str:
    """Living or dead. Where nothing marks them, it is the person of whom the rung says most, its victim last."""
    killings = [tie for tie in town.ties if tie.kind == "killed" and stage.stage == "murder"]
    marked = {
        "murder": [tie.source for tie in killings],
        "priesthood": [trouble.cult.sorcerer] if trouble.cult else [],
        "doctrine": _TEACHER.findall(f"{stage.gist} {stage.text}"),
    }.get(stage.stage, [])
    mentions = Counter(token.name for text in (stage.gist, stage.text) for token in tokens_in(text))
    named = [who for who, _ in mentions.most_common() if who in town.people]
    wronged = {tie.to for tie in town.ties if tie.kind in ("wronged", "killed") and tie.source in named}
    named.sort(key=lambda who: (not town.people[who].excuse, who in wronged, not town.people[who].alive))
    suspects = (*marked, *_by_the_beat(pack, trouble, stage), *named, *town.principals(), *town.people)
    return next(who for who in suspects if who in town.people)
