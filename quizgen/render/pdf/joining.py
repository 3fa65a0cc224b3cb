"""Join Typst's PDFs into one, keeping their tags, with only one of them in memory at a time.

The PDF libraries' merges drop the structure tree and hold every page in memory. This one reads only what
Typst writes: a plain cross-reference table, no object streams, and no spaces that PDF does not need.
"""

import re
from array import array
from collections.abc import Iterable, Iterator
from html import escape
from itertools import pairwise
from typing import BinaryIO

_CATALOG, _PAGES, _STRUCTURE, _DOCUMENT, _OUTLINES, _METADATA, _INFO = range(1, 8)
_PAGE_KEY = re.compile(rb"(?<=/StructParents )\d+")
_IN_STRING = re.compile(rb"\\.|[()]", re.DOTALL)
_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/"><pdfuaid:part>1</pdfuaid:part>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{}</rdf:li></rdf:Alt></dc:title>
</rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="r"?>"""


class JoinedPdf:
    """Each part keeps its own pages, tags and bookmarks, as one branch of the whole file's."""

    def __init__(self, file: BinaryIO, title: str) -> None:
        self._file, self._title = file, title
        self._offsets = array("Q", [0] * (_INFO + 1))
        self._page_trees: list[int] = []
        self._parts: list[int] = []
        self._parent_trees: list[int] = []
        self._bookmarks: list[tuple[int, bytes]] = []
        self._roles = b""
        self._keys = 0
        self.pages = 0
        self._written = file.write(b"%PDF-1.7\n%\x80\x80\x80\x80\n")

    def add(self, pdf: bytes, bookmark: str) -> None:
        shift = len(self._offsets) - 1
        objects = dict(_objects(pdf, shift, self._keys))
        self._offsets.extend([0] * (max(objects) - shift))
        trailer = pdf[pdf.rindex(b"trailer") :]
        catalog = objects.pop(_number(b"/Root", trailer) + shift)
        del objects[_number(b"/Info", trailer) + shift], objects[_number(b"/Metadata", catalog)]

        pages = _number(b"/Pages", catalog)
        objects[pages] = b"<</Parent %d 0 R%b" % (_PAGES, objects[pages][2:])
        self._page_trees.append(pages)
        self.pages += _number(b"/Count", objects[pages])
        self._graft_tags(objects, _number(b"/StructTreeRoot", catalog))
        if b"/Outlines" in catalog:
            outline = _number(b"/Outlines", catalog)
            closed = (
                objects.pop(outline)[2:-2].replace(b"/Type/Outlines", b"").replace(b"/Count ", b"/Count -")
            )
            first_page = _number(b"/Kids", objects[pages])
            opens = b"/Title%b/Dest[%d 0 R/Fit]" % (_string(bookmark), first_page)
            self._bookmarks.append((outline, opens + closed))
        for number, body in objects.items():
            self._write(number, body)

    def _graft_tags(self, objects: dict[int, bytes], root_number: int) -> None:
        root = objects.pop(root_number)
        self._roles = _found(rb"/RoleMap<<.*?>>|$", root)
        part = _number(b"/K", root)
        objects[part] = objects[part].replace(
            b"/S/Document/P %d 0 R" % root_number, b"/S/Part/P %d 0 R" % _DOCUMENT
        )
        self._parts.append(part)

        parents = _found(rb"(?<=/Nums\[)[^\]]*", root)
        entries = [
            (int(key) + self._keys, target) for key, target in re.findall(rb"(\d+) (\d+ 0 R)", parents)
        ]
        listed = b" ".join(b"%d %b" % entry for entry in entries)
        leaf = b"<</Limits[%d %d]/Nums[%b]>>" % (entries[0][0], entries[-1][0], listed)
        self._parent_trees.append(self._append(leaf))
        self._keys += _number(b"/ParentTreeNextKey", root)

    def finish(self) -> None:
        self._write(_PAGES, b"<</Type/Pages/Count %d/Kids%b>>" % (self.pages, _array(self._page_trees)))
        self._write(
            _DOCUMENT, b"<</Type/StructElem/S/Document/P %d 0 R/K%b>>" % (_STRUCTURE, _array(self._parts))
        )
        self._write(
            _STRUCTURE,
            b"<</Type/StructTreeRoot%b/K[%d 0 R]/ParentTree<</Kids%b>>/ParentTreeNextKey %d>>"
            % (self._roles, _DOCUMENT, _array(self._parent_trees), self._keys),
        )
        self._write_bookmarks()
        xmp = _XMP.format(escape(self._title)).encode()
        self._write(
            _METADATA, b"<</Type/Metadata/Subtype/XML/Length %d>>\nstream\n%b\nendstream" % (len(xmp), xmp)
        )
        self._write(_INFO, b"<</Title%b>>" % _string(self._title))
        self._write(
            _CATALOG,
            b"<</Type/Catalog/Pages %d 0 R/StructTreeRoot %d 0 R/Outlines %d 0 R/Metadata %d 0 R/Lang(en)"
            b"/MarkInfo<</Marked true>>/ViewerPreferences<</DisplayDocTitle true>>>>"
            % (_PAGES, _STRUCTURE, _OUTLINES, _METADATA),
        )
        start, size = self._written, len(self._offsets)
        self._file.write(b"xref\n0 %d\n" % size)
        self._file.writelines(
            b"%010d 00000 n\r\n" % offset if offset else b"0000000000 65535 f\r\n" for offset in self._offsets
        )
        self._file.write(
            b"trailer\n<</Size %d/Root %d 0 R/Info %d 0 R>>\nstartxref\n%d\n%%%%EOF\n"
            % (size, _CATALOG, _INFO, start)
        )

    def _write_bookmarks(self) -> None:
        numbers = [number for number, _ in self._bookmarks]
        for index, (number, entries) in enumerate(self._bookmarks):
            before = b"/Prev %d 0 R" % numbers[index - 1] if index else b""
            after = b"/Next %d 0 R" % numbers[index + 1] if number != numbers[-1] else b""
            self._write(number, b"<</Parent %d 0 R%b%b%b>>" % (_OUTLINES, before, after, entries))
        ends = b"/First %d 0 R/Last %d 0 R" % (numbers[0], numbers[-1]) if numbers else b""
        self._write(_OUTLINES, b"<</Type/Outlines/Count %d%b>>" % (len(numbers), ends))

    def _append(self, body: bytes) -> int:
        self._offsets.append(0)
        self._write(len(self._offsets) - 1, body)
        return len(self._offsets) - 1

    def _write(self, number: int, body: bytes) -> None:
        self._offsets[number] = self._written
        self._written += self._file.write(b"%d 0 obj\n%b\nendobj\n" % (number, body))


