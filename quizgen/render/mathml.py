"""TeX as MathML that is safe to put in a page, cut into pieces between which a line may break."""

import html
import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element
from latex2mathml.symbols_parser import convert_symbol

from quizgen.errors import QuizgenError, did_you_mean
from quizgen.figures import MINUS
from quizgen.render.slots import STAND_IN, show_slots

MAX_TEX_LENGTH = 5_000
# Comes before a slot whose value is to be set as maths, not as words.
NUMBER_SLOT = "\0"

# Besides these, any command that stands for one symbol is allowed: \beta, \times, \le.
_COMMANDS = frozenset(
    re.findall(
        r"\\\w+",
        r"""\frac \dfrac \tfrac \sqrt \sum \prod \bar \hat \tilde \overline \widehat \left \right
        \text \textrm \mathit \mathrm \mathbf \operatorname \quad \qquad \displaystyle \ln \log \exp
        \min \max \dots \ldots \cdots""",
    )
)
_LEAVES = frozenset({"mi", "mn", "mo", "mtext", "mspace"})
_ARITY = {
    "mfrac": 2,
    "mroot": 2,
    "msub": 2,
    "msup": 2,
    "mover": 2,
    "munder": 2,
    "msubsup": 3,
    "munderover": 3,
}
_ROWS = frozenset({"mrow", "msqrt", "mstyle"})
_ATTRIBUTES = frozenset(
    {"accent", "displaystyle", "fence", "form", "largeop", "lspace", "mathvariant", "movablelimits"}
    | {"rspace", "scriptlevel", "stretchy", "width"}
)
_RELATIONS = frozenset("=≈≠<>≤≥⇒→")
_SIGNS = frozenset(f"+{MINUS}±")
_OPERATORS = _RELATIONS | _SIGNS | frozenset("×÷·⋅/()[],")
_ACCENTS = {"^": "ˆ", "~": "˜", "¯": "‾", "―": "‾"}
# Inline maths with no more symbols than this stays on one line.
_SHORT_INLINE = 14


def maths_html(tex: str, *, display: bool) -> str:
    """Browsers never break a `math` element, so a long formula is given as several."""
    row = _parse(tex)
    if display:
        steps = [_pieces(step, ' displaystyle="true"') for step in _cut(list(row), _starts_step)]
        steps[:2] = ["".join(steps[:2])]  # A name is not left on a line of its own.
        return '<span class="equation">' + "".join(f"<span>{step}</span>" for step in steps) + "</span>"
    if sum(node.tag in _LEAVES for node in row.iter()) <= _SHORT_INLINE:
        return f"<math>{''.join(map(_serialise, row))}</math>"
    return "".join(_pieces(step, "") for step in _cut(list(row), _starts_step))


@lru_cache(maxsize=8192)
def value_mathml(value: str) -> str:
    """A slot's value, such as "−0.42", "(−3)" or "< .001"."""
    row = Element("mrow")
    for token in re.findall(r"\d[\d,]*\d\.?\d*|\d*\.?\d+|[^\W\d]+(?: [^\W\d]+)*|\S", value):
        text = MINUS if token == "-" else token
        leaf = Element("mo" if text in _OPERATORS else "mn" if text[-1].isdigit() else "mtext")
        leaf.text = text
        if text in "()[]":
            leaf.set("stretchy", "false")
        row.append(leaf)
    # A sign that is the whole value stands between two terms, as in a ⟦0⟧ bX.
    _mark_signs(row, after_operand=len(row) == 1)
    return _serialise(row)


def _parse(tex: str) -> Element:
    if len(tex) > MAX_TEX_LENGTH:
        raise QuizgenError(f"A formula is over {MAX_TEX_LENGTH:,} characters long. Split it into several.")
    for command in re.findall(r"\\(?:[A-Za-z]+|.)", tex):
        if command[1].isalpha() and command not in _COMMANDS and not convert_symbol(command):
            known = _COMMANDS | {r"\alpha", r"\beta", r"\sigma", r"\times", r"\cdot", r"\approx"}
            raise _refusal(tex, f"uses {command}, which quizgen does not know.{did_you_mean(command, known)}")
    unescaped = re.sub(r"\\[^\\]", "", tex)
    if unescaped.count("{") != unescaped.count("}"):
        raise _refusal(tex, "has a { or } without its partner.")
    if "%" in unescaped:
        raise _refusal(tex, r"has a %, which hides the rest of the line in TeX. Write \%.")
    try:
        row = convert_to_element(tex)[0]
    except Exception as error:  # The converter's errors share no base class.
        advice = r"Check that each \left has a \right, and that each ^, _ and command has its argument."
        raise _refusal(tex, f"cannot be read. {advice}") from error
    for node in row.iter():
        node.text = html.unescape(node.text or "")
        _check(node, tex)
    for node in reversed(list(row.iter())):
        _polish(node)
    return row


