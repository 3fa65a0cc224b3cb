"""A quiz's answer boxes, under the numbers and letters that its papers print."""

from sqlalchemy import Connection

from quizgen.exchange.column_titles import PaperBox, Titles
from quizgen.questions.question import Question
from quizgen.render.wording import lettered_parts
from quizgen.store.class_marks import example_papers, frozen_question
from quizgen.store.quizzes import StoredQuiz, orders_issued


def paper_boxes(connection: Connection, quiz: StoredQuiz) -> list[PaperBox]:
    boxes = [
        PaperBox(form.item, answer.id, quiz.item_order.index(form.item) + 1, letter, answer.label, form)
        for form, paper_id in example_papers(connection, quiz).items()
        for letter, part in lettered_parts(
            Question.from_json(frozen_question(connection, paper_id, form.item))
        )
        for answer in part.answers
    ]
    return sorted(boxes, key=lambda box: (box.number, box.letter))


def form_guide(connection: Connection, quiz: StoredQuiz) -> str:
    """What to title each field of a form that collects the quiz's answers."""
    titles = Titles(paper_boxes(connection, quiz))
    moved = {items[0] for items in zip(*orders_issued(connection, quiz), strict=True) if len(set(items)) > 1}

    def certain(box: PaperBox) -> str:
        """After a reordering, a number alone may not show which question is meant."""
        title = titles.suggested(box)
        is_nameable = title != box.column and titles.columns_meant(title) == (box.column,)
        return f"{title} ({box.column})" if box.item in moved and is_nameable else title

    lines = [
        "To collect the answers with Google Forms or Microsoft Forms, make a field with each title below.",
        "Use text fields. For a choice, offer only the letters, since the options differ between papers.",
        "Collect email addresses too, if you can. Then grade the responses as you download them.",
        "",
        "Student ID",
        "Paper code",
        *dict.fromkeys(map(certain, titles.boxes)),
    ]
    return "\n".join(lines) + "\n"
