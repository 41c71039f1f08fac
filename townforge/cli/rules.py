"""townforge rules"""

from townforge.cli import options as o
from townforge.errors import UserError

EXAMPLES = o.examples("rules --open", "rules --format html,pdf --paper a4")


def rules(
    formats: o.Format = None,
    paper: o.Paper = o.PAPER,
    out: o.Out = o.OUT,
    templates: o.Templates = None,
    open_result: o.Open = False,
) -> None:
    """Print the rules of conflict and fallout on one page."""
    from townforge.cli.delivery import Delivery
    from townforge.render.rules import REFERENCE

    delivery = Delivery(formats, paper, templates, open_result)
    if "json" in delivery.style().formats:
        raise UserError("The rules reference is a page to read, and has no JSON. Ask for md, html or pdf.")
    delivery.render(REFERENCE, out / REFERENCE.kind)
    delivery.finish()
