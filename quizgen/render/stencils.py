"""Run a template's macro once for all the students whose HTML has the same shape, and fill in the rest."""

from collections.abc import Hashable, Sequence
from functools import lru_cache

from jinja2 import Environment
from markupsafe import Markup

# Anyone's own text is escaped, so it can never be taken for this.
HOLE = Markup("<hole>")


def stencilled(
    environment: Environment, template: str, macro: str, shape: Hashable, fills: Sequence[str]
) -> Markup:
    """`macro(shape)`, with each of `fills`, which must be safe HTML, in place of the next HOLE."""
    pieces = _cut(environment, template, macro, shape).copy()
    pieces[1::2] = fills
    return Markup("".join(pieces))


def run_macro(environment: Environment, template: str, macro: str, *arguments: object) -> str:
    return str(getattr(environment.get_template(template).module, macro)(*arguments))


@lru_cache(maxsize=4096)
def _cut(environment: Environment, template: str, macro: str, shape: Hashable) -> list[str]:
    around = run_macro(environment, template, macro, shape).split(HOLE)
    return [piece for html in around for piece in (html, "")][:-1]
