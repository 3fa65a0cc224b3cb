"""An instructor picks what a new link on the course page opens."""

from quizgen.course.lti_links import column_for
from quizgen.course.lti_logins import Arrival
from quizgen.course.lti_site import site_key
from quizgen.errors import QuizgenError
from quizgen.lti.deep_links import content_item, deep_link_response
from quizgen.store.assignments import assigned_quizzes
from quizgen.store.database import Database
from quizgen.store.lti_courses import Context
from quizgen.store.quizzes import StoredQuiz

_PAGES = {"practice": "Regression practice", "quizzes": "Quizzes"}


def quizzes_to_pick(database: Database, context: Context) -> dict[str, StoredQuiz]:
    """Those that are set online, by their ids as a form sends them."""
    with database.reading() as connection:
        return {str(quiz.id): quiz for quiz in assigned_quizzes(connection, context.course)}


def picked(database: Database, arrival: Arrival, context: Context, choice: str, launch_url: str) -> str:
    """The signed answer for the platform. `choice` is a quiz's id, "practice" or "quizzes"."""
    if choice in _PAGES:
        item = content_item(_PAGES[choice], launch_url, {"page": choice})
    elif quiz := quizzes_to_pick(database, context).get(choice):
        item = content_item(quiz.title, launch_url, {"quiz": quiz.name}, column_for(database, quiz))
    else:
        raise QuizgenError("Choose one of these.")
    return deep_link_response(site_key(database), arrival.platform, arrival.launch, item)
