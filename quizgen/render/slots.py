"""Stand-ins that carry a text's slots through the Markdown and TeX parsers.

Each slot becomes one private-use character, which both parsers treat as a letter.
"""

import re

from quizgen.questions.blocks import SLOT

_FIRST = 0xF0000
STAND_IN = re.compile("[\U000f0000-\U000ffffd]")


def hide_slots(source: str) -> str:
    return SLOT.sub(lambda slot: chr(_FIRST + int(slot[1])), STAND_IN.sub("\ufffd", source))


def show_slots(text: str) -> str:
    return STAND_IN.sub(lambda stand_in: f"⟦{ord(stand_in[0]) - _FIRST}⟧", text)
