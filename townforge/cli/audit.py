"""townforge tables audit"""

from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from townforge.cli import options as o
from townforge.cli.console import say

if TYPE_CHECKING:
    from townforge.forge.audit import Audit
    from townforge.packs.pack import Pack

EXAMPLES = o.examples("tables audit --count 2000", "tables audit --story water --pairs", "tables audit --rows")
MOST_UNREACHED_LISTED = 8


def audit(
    story: Annotated[str | None, Option(metavar="NAME", help="Look at one story alone.")] = None,
    pairs: Annotated[bool, Option("--pairs", help="Print each two beats that may follow one another.")] = False,
    rows: Annotated[bool, Option("--rows", help="Print how often every row came up.")] = False,
    count: o.Count = 300,
    seed: o.Seed = None,
    setting: o.Setting = o.SETTING,
    tables: o.Tables = None,
    avoid: o.Avoid = None,
) -> None:
    """Roll many towns, and report unused rows, dead ends and slips of wording."""
    from townforge.forge import audit as auditing
    from townforge.forge.shelf import Shelf

    shelf = Shelf.of(setting, tables, avoid)
    seed = shelf.seed(seed)
    say(f"Seed: {seed}")
    if pairs:
        sound = _print_pairs(shelf.pack, seed, story)
    else:
        sound = _print_report(auditing.audit(shelf.pack, count, seed, story), rows)
    raise typer.Exit(0 if sound else 1)


def _print_pairs(pack: "Pack", seed: str, story: str | None) -> bool:
    from townforge.forge.audit import pairs

    sound = True
    for beat, follower, town in pairs(pack, seed, story):
        say(f"\n== {beat.id} > {follower.id}")
        if town is None:
            say("DEAD END: no town can hold both.")
            sound = False
            continue
        tell, people = town.teller().plain, (town.people[who] for who in town.principals())
        say("; ".join(f"{each.name} ({each.pronouns}, {each.age}, {each.calling or 'no trade'})" for each in people))
        for stage in town.troubles[0].stages[-2:]:
            say(f"{stage.stage.upper()}: {tell(stage.text)} / {tell(stage.shows)}")
    return sound


def _print_report(report: "Audit", every_row: bool) -> bool:
    say(f"{report.towns} towns, with {len(report.chains)} different chains of beats.\n")
    say(f"{'table':<26}{'rows':>6}{'unreached':>11}{'least':>8}{'most':>8}")
    for table, uses in report.uses.items():
        counts = [times for _, times in uses]
        say(f"{table:<26}{len(uses):>6}{counts.count(0):>11}{min(counts):>8}{max(counts):>8}")
    for table, uses in report.uses.items():
        unreached = [row for row, times in uses if not times]
        if every_row:
            say("\n".join([f"\n{table}", *(f"{times:>7}  {row}" for row, times in uses)]))
        elif unreached and (table in ("beats", "offshoots") or len(unreached) <= MOST_UNREACHED_LISTED):
            say("\n  ".join([f"\nNever reached in {table}:", *unreached]))
    findings = {
        "Dead ends": [f"{chain} ({times} times)" for chain, times in report.dead_ends.most_common()],
        "Facts with fewer than three beats to follow": report.thin_facts,
        "Slips of wording": [f"{where}: {example}" for where, example in sorted(report.slips.items())],
    }
    say()
    for title, lines in findings.items():
        say("\n  ".join([f"{title}: {len(lines)}", *lines]))
    return not (report.dead_ends or report.slips)
