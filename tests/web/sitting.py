"""A student sitting an attempt over HTTP."""

from itertools import count

import numpy as np

from quizgen.questions.question import Question
from quizgen.store.papers import frozen_questions

SLOPE, INTERCEPT = "compute-b.b", "find-intercept.a"


def questions_of(database, quiz, paper_id):
    with database.reading() as connection:
        frozen = frozen_questions(connection, quiz, [paper_id])[paper_id]
    return {item: Question.from_json(text) for item, text in frozen.items()}


def right_slope(database, quiz, paper_id):
    question = questions_of(database, quiz, paper_id)["compute-b"]
    return f"{np.polyfit(question.x, question.y, 1)[0]:.4f}"


class Sitting:
    def __init__(self, browser, quiz, number=1):
        self.browser, self.stamps = browser, count(1000)
        self.path = browser.post(f"/quizzes/{quiz.id}/start/{number}").headers["location"]
        self.paper_id = int(self.path.rpartition("/")[2])

    def save(self, typed, name=SLOPE, stamp=None):
        answers = {name: {"typed": typed, "stamp": stamp or next(self.stamps)}}
        return self.browser.post(f"{self.path}/answers", json={"answers": answers})

    def saved(self):
        state = self.browser.get(f"{self.path}/answers").json()
        return {name: draft["typed"] for name, draft in state["answers"].items()}

    def submit(self):
        return self.browser.post(f"{self.path}/submit", follow_redirects=True)

    def page(self, more=""):
        return self.browser.get(self.path + more, follow_redirects=True).text
