"""townforge rename"""

from typing import Annotated

from typer import Argument, Option

from townforge.cli import options as o

EXAMPLES = o.examples(
    'rename output/candlewick amos "Ada Pruitt" --pronouns she', "rename output/candlewick sheriff Will"
)


def rename(
    file: o.SavedTown,
    person: Annotated[str, Argument(metavar="PERSON", help="An id, a name or an office.")],
    name: Annotated[str | None, Argument(metavar="[NAME]", help="One word keeps the surname.")] = None,
    pronouns: Annotated[str | None, Option(metavar="SET", help="he, she, they, or five forms with slashes.")] = None,
    formats: o.FormatAgain = None,
    paper: o.PaperAgain = None,
    templates: o.Templates = None,
) -> None:
    """Change someone's name or pronouns, everywhere."""
    from townforge.cli.delivery import Delivery
    from townforge.cli.revising import OpenTown
    from townforge.forge.revise import rename as renaming

    opened, delivery = OpenTown(file), Delivery(formats, paper, templates)
    opened.save(renaming.rename(opened.town, renaming.find_person(opened.town, person), name, pronouns), delivery)
    delivery.finish()
