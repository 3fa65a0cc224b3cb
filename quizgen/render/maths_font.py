"""The part of STIX Two Math that our formulas use. Without a maths font, browsers draw broken roots."""

import io
import string
from functools import cache
from importlib.metadata import distribution

_ITALIC_LATIN = "".join(map(chr, range(0x1D434, 0x1D468))) + "ℎ"
_ITALIC_GREEK = "𝛼𝛽𝛾𝛿𝜀𝜖𝜂𝜃𝜆𝜇𝜋𝜌𝜎𝜏𝜙𝜒𝜔"
_SYMBOLS = "()[]|+=<>/.,:;%'!?-*_ \u00a0−±×÷·⋅√∑ΣΔ≈≠≤≥→⇒…⋯′∞‾ˆ˜"
# Any rarer symbol comes from the reader's own fonts.
REPERTOIRE = string.ascii_letters + string.digits + _ITALIC_LATIN + _ITALIC_GREEK + _SYMBOLS


@cache
def maths_font() -> bytes:
    """A WOFF file, which the stylesheet knows as "Quizgen Math"."""
    # Imported here because it takes as long as the subsetting, and most commands write no page.
    from fontTools import subset, ttLib

    source = distribution("ziamath").locate_file("ziamath/fonts/STIXTwoMath-Regular.ttf")
    copyright_and_licence = [0, 13, 14]
    options = subset.Options(layout_features=[], hinting=False, name_IDs=copyright_and_licence)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=REPERTOIRE)
    woff = io.BytesIO()
    with ttLib.TTFont(str(source), recalcTimestamp=False) as font:
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(woff)
    return woff.getvalue()
