"""Link a platform's course to one here, let its staff in, and keep track of the links on its page."""

from datetime import datetime
from itertools import count

from sqlalchemy import Connection

from quizgen.course.lti_logins import Arrival
from quizgen.course.staffing import create_course
from quizgen.errors import QuizgenError
from quizgen.lti.launches import Launch
from quizgen.store import lti_courses, lti_outbox, lti_people, staff
from quizgen.store.assignments import assigned_quizzes
from quizgen.store.course_settings import CourseSettings
from quizgen.store.courses import Course, open_course
from quizgen.store.database import Database
from quizgen.store.lti_courses import Context, CourseLink
from quizgen.store.people import Account, Role, add_account, give_role
from quizgen.store.quizzes import StoredQuiz


def linked_context(database: Database, arrival: Arrival) -> Context | None:
    with database.reading() as connection:
        return lti_courses.context_where(connection, **_context_key(arrival))


def link_new_course(
    database: Database, arrival: Arrival, title: str, settings: CourseSettings, now: datetime
) -> None:
    with database.writing() as connection:
        account = _account(connection, arrival, now)
    course = create_course(database, account, title, settings, now)
    with database.writing() as connection:
        _link(connection, arrival, course)


def link_existing_course(database: Database, arrival: Arrival, code: str, now: datetime) -> None:
    """`code` is an invitation to teach the course, which only one of its instructors can have made."""
    with database.writing() as connection:
        proof = staff.link_with_token(connection, code.strip().rpartition("/")[2], now)
        if not (
            proof
            and proof.course
            and proof.role == "instructor"
            and staff.use_links(connection, now, token_hash=proof.token_hash)
        ):
            raise QuizgenError("That linking code is wrong, used or out of date. Get a new one.")
        _link(connection, arrival, proof.course)


def unlink(database: Database, course: Course, now: datetime) -> None:
    with database.writing() as connection:
        open_course(connection, course.name, now)
        lti_courses.remove_context(connection, course)


def staff_arriving(
    database: Database, context: Context, arrival: Arrival, role: Role, now: datetime
) -> Account:
    """The platform decides their role afresh at each launch."""
    with database.writing() as connection:
        account = _account(connection, arrival, now)
        open_course(connection, context.course.name, now)
        # Whoever has had charge of a course from the command line keeps it.
        for member, theirs in (staff.staff_of(connection, context.course) | {account: role}).items():
            give_role(connection, context.course, member, theirs)
    return account


def note_launch(database: Database, context: Context, launch: Launch) -> CourseLink | None:
    """Learn what the platform now says of its course and of the link that was opened, if one was."""
    told = launch.context_title or context.title, launch.members_url or context.members_url
    with database.writing() as connection:
        if told != (context.title, context.members_url):
            lti_courses.update_context(connection, context.course, title=told[0], members_url=told[1])
        if launch.is_deep_linking or not launch.link_id:
            return None
        link = lti_courses.open_link(connection, context.course, launch.link_id)
        return _brought_up_to_date(connection, context, link, launch)


def _brought_up_to_date(
    connection: Connection, context: Context, link: CourseLink, launch: Launch
) -> CourseLink | None:
    news: dict[str, int | str | None] = {
        "title": launch.link_title or link.title,
        "line_item": launch.column_for_marks or link.line_item,
    }
    if launch.quiz and launch.quiz != link.asked_for:
        # By name, so that a copied course page finds next year's quiz of the same name.
        named = {quiz.name: quiz.id for quiz in assigned_quizzes(connection, context.course)}
        if launch.quiz in named:
            news |= {"asked_for": launch.quiz, "quiz_id": named[launch.quiz]}
    elif launch.page and not launch.quiz and link.asked_for:
        news |= {"asked_for": None, "quiz_id": None}
    if all(getattr(link, name) == value for name, value in news.items()):
        return link
    if news["line_item"] != link.line_item or not news.get("quiz_id", link.quiz_id):
        lti_outbox.forget_cells(connection, link)
    lti_courses.update_link(connection, link.id, **news, compared=None)
    return lti_courses.link_with_id(connection, link.id)


def choose_quiz(database: Database, link: CourseLink, quiz: StoredQuiz | None) -> None:
    """With None, the link sends no more marks, and those that it has sent are left alone."""
    with database.writing() as connection:
        lti_courses.update_link(connection, link.id, quiz_id=quiz.id if quiz else None, compared=None)
        if quiz is None:
            lti_outbox.forget_cells(connection, link)


def _context_key(arrival: Arrival) -> dict[str, int | str | None]:
    return {
        "platform_id": arrival.platform.id,
        "deployment_id": arrival.launch.deployment_id,
        "context_id": arrival.launch.context_id,
    }


def _link(connection: Connection, arrival: Arrival, course: Course) -> None:
    key = _context_key(arrival)
    lti_courses.add_context(connection, course, **key, title=arrival.launch.context_title or course.title)
    if not lti_courses.context_where(connection, **key, course_id=course.id):
        raise QuizgenError(f'"{course.title}" is linked to another course page. Unlink it there first.')


def _account(connection: Connection, arrival: Arrival, now: datetime) -> Account:
    """Never a password account, whatever its address: a platform cannot speak for one."""
    platform, person = arrival.platform, arrival.launch.person
    while not (account := lti_people.staff_account(connection, platform.id, person.subject)):
        # With a space in it, it cannot be the address of an account that is made later.
        label = f"{person.email or f'user {person.subject}'} on {platform.name}"
        labels = (label + f", {number}" * (number > 1) for number in count(1))
        free = next(one for one in labels if not staff.account_with_email(connection, one))
        made = add_account(connection, free, person.name or f"{platform.name} user", None, now)
        lti_people.offer_staff_account(connection, platform.id, person.subject, made)
    return account
