"""The step that all platforms share: a frozen question as the items that a platform can set.

A platform draws each item apart from the others. So all that it can mark stays in one item, on one
dataset, and each written answer is an item of its own that repeats the data.
"""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from quizgen.exchange.platforms.boxes import (
    Box,
    ChoiceBox,
    Unexportable,
    line_boxes,
    number_box,
    term_box,
)
from quizgen.exchange.platforms.mistakes import Slips, slips_on
from quizgen.exchange.platforms.xhtml import Dialect, table_xhtml, text_xhtml, words
from quizgen.grading import claims
from quizgen.grading.choices import ChoiceRule
from quizgen.grading.lines import LineRule
from quizgen.grading.numeric import NumberRule
from quizgen.grading.terms import TermRule
from quizgen.grading.writing import ConclusionRule
from quizgen.questions.batches import in_batches
from quizgen.questions.blocks import Blank, Block, Console, Plot, Table, Text
from quizgen.questions.question import Answer, Part, Question
from quizgen.questions.solutions import worked_solutions
from quizgen.render.plots import has_coincident_points
from quizgen.render.wording import lettered_parts, points_text

# Stands in an item's body for each of its boxes in turn.
_BOX = "\0"
_SET_APART = "<p><em>Leave this part: it is asked as a question of its own.</em></p>"
_WORKING_ONLY = "<p><em>Work this out for yourself. Only your written answer is marked here.</em></p>"
_SKETCH = "<p>You cannot draw here, so sketch it on paper and give the height of your line at two places.</p>"


@dataclass(slots=True)
class Item:
    title: str
    # The id of the written answer, if the item is an essay.
    essay: str = ""
    points: float = 0.0
    body: str = ""
    boxes: list[Box] = field(default_factory=list)
    # PNG files, by name.
    pictures: dict[str, bytes] = field(default_factory=dict)
    solution: str = ""
    # For an essay: the rubric and a model answer, and the room that it wants.
    for_marker: str = ""
    lines: int = 0

    def filled(self, boxes: Iterable[str], guard: Callable[[str], str] = str) -> str:
        """The body with its boxes in place. `guard` disarms whatever else would be taken for a box."""
        start, *rest = guard(self.body).split(_BOX)
        return start + "".join([box + after for box, after in zip(boxes, rest, strict=True)])


def items_of(questions: Sequence[Question], dialect: Dialect) -> list[list[Item] | Unexportable]:
    """Each question's items, or the reason why it has none."""
    found: dict[int, list[Item] | Unexportable] = {}
    for places, working in in_batches(questions):
        batch = [questions[place] for place in places]
        rules: dict[str, list[NumberRule]] = defaultdict(list)
        for question in batch:
            for answer in question.answers.values():
                if isinstance(answer.rule, NumberRule):
                    rules[answer.id].append(answer.rule)
        slips = {answer_id: slips_on(each, working()) for answer_id, each in rules.items()}
        solutions = worked_solutions(
            [one.outline for one in batch], working, batch[0].scheme.conventions.notation
        )
        for column, (place, solution) in enumerate(zip(places, solutions, strict=True)):
            own = {answer_id: each[column] for answer_id, each in slips.items()}
            try:
                found[place] = _Conversion(questions[place], dialect, own).items(solution)
            except Unexportable as reason:
                found[place] = reason
    return [found[place] for place in range(len(questions))]


