"""Turn into text the cells of a zipped workbook whose meaning calamine would lose."""

import io
import re
import zipfile
from decimal import Decimal

_NUMBER = rb"-?\d{1,30}(?:\.\d{1,30})?(?:[eE][-+]?\d{1,3})?"
_STYLED_NUMBER = re.compile(
    rb'<c( r="\w+")?(?: t="n")? s="(\d+)"(?: t="n")?>(?:<f\b[^<>]*(?:/>|>[^<>]*</f>))?<v>(%b)</v>' % _NUMBER
)
_OPEN_DOCUMENT_PERCENTAGE = re.compile(rb'office:value-type="percentage" office:value="(%b)"' % _NUMBER)
_BUILT_IN_PERCENT_FORMATS = {b"9", b"10"}


def worksheets(archive: zipfile.ZipFile) -> list[str]:
    return [name for name in archive.namelist() if re.search(r"worksheets/[^/]+\.xml$", name)]


def with_cells_as_text(archive: zipfile.ZipFile, *, percentages: bool) -> bytes | None:
    """A copy, if one is needed. Calamine reads #NAME? and its kin as blank, and 23% as 0.23."""
    styles = _percent_styles(archive) if percentages else set()

    def shown(cell: re.Match[bytes]) -> bytes:
        return (
            b'<c%b t="str"><v>%b</v>' % (cell[1] or b"", _percent(cell[3])) if cell[2] in styles else cell[0]
        )

    changed = {}
    for name in worksheets(archive):
        content = archive.read(name)
        if styles or b' t="e"' in content:
            content = content.replace(b' t="e"', b' t="str"')
            changed[name] = _STYLED_NUMBER.sub(shown, content) if styles else content
    if percentages and "content.xml" in archive.namelist():
        changed["content.xml"] = _OPEN_DOCUMENT_PERCENTAGE.sub(
            lambda cell: b'office:value-type="string" office:string-value="%b"' % _percent(cell[1]),
            archive.read("content.xml"),
        )
    if not changed:
        return None
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as rewritten:
        for name in dict.fromkeys(archive.namelist()):
            rewritten.writestr(name, changed.get(name) or archive.read(name))
    return copy.getvalue()


def _percent_styles(archive: zipfile.ZipFile) -> set[bytes]:
    """The positions of the cell styles that multiply by 100. A quoted or escaped % does not."""
    if "xl/styles.xml" not in archive.namelist():
        return set()
    before, _, rest = archive.read("xl/styles.xml").partition(b"<cellXfs")
    formats = _BUILT_IN_PERCENT_FORMATS | {
        _format_id(tag)
        for tag in re.findall(rb"<numFmt\b[^<>]*>", before)
        if b"%" in re.sub(rb"&quot;.*?&quot;|\\.", b"", tag)
    }
    styles = re.findall(rb"<xf\b[^<>]*>", rest.partition(b"</cellXfs>")[0])
    return {b"%d" % at for at, tag in enumerate(styles) if _format_id(tag) in formats}


def _format_id(tag: bytes) -> bytes:
    return tag.partition(b'numFmtId="')[2].partition(b'"')[0]


def _percent(share: bytes) -> bytes:
    # A cell keeps fifteen figures; the rest is binary noise.
    return f"{Decimal(f'{float(share):.15g}').scaleb(2):f}%".encode()