def _objects(pdf: bytes, shift: int, first_key: int) -> Iterator[tuple[int, bytes]]:
    """Each object's new number, and its body as the joined file needs it."""
    table = _number(b"startxref\n", pdf[-40:])
    starts = sorted(map(int, re.findall(rb"(\d{10}) 00000 n", pdf[table:])))
    for start, end in pairwise([*starts, table]):
        number, _, body = pdf[start : pdf.rindex(b"\nendobj", start, end)].partition(b" 0 obj\n")
        if body.endswith(b"endstream"):
            # A stream's dictionary holds no user's text, so the first line break is the one before its data.
            entries, line_break, data = body.partition(b"\n")
            body = _renumbered(entries, shift) + line_break + data
        else:
            body = _renumbered(body, shift)
            if body.startswith(b"<</Type/Page/"):
                body = _PAGE_KEY.sub(lambda key: b"%d" % (int(key[0]) + first_key), body)
        yield int(number) + shift, body


def _renumbered(entries: bytes, shift: int) -> bytes:
    """A string is passed over, whatever it says."""
    done = b""
    while (start := entries.find(b"(")) >= 0:
        end = _end_of_string(entries, start)
        done += _renumbered(entries[:start], shift) + entries[start:end]
        entries = entries[end:]
    *references, rest = entries.split(b" 0 R")
    for reference in references:
        before = reference.rstrip(b"0123456789")
        done += b"%b%d 0 R" % (before, int(reference[len(before) :]) + shift)
    return done + rest


def _end_of_string(entries: bytes, start: int) -> int:
    depth = 0
    for mark in _IN_STRING.finditer(entries, start):
        depth += (mark[0] == b"(") - (mark[0] == b")")
        if not depth:
            return mark.end()
    raise ValueError("A string in the PDF has no end.")


def _found(pattern: bytes, entries: bytes) -> bytes:
    found = re.search(pattern, entries)
    if found is None:
        raise ValueError(f"The PDF is not laid out as expected: it has no {pattern!r}.")
    return found[found.lastindex or 0]


def _number(key: bytes, entries: bytes) -> int:
    return int(_found(key + rb"[ \[]?(\d+)", entries))


def _array(numbers: Iterable[int]) -> bytes:
    return b"[%b]" % b" ".join(b"%d 0 R" % number for number in numbers)


def _string(text: str) -> bytes:
    return b"<FEFF%b>" % text.encode("utf-16-be").hex().encode()
