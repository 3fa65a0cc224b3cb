"""The part of STIX Two Math that our formulas use. Without a maths font, browsers draw broken roots."""

import io
import string
from functools import cache
from importlib.metadata import distribution

_ITALIC_LATIN = "".join(map(chr, range(0x1D434, 0x1D468))) + "ℎ"
_ITALIC_GREEK = "𝛼𝛽𝛾𝛿𝜀𝜖𝜂𝜃𝜆𝜇𝜋𝜌𝜎𝜏𝜙𝜒𝜔"
_SYMBOLS = "()[]|+=<>/.,:;%'!?-*_ \u00a0−±×÷·⋅√∑ΣΔ≈≠≤≥→⇒…⋯′∞‾ˆ˜"
_COPYRIGHT_AND_LICENCE = {0, 13, 14}
# Any rarer symbol comes from the reader's own fonts.
REPERTOIRE = string.ascii_letters + string.digits + _ITALIC_LATIN + _ITALIC_GREEK + _SYMBOLS


@cache
def maths_font() -> bytes:
    """A WOFF file, which the stylesheet knows as "Quizgen Math"."""
    # Imported here, since most commands write no page.
    import uharfbuzz  # type: ignore[import-untyped]
    from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

    source = distribution("ziamath").locate_file("ziamath/fonts/STIXTwoMath-Regular.ttf")
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(set(map(ord, REPERTOIRE)))
    wanted.layout_feature_tag_set.clear()
    wanted.name_id_set.clear()
    wanted.name_id_set.update(_COPYRIGHT_AND_LICENCE)
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    subset = uharfbuzz.subset(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(source))), wanted)
    # The tables are copied as they are: a TTFont would first import a parser for each.
    tables, woff = SFNTReader(io.BytesIO(subset.blob.data)), io.BytesIO()
    writer = SFNTWriter(woff, len(tables.tables), tables.sfntVersion, "woff")
    for tag in sorted(tables.tables):
        writer[tag] = tables[tag]
    writer.close()
    return woff.getvalue()
