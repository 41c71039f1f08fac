"""HTML to PDF. WeasyPrint is slow to import and may lack Pango, so nothing else touches it."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from typing import Any

from townforge.errors import UserError
from townforge.render.handout import Style
from townforge.render.pages import FONTS, font_file, stylesheet

FONT_SCHEME = "townforge-font:"

_GET_PANGO = {
    "darwin": "brew install pango",
    "win32": "install MSYS2, then in its shell: pacman -S mingw-w64-x86_64-pango",
}
_GET_PANGO_ON_DEBIAN = "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"


class NoPango(UserError):
    """PDFs cannot be made on this machine."""


@cache
def _import_weasyprint() -> Any:
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            import weasyprint
    except OSError:
        return None
    return weasyprint


def require_pango() -> Any:
    """The weasyprint module."""
    if weasyprint := _import_weasyprint():
        return weasyprint
    raise NoPango(
        f"No PDF was made, because Pango is missing. To get it: {_GET_PANGO.get(sys.platform, _GET_PANGO_ON_DEBIAN)}",
        "Or open the .html file in a browser and print from there.",
    )


@cache
def _press(style: Style) -> tuple[Any, Any, Any]:
    """The fetcher, fonts and stylesheet, which are made once and serve every document."""
    weasyprint = require_pango()
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    class OwnAssets(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url.startswith("data:"):
                return super().fetch(url, headers)
            if (name := url.removeprefix(FONT_SCHEME)) not in FONTS:
                raise ValueError(f"{url} is not one of townforge's own files")
            return URLFetcherResponse(url, font_file(name))

    fetcher, fonts = OwnAssets(), FontConfiguration()
    css = stylesheet(style, lambda name: FONT_SCHEME + name)
    return fetcher, fonts, weasyprint.CSS(string=css, font_config=fonts, url_fetcher=fetcher)


def lay_out(html: str, style: Style) -> Any:
    """A WeasyPrint document, from a page that is not yet styled."""
    fetcher, fonts, css = _press(style)
    return require_pango().HTML(string=html, url_fetcher=fetcher).render(stylesheets=[css], font_config=fonts)


def make_pdf(html: str, style: Style) -> bytes:
    pdf: bytes = lay_out(html, style).write_pdf()
    return pdf
