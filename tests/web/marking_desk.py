"""A quiz with work handed in, and a member of staff marking it."""

from bs4 import BeautifulSoup

from quizgen.course import reviewing
from tests.web.sitting import SLOPE, Sitting

CONCLUSION = "write-conclusion.conclusion"
UNSURE = "Make of the null what you will."
UNREADABLE = "1.5 or thereabouts, maybe half"
QUESTIONS = "[compute-b, write-conclusion]"
AT_ONCE = {"show_marks": "after-attempt", "show_solutions": "after-attempt"}


def hand_in(browser, quiz, answers=None, number=1):
    sitting = Sitting(browser, quiz, number)
    for name, typed in (answers or {SLOPE: UNREADABLE, CONCLUSION: UNSURE}).items():
        sitting.save(typed, name)
    sitting.submit()
    return sitting


def quiz_url(quiz):
    return f"/teach/{quiz.course.id}/quizzes/{quiz.id}"


def scores(database, quiz):
    return [(one.score, one.max_score) for one in reviewing.results(database, quiz)]


def soup(reply):
    return BeautifulSoup(reply.text, "html.parser")


class Desk:
    """An answer's marking page, as it was when it was opened."""

    def __init__(self, browser, quiz, sitting, column=SLOPE, query=""):
        self.browser, self.path = browser, f"{quiz_url(quiz)}/marking/{sitting.paper_id}/{column}{query}"
        self.read(browser.get(self.path))

    def read(self, reply):
        self.page, self.seen = reply, soup(reply).select_one("[name=seen]")["value"]

    def send(self, **fields):
        return self.browser.post(self.path, data={"seen": self.seen, **fields}, follow_redirects=True)
