"""HTML to PDF. WeasyPrint is slow to import and may lack Pango, so nothing else touches it."""

import io
import os
import shutil
import sys
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from typing import Any

from townforge.errors import UserError
from townforge.memory import collecting_afterwards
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
def _press(style: Style, process: int) -> tuple[Any, Any, Any]:
    """The fetcher, fonts and stylesheet, which serve every document. Pango's threads do not survive a fork."""
    weasyprint = require_pango()
    from multiprocessing.util import Finalize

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
    sheet = weasyprint.CSS(string=css, font_config=fonts, url_fetcher=fetcher)
    if copies := getattr(fonts, "_folder", None):
        # A forked worker ends without running destructors, and would leave WeasyPrint's copies of the fonts behind.
        Finalize(None, shutil.rmtree, (copies, True), exitpriority=0)
    return fetcher, fonts, sheet


def lay_out(html: str, style: Style, more_css: str = "") -> Any:
    """A WeasyPrint document, from a page that is not yet styled."""
    weasyprint = require_pango()
    fetcher, fonts, css = _press(style, os.getpid())
    sheets = [css, weasyprint.CSS(string=more_css, url_fetcher=fetcher)] if more_css else [css]
    return weasyprint.HTML(string=html, url_fetcher=fetcher).render(stylesheets=sheets, font_config=fonts)


def make_pdf(html: str, style: Style) -> bytes:
    with collecting_afterwards():
        pdf: bytes = lay_out(html, style).write_pdf()
    return pdf
