"""Runs a handout's template, over the macros of Markdown or of HTML."""

import traceback
from base64 import b64encode
from collections.abc import Callable, Iterable
from functools import cache
from importlib.resources import files
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from zlib import crc32

from jinja2 import FileSystemBytecodeCache, FileSystemLoader, StrictUndefined, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from townforge.errors import Problem, UserError, refuse, suggest
from townforge.prose.tokens import capitalise
from townforge.render.handout import Handout, Style
from townforge.render.markup import as_html, as_markdown, one_line, tidy_markdown
from townforge.yamlfile import read_text

SHIPPED = Path(str(files("townforge.templates")))
FONTS = {
    "CrimsonText-Regular": "fontpkg_crimson_text",
    "CrimsonText-Italic": "fontpkg_crimson_text",
    "CrimsonText-Bold": "fontpkg_crimson_text",
    "AlfaSlabOne-Regular": "fontpkg_alfa_slab_one",
}


@cache
def font_file(name: str) -> bytes:
    return (files(FONTS[name]) / "files" / f"{name}.ttf").read_bytes()


@cache
def _embedded_font(name: str) -> str:
    return f"data:font/ttf;base64,{b64encode(font_file(name)).decode()}"


def _check_overrides(folder: Path) -> None:
    """A misnamed override would be ignored in silence."""

    def names(root: Path) -> list[str]:
        return sorted(path.relative_to(root).as_posix() for path in root.rglob("*") if path.suffix in (".j2", ".css"))

    shipped, own = names(SHIPPED), names(folder)
    text = "".join(read_text(folder / name) for name in own)
    if not own:
        raise UserError(
            Problem(str(folder), 0, f"There is no .j2 or .css file here. Copy one to change from {SHIPPED}.")
        )
    refuse(
        Problem(str(folder / name), 0, f"No template has this name, and none includes it.{suggest(name, shipped)}")
        for name in own
        if name not in shipped and name not in text
    )


def _compiled_templates(macros: str) -> FileSystemBytecodeCache | None:
    """Compiling is the slowest part of a town. It escapes constants as it goes, so that code is in the key."""
    code = crc32(Path(__file__).read_bytes() + Path(__file__).with_name("markup.py").read_bytes())
    try:
        return FileSystemBytecodeCache(pattern=f"townforge-{macros}-{code:x}-%s.cache")
    except (OSError, RuntimeError):
        return None


@cache
def _environment(macros: str, overrides: Path | None) -> SandboxedEnvironment:
    safe = as_markdown if macros == "markdown.j2" else as_html
    if overrides:
        _check_overrides(overrides)

    def join(items: Iterable[Any], between: str = ", ", last: str | None = None) -> Markup:
        *most, final = [safe(item) for item in items if item] or [Markup()]
        return Markup((last or between).join(filter(None, [between.join(most), final])))

    environment = SandboxedEnvironment(
        loader=FileSystemLoader([overrides, SHIPPED] if overrides else SHIPPED, encoding="utf-8-sig"),
        bytecode_cache=None if overrides else _compiled_templates(macros),
        autoescape=True,
        finalize=safe,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"join": join, "one_line": one_line, "capital": lambda text: capitalise(str(text))}
    environment.filters["but"] = lambda macros, **changes: SimpleNamespace(**vars(macros) | changes)
    environment.globals["m"] = environment.get_template(macros).module
    return environment


def _run(macros: str, template: str, style: Style, **context: Any) -> str:
    try:
        return _environment(macros, style.templates).get_template(template).render(context)
    except UserError:
        raise
    except Exception as error:
        if style.templates is None:
            raise
        raise UserError(_template_problem(error, style.templates)) from None


def _template_problem(error: Exception, folder: Path) -> Problem:
    frames = [(frame.filename, frame.lineno or 0) for frame in traceback.extract_tb(error.__traceback__)]
    own = [frame for frame in frames if Path(frame[0]).is_relative_to(folder)]
    file, line = own[-1] if own else (str(folder), 0)
    cause = error.message if isinstance(error, TemplateSyntaxError) else str(error)
    return Problem(file, line, f"This template fails: {str(cause).rstrip('.')}. Compare it with the one in {SHIPPED}.")


def stylesheet(style: Style, font_url: Callable[[str], str]) -> str:
    return _run("html.j2", "style.css", style, paper=style.paper, font=font_url)


def markdown(handout: Handout, style: Style) -> str:
    return tidy_markdown(_run("markdown.j2", handout.template, style, **handout.context))


def html_body(handout: Handout, style: Style) -> Markup:
    return Markup(_run("html.j2", handout.template, style, **handout.context))


def html_page(title: str, body: Markup, style: Style, styled: bool = True) -> str:
    """A whole page. One that is not `styled` is for the PDF maker, which has read the stylesheet once already."""
    css = Markup(stylesheet(style, _embedded_font) if styled else "")
    return _run("html.j2", "page.html.j2", style, title=title, css=css, body=body)