def _refusal(tex: str, trouble: str) -> QuizgenError:
    return QuizgenError(f"The formula ${show_slots(tex.strip())[:120]}$ {trouble}")


def _check(node: Element, tex: str) -> None:
    if "linebreak" in node.attrib or (node.tag, node.text) == ("mi", "&"):
        raise _refusal(tex, r"uses \\ or &. Give each equation its own $$…$$; long ones wrap at the = signs.")
    if node.tag not in {*_LEAVES, *_ARITY, *_ROWS} or not _ATTRIBUTES.issuperset(node.attrib):
        raise _refusal(tex, "asks for a layout that quizgen does not support. Write it more simply.")
    if len(node) != _ARITY.get(node.tag, len(node)):
        raise _refusal(tex, "has a fraction, power, subscript or accent with a part missing.")
    if node.tag != "mtext" and re.match(r"\\.", node.text or ""):
        raise _refusal(tex, f"uses {node.text}, which quizgen does not know.")


def _polish(node: Element) -> None:
    """Mend what MathML Core would draw differently from TeX."""
    text = node.text or ""
    if node.tag == "mi" and text in _OPERATORS:
        node.tag = "mo"
    elif node.tag == "mi" and re.fullmatch(r"\.\d+", text):
        node.tag = "mn"
    elif node.tag == "mi" and re.fullmatch("[Α-Ω]", text):
        node.set("mathvariant", "normal")
    elif node.tag == "mtext":
        node.text = re.sub(r"\\([%&$#_])", r"\1", text)
    elif node.tag == "mover" and node[1].text in _ACCENTS:
        # As a true accent, Chromium sets a bar so close to a capital that X̄ reads as X.
        node.attrib = {"accent": "false"}
        node[1].attrib = {"stretchy": str(_ACCENTS[node[1].text] == "‾").lower()}
        node[1].text = _ACCENTS[node[1].text]
    elif node.tag == "mrow" and len(node) > 1 and all(_is_italic_letter(child) for child in node):
        # \mathit{SS} is one name: as separate letters it is spaced, and read aloud, as S times S.
        name = "".join(_italic(child.text or "") for child in node)
        node.clear()
        node.tag, node.text = "mi", name
    if node.tag in _ROWS:
        _mark_signs(node)


def _is_italic_letter(node: Element) -> bool:
    return node.get("mathvariant") == "italic" and bool(re.fullmatch("[A-Za-z]", node.text or ""))


def _italic(letter: str) -> str:
    case = "CAPITAL" if letter.isupper() else "SMALL"
    return "ℎ" if letter == "h" else unicodedata.lookup(f"MATHEMATICAL ITALIC {case} {letter.upper()}")


def _mark_signs(row: Element, after_operand: bool = False) -> None:
    """Tell a number's sign from a subtraction, which is spaced more widely."""
    for node in row:
        if node.tag == "mo" and node.text in _SIGNS:
            node.set("form", "infix" if after_operand else "prefix")
        if node.tag != "mspace":
            after_operand = node.tag != "mo" or node.text in (")", "]", "|", "!", "%")


def _starts_step(node: Element) -> bool:
    return (node.tag == "mo" and node.text in _RELATIONS) or node.get("width") in ("1em", "2em")


def _starts_term(node: Element) -> bool:
    return node.get("form") == "infix"


def _cut(nodes: list[Element], starts_piece: Callable[[Element], bool]) -> Iterator[list[Element]]:
    """Split a row, though never inside brackets."""
    piece: list[Element] = []
    depth = 0
    for node in nodes:
        if piece and depth <= 0 and starts_piece(node):
            yield piece
            piece = []
        piece.append(node)
        # In (x)^2 the closing bracket is the base of the power.
        symbol = node[0].text if node.tag in ("msup", "msub", "msubsup") else node.text
        depth += (symbol in ("(", "[")) - (symbol in (")", "]"))
    yield piece


def _pieces(step: list[Element], attributes: str) -> str:
    terms = ("".join(map(_serialise, term)) for term in _cut(step, _starts_term))
    return "".join(f"<math{attributes}>{term}</math>" for term in terms)


def _serialise(node: Element) -> str:
    if node.tag == "mi" and STAND_IN.fullmatch(node.text or ""):
        return f"{NUMBER_SLOT}{node.text}"
    if node.tag == "mrow" and len(node) == 1 and node[0].tag != "mo":
        return _serialise(node[0])
    attributes = "".join(f' {name}="{html.escape(value)}"' for name, value in node.attrib.items())
    content = html.escape(node.text or "") + "".join(map(_serialise, node))
    return f"<{node.tag}{attributes}>{content}</{node.tag}>"
