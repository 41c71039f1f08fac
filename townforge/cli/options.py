"""The options that commands share, each declared once."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from townforge.errors import UserError

MOST_COUNT = 10_000

Seed = Annotated[str | None, Option("--seed", metavar="WORD", help="The same seed gives the same result.")]
Setting = Annotated[str, Option("--setting", metavar="NAME", help="frontier or marches.")]
TownSetting = Annotated[
    str | None, Option("--setting", metavar="NAME", help="frontier or marches.  [default: the town's, or frontier]")
]
Tables = Annotated[list[Path] | None, Option("--tables", metavar="DIR", help="Your own tables, laid over the setting.")]
Avoid = Annotated[
    list[str] | None,
    Option("--avoid", metavar="TOPIC", help="Keep a topic out, or 'all'. See: townforge tables show topics."),
]
Format = Annotated[
    list[str] | None,
    Option("--format", metavar="LIST", help="Any of md, html, pdf and json, with commas.  [default: md,pdf]"),
]
Paper = Annotated[str, Option("--paper", metavar="SIZE", help="letter or a4.")]
FormatAgain = Annotated[
    list[str] | None,
    Option("--format", metavar="LIST", help="Any of md, html, pdf and json.  [default: those already there]"),
]
PaperAgain = Annotated[str | None, Option("--paper", metavar="SIZE", help="letter or a4.  [default: as before]")]
Out = Annotated[Path, Option("--out", metavar="DIR", help="Each result gets a folder of its own in here.")]
OutAgain = Annotated[
    Path | None, Option("--out", metavar="DIR", help="Each result gets a folder in here.  [default: beside the file]")
]
Templates = Annotated[Path | None, Option("--templates", metavar="DIR", help="Your own templates or stylesheet.")]
TownFile = Annotated[Path | None, Option("--town", metavar="FILE", help="A saved town to draw on.")]
SavedTown = Annotated[Path, Argument(metavar="FILE", help="A saved town, or its folder.")]
Force = Annotated[bool, Option("--force", help="Replace text that you edited or marked 'keep', too.")]
Open = Annotated[bool, Option("--open", help="Open the result when it is done.")]
Count = Annotated[int, Option("--count", "-n", metavar="N", min=1, max=MOST_COUNT, help="How many to make.")]
Jobs = Annotated[
    int | None,
    Option(
        "--jobs", metavar="N", min=1, max=60, help="Processes to use. Never changes the result.  [default: all cores]"
    ),
]

SETTING = "frontier"
PAPER = "letter"
OUT = Path("output")


def refuse_given(reason: str, **options: object) -> None:
    """Refuses whichever of these options were typed, since they would do nothing."""
    if given := [f"--{name}" for name, value in options.items() if value is not None and value is not False]:
        raise UserError(f"{reason} Leave out {', '.join(given)}.")


def examples(*lines: str) -> str:
    """The foot of a command's help. The \\b keeps its lines apart."""
    return "\b\nExamples:\n" + "\n".join(f"  townforge {line}" for line in lines)