@dataclass(slots=True)
class _Conversion:
    question: Question
    dialect: Dialect
    slips: Mapping[str, Slips]

    def items(self, solution: Sequence[Block]) -> list[Item]:
        parts = lettered_parts(self.question)
        marked = [place for place, (_, part) in enumerate(parts) if not _is_written(part)]
        items = [self._marked(parts[: marked[-1] + 1])] if marked else []
        items += [self._essay(parts[: place + 1]) for place in range(len(parts)) if place not in marked]
        worked = self._blocks([block for block in solution if not isinstance(block, Plot)], items[0])
        for item in items:
            item.solution = worked
        return items

    def _marked(self, parts: Sequence[tuple[str, Part]]) -> Item:
        item = Item(self.question.title)
        body = [self._blocks(self.question.prompt, item)]
        for letter, part in parts:
            if _is_written(part):
                body += [_lettered(letter, self._blocks(part.blocks, item)), _SET_APART]
                continue
            waiting = {answer.id: answer for answer in part.answers}
            blocks: Sequence[Block] = part.blocks
            if self.dialect.pictures is None and part.answers[0].kind == "line":
                blocks = [block for block in blocks if not isinstance(block, Plot)]
            body.append(_lettered(letter, self._blocks(blocks, item, waiting)))
            body += [self._answer(answer, item) for answer in waiting.values()]
        item.body, item.points = "".join(body), sum([box.points for box in item.boxes])
        return item

    def _essay(self, parts: Sequence[tuple[str, Part]]) -> Item:
        """With the earlier calculations, whose figures the writing may need."""
        *earlier, (own_letter, own) = parts
        (answer,) = own.answers
        item = Item(self.question.title, answer.id, answer.points, lines=answer.lines)
        body = [self._blocks(self.question.prompt, item)]
        for letter, part in earlier:
            if part.answers[0].kind == "number":
                body += [_lettered(letter, self._blocks(part.blocks, item)), _WORKING_ONLY]
            else:
                body.append(self._blocks([one for one in part.blocks if not isinstance(one, Text)], item))
        item.body = "".join(body) + _lettered(
            own_letter * (_WORKING_ONLY in body), self._blocks(own.blocks, item)
        )
        item.for_marker = (
            f"<p><strong>Rubric</strong></p><ul>{''.join(self._rubric(answer))}</ul>"
            f"<p><strong>A model answer</strong></p><p>{words(answer.key)}</p>"
        )
        return item

    def _rubric(self, answer: Answer) -> Iterator[str]:
        if isinstance(answer.rule, ConclusionRule):
            each = answer.points / sum(answer.rule.weights.values())
            for name, weight in answer.rule.weights.items():
                yield f"<li>{words(claims.RUBRIC[name])} ({points_text(each * weight)})</li>"
        else:
            yield f"<li>Says what the model answer says, in any words ({points_text(answer.points)})</li>"

    def _answer(self, answer: Answer, item: Item) -> str:
        if isinstance(answer.rule, LineRule):
            boxes = line_boxes(self.question, answer, answer.rule)
            item.boxes += [box for _, box in boxes]
            return _SKETCH + "".join(
                f"<p>When X = {x}, Ŷ = {_BOX} <small>to {box.places} decimals</small></p>" for x, box in boxes
            )
        item.boxes.append(self._box(answer))
        if answer.kind == "choice":
            return _BOX
        symbol = answer.symbol and text_xhtml(answer.symbol, self.dialect, inline=True)
        name = f"{symbol} =" if symbol else f"{words(answer.label)}:"
        return f"<p>{name} {_BOX} <small>{words(answer.guidance)}</small></p>"

    def _box(self, answer: Answer) -> Box:
        match rule := answer.rule:
            case NumberRule():
                return number_box(self.question, answer, rule, self.slips[answer.id])
            case TermRule():
                return term_box(answer, rule)
            case ChoiceRule():
                if sum(option.is_right for option in rule.options) > 1:
                    raise Unexportable("a regrade has given it more than one right option")
                options = [
                    (text_xhtml(text, self.dialect, inline=True), words(option.feedback))
                    for text, option in zip(answer.options, rule.options, strict=True)
                ]
                return ChoiceBox(answer.points, options, [one.is_right for one in rule.options].index(True))
        raise Unexportable(f"a platform cannot mark its {answer.kind}")

    def _blocks(self, blocks: Iterable[Block], item: Item, waiting: dict[str, Answer] | None = None) -> str:
        """A table's blanks take their answers from `waiting`."""
        written = []
        for block in blocks:
            if isinstance(block, Text):
                written.append(text_xhtml(block, self.dialect))
            elif isinstance(block, Table):
                written.append(table_xhtml(block, self.dialect, _BOX if waiting else "?"))
                if waiting:
                    blanks = [cell for row in block.rows for cell in row if isinstance(cell, Blank)]
                    item.boxes += [self._box(waiting.pop(cell.answer)) for cell in blanks]
            elif isinstance(block, Console):
                written.append(f"<pre>{words(block.text)}</pre>")
            elif block.needed:
                written.append(self._picture(block, item))
        return "".join(written)

    def _picture(self, plot: Plot, item: Item) -> str:
        from quizgen.render.plot_images import SHOWN_SIZE, plot_png

        if self.dialect.pictures is None:
            raise Unexportable("it needs a plot, and this format holds no pictures")
        png = plot_png(plot)
        name = f"plot-{hashlib.sha256(png).hexdigest()[:16]}.png"
        item.pictures[name] = png
        note = "<br/><small>A numbered dot stands for that many identical points.</small>"
        return (
            f'<p><img src="{self.dialect.pictures}{name}" alt="{words(plot.description)}" '
            f'width="{SHOWN_SIZE[0]}" height="{SHOWN_SIZE[1]}"/>{note * has_coincident_points(plot)}</p>'
        )


def _is_written(part: Part) -> bool:
    return part.answers[0].kind == "writing"


def _lettered(letter: str, body: str) -> str:
    if not letter:
        return body
    # An entity, as Moodle would show (h) or (n) as a picture.
    mark = f"<strong>&#40;{letter})</strong>"
    return f"<p>{mark} {body[3:]}" if body.startswith("<p>") else f"<p>{mark}</p>{body}"
