"""A Text as data for the templates. It is read from the HTML, so that a page and a PDF cannot disagree."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from xml.etree.ElementTree import Element, fromstring

from quizgen.questions.blocks import Text
from quizgen.render.evidence import with_subscripts
from quizgen.render.markup import text_html
from quizgen.render.pdf.maths import Node, equation
from quizgen.render.prose import one_line, printable

# XML or PDF/UA forbids these, and none of them has a shape.
_FORBIDDEN = re.compile("[\ud800-\udfff\ufdd0-\ufdef\ufeff\ufffe\uffff]")
# The characters in an equation that certainly fits on one line.
_SURE_TO_FIT = 64
_COMPARISON = re.compile(r" ([=<>]) (?=[−.\d])")
_INLINE = {"em": "emphasis", "strong": "strong", "code": "code", "sub": "subscript", "br": "break"}


def clean(text: str) -> str:
    return _FORBIDDEN.sub("", printable(text))


def isolated(text: str) -> str:
    """A name on one line, which cannot reorder its neighbours if it runs from right to left."""
    text = unicodedata.normalize("NFC", one_line(clean(text)))
    is_right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
    return f"\u2068{text}\u2069" if is_right_to_left else text


@lru_cache(maxsize=4096)
def paragraphs(text: Text) -> list[Node]:
    return list(_blocks(_tree(text_html(text))))


@lru_cache(maxsize=4096)
def inline(text: Text | str) -> Node:
    """A cell, an option or a symbol. A string is plain words."""
    return clean(text) if isinstance(text, str) else _joined(_runs(_tree(text_html(text, inline=True))))


@lru_cache(maxsize=1024)
def label(words: str) -> Node:
    """Plain words in which SS_X stands for a subscript."""
    return _joined(_runs(_tree(with_subscripts(words))))


def _tree(html: str) -> Element:
    closed = re.sub("<([bh]r)>\n?", r"<\1/>", clean(html))
    return fromstring(f"<div>{closed}</div>")


def _blocks(parent: Element) -> Iterator[Node]:
    # The items of a tight list hold their words with no paragraph around them.
    loose = Element("p")
    loose.text = parent.text
    for node in parent:
        if node.tag in (*_INLINE, "span", "math"):
            loose.append(node)
            continue
        yield from _paragraph(loose)
        loose = Element("p")
        loose.text = node.tail
        match node.tag:
            case "ul" | "ol":
                start = int(node.get("start", 1)) if node.tag == "ol" else None
                yield ["list", start, [list(_blocks(item)) for item in node]]
            case "blockquote":
                yield ["quotation", list(_blocks(node))]
            case "pre":
                yield ["console", "".join(node.itertext()).rstrip("\n")]
            case "h4":
                yield ["paragraph", ["strong", _joined(_runs(node))]]
            case _:
                yield from _paragraph(node)
    yield from _paragraph(loose)


def _paragraph(node: Element) -> Iterator[Node]:
    """Split at each displayed equation."""
    for displayed, grouped in groupby(_runs(node), key=lambda run: run[:1] == ["displayed"]):
        runs = list(grouped)
        if displayed:
            yield from runs
        elif any(not isinstance(run, str) or run.strip() for run in runs):
            if isinstance(runs[0], str):
                runs[0] = runs[0].lstrip()
            yield ["paragraph", _joined(iter(runs))]


def _runs(parent: Element) -> Iterator[Node]:
    if parent.text:
        yield _spaced(parent.text)
    # A long formula comes in pieces, for a browser's sake. Typst can break it unaided.
    formula: list[Element] = []
    for node, following in zip(parent, [*parent[1:], None], strict=False):
        if node.tag == "math":
            formula += node
            if node.tail or following is None or following.tag != "math":
                yield equation(formula, unbroken=len(formula) == len(node) > 2)
                formula = []
        elif node.get("class") == "equation":
            yield ["displayed", *_steps(node)]
        elif node.tag in _INLINE:
            yield [_INLINE[node.tag], _joined(_runs(node))]
        else:
            yield from _runs(node)
        if node.tail:
            yield _spaced(node.tail)


def _spaced(words: str) -> str:
    """Spaces run together as in HTML, and no line breaks inside "p < .05"."""
    return _COMPARISON.sub("\u00a0\\1\u00a0", re.sub("[ \t\n]+", " ", words))


def _steps(displayed: Element) -> list[Node]:
    """A long calculation is given step by step, so that it can break before an equals sign."""
    steps = [[part for piece in step for part in piece] for step in displayed]
    if len("".join(displayed.itertext())) <= _SURE_TO_FIT:
        return [equation((part for step in steps for part in step), unbroken=True)]
    return list(map(equation, steps))


def _joined(runs: Iterator[Node]) -> Node:
    listed = list(runs)
    return listed[0] if len(listed) == 1 else ["run", *listed]
