"""Joins the parts' PDFs into one, with running page numbers, links and bookmarks."""

import io
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, islice
from operator import itemgetter

from pikepdf import Array, Dictionary, Name, Object, ObjectStreamMode, OutlineItem, Page, Pdf, StreamDecodeLevel

from townforge.render.book.parts import Volume
from townforge.render.book.press import Proof


def _placed(proofs: Sequence[Proof]) -> Iterator[tuple[int, Proof]]:
    """Each proof, after the count of pages that come before it."""
    return zip(accumulate((proof.layout.pages for proof in proofs), initial=0), proofs, strict=False)


def _destination(page: Page, height: float) -> Array:
    return Array([page.obj, Name.XYZ, 0, height, None])


def _pages_of(proofs: Sequence[Proof]) -> Iterator[Page]:
    """Each part is closed before the next is opened, so a page must be copied as it comes."""
    for proof in proofs:
        with Pdf.open(io.BytesIO(proof["pdf"])) as part:
            yield from part.pages


def _number(book: Pdf, pages: Sequence[Page], feet: Sequence[Proof]) -> None:
    """Lays each page's foot over it, bar the cover's. `Page.add_overlay` would unpack and repack every page."""
    save = book.make_stream(b"q\n")
    for number, (page, foot) in islice(enumerate(zip(pages, _pages_of(feet), strict=False), 1), 1, None):
        name = Name(f"/Foot{number}")
        page.add_resource(book.copy_foreign(foot.as_form_xobject()), Name.XObject, name)
        page.obj.Contents = Array([save, page.obj.Contents, book.make_stream(f"\nQ {name} Do\n".encode())])


def _link(book: Pdf, pages: Sequence[Page], proofs: Sequence[Proof]) -> None:
    """Links share every object that they can, since a long book has tens of thousands."""
    targets: dict[str, Object] = {}
    for start, proof in _placed(proofs):
        for name, (page, height) in proof.layout.anchors.items():
            targets.setdefault(name, book.make_indirect(_destination(pages[start + page], height)))
    common = {"/Type": Name.Annot, "/Subtype": Name.Link, "/Border": book.make_indirect(Array([0, 0, 0]))}
    for start, proof in _placed(proofs):
        for page, links in groupby(proof.layout.links, key=itemgetter(0)):
            pages[start + page].obj.Annots = Array(
                book.make_indirect(Dictionary(common | {"/Rect": Array(map(round, box)), "/Dest": targets[target]}))
                for _, target, box in links
                if target in targets
            )


def _bookmark(book: Pdf, pages: Sequence[Page], proofs: Sequence[Proof]) -> None:
    with book.open_outline() as outline:
        for start, proof in _placed(proofs):
            for level, label, page, height in proof.layout.bookmarks:
                item = OutlineItem(label, _destination(pages[start + page], height))
                item.is_closed = True
                (outline.root[-1].children if level > 1 and outline.root else outline.root).append(item)


def bind(volume: Volume, proofs: Sequence[Proof], feet: Sequence[Proof]) -> bytes:
    with Pdf.new() as book:
        for page in _pages_of(proofs):
            book.pages.append(page)
        pages = list(book.pages)
        _number(book, pages, feet)
        _link(book, pages, proofs)
        _bookmark(book, pages, proofs)
        book.docinfo = book.make_indirect(Dictionary(Title=volume.title, Author=volume.author, Creator="townforge"))
        book.Root.PageMode, book.Root.Lang = Name.UseOutlines, "en-GB"
        book.save(
            bound := io.BytesIO(),
            min_version="1.7",
            deterministic_id=True,
            object_stream_mode=ObjectStreamMode.generate,
            stream_decode_level=StreamDecodeLevel.none,
        )
    return bound.getvalue()
