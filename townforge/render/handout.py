"""What a handout is, before it takes any format."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from townforge.errors import Problem, UserError, one_of

FORMATS = ("md", "html", "pdf", "json")
DEFAULT_FORMATS = ("md", "pdf")
PAPERS = ("letter", "a4")


@dataclass(frozen=True)
class Picture:
    """An SVG drawing. Markdown links to it as a file; HTML holds it."""

    file: str
    caption: str
    svg: str


@dataclass(frozen=True)
class Handout:
    stem: str
    """The file name, less its extension."""
    template: str
    title: str
    context: Mapping[str, Any]
    """Everything that the template can see. Each `Picture` among the values is written beside the Markdown."""

    @property
    def pictures(self) -> list[Picture]:
        values = (each for value in self.context.values() for each in (value if isinstance(value, list) else [value]))
        return [value for value in values if isinstance(value, Picture)]


@dataclass(frozen=True)
class Renderer:
    """How one kind of saved thing is printed. The module named after the kind has one, as `RENDERER`."""

    handouts: Callable[[Any], list[Handout]]
    json: Callable[[Any], Any]


@dataclass(frozen=True)
class Style:
    """How handouts are to be made."""

    formats: tuple[str, ...] = DEFAULT_FORMATS
    paper: str = PAPERS[0]
    templates: Path | None = None

    @classmethod
    def of(cls, formats: str | Iterable[str] | None, paper: str = PAPERS[0], templates: Path | None = None) -> "Style":
        """From words as a user types them."""
        typed = formats if isinstance(formats, str) else ",".join(formats or DEFAULT_FORMATS)
        words = typed.lower().replace("markdown", "md").replace(",", " ").split() or [typed]
        if templates and not templates.is_dir():
            raise UserError(Problem(str(templates), 0, "There is no such folder of templates. Check the path."))
        chosen = {one_of(word, FORMATS, "format") for word in words}
        return cls(tuple(each for each in FORMATS if each in chosen), one_of(paper, PAPERS, "paper"), templates)
