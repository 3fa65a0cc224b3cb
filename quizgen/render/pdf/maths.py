"""Checked MathML as data for typst/inline.typ, and as words for a screen reader."""

import unicodedata
from collections.abc import Iterable
from typing import Any
from xml.etree.ElementTree import Element

# A string, or a list that starts with the name of a layout.
Node = Any

_LAYOUTS = {
    "mfrac": "fraction",
    "mroot": "root",
    "msub": "sub",
    "msup": "sup",
    "msubsup": "sub-sup",
    "munder": "under",
    "mover": "over",
    "munderover": "under-over",
}
_ACCENTS = {"ˆ": "hat", "˜": "tilde", "‾": "bar"}
_SPOKEN = {
    "=": "equals", "−": "minus", "+": "plus", "×": "times", "·": "times", "⋅": "times", "÷": "divided by",
    "/": "over", "±": "plus or minus", "≈": "is about", "≠": "is not equal to", "<": "is less than",
    ">": "is greater than", "≤": "is at most", "≥": "is at least", "Σ": "the sum of", "∑": "the sum of",
    "(": "open bracket", ")": "close bracket",
}  # fmt: skip
_POWERS = {"2": "squared", "3": "cubed"}


def equation(nodes: Iterable[Element], *, unbroken: bool = False) -> Node:
    row = Element("mrow")
    row.extend(nodes)
    return ["unbroken-maths" if unbroken else "maths", " ".join(_spoken(row).split()) or "blank", _drawn(row)]


def _drawn(node: Element) -> Node:
    text = node.text or ""
    match node.tag:
        case "mi" if node.get("mathvariant") == "normal":
            return ["words", text]
        case "mi" | "mo" if len(text) > 1 and text.isascii() and text.isalpha():
            return ["function", text]
        case "mi" if len(text) > 1:
            # A name such as SP is set as a word, but its last letter needs a symbol's room to lean.
            return ["row", ["words", text[:-1]], text[-1]]
        case "msub" if node[0].tag == "mi" and not (node[0].text or "").isascii():
            return ["sub", node[0].text, _drawn(node[1])]
        case "mo" if node.get("form") == "prefix" and text in ("+", "−", "±"):
            return ["sign", text]
        case "mi" | "mo" | "mn":
            return text
        case "mtext":
            return ["words", text]
        case "mspace":
            return ["space", _ems(node.get("width", ""))]
        case "msqrt":
            return ["square-root", _row(node)]
        case "mover" if node[1].text in _ACCENTS:
            return [_ACCENTS[node[1].text], _drawn(node[0])]
        case tag if tag in _LAYOUTS:
            return [_LAYOUTS[tag], *map(_drawn, node)]
    return _row(node)


def _row(node: Element) -> Node:
    if len(node) == 1:
        return _drawn(node[0])
    stretches = len(node) and node[0].get("fence") == "true"
    return ["fenced" if stretches else "row", *map(_drawn, node)]


def _ems(width: str) -> float:
    try:
        return min(max(float(width.removesuffix("em")), -1), 4)
    except ValueError:
        return 0


def _spoken(node: Element) -> str:
    parts = [_spoken(child) for child in node]
    match node.tag, parts:
        case "mtext", _:
            return node.text or ""
        case _, []:
            text = node.text or ""
            # Italic letters have code points of their own, which screen readers skip or spell out.
            return _SPOKEN.get(text) or unicodedata.normalize("NFKC", text)
        case "mfrac", [above, below]:
            return f"the fraction {above} over {below}, end of fraction,"
        case "msqrt", _:
            return f"the square root of {' '.join(parts)}, end of root,"
        case "mroot", [base, index]:
            return f"root {index} of {base}, end of root,"
        case "msub" | "munder", [base, index]:
            return f"{base} sub {index}"
        case "msup", [base, power]:
            return f"{base} {_power(power)}"
        case "msubsup", [base, index, power]:
            return f"{base} sub {index} {_power(power)}"
        case "munderover", [base, start, end]:
            return f"{base}, from {start} to {end},"
        case "mover", [base, mark]:
            return f"{base} {_ACCENTS.get(node[1].text or '', mark)}"
    return " ".join(parts)


def _power(power: str) -> str:
    return _POWERS.get(power) or f"to the power {power},"
