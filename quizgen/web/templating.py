"""The web app's templates, which can use the macros and filters of the printed pages."""

from functools import cache

from jinja2 import Environment, PackageLoader

from quizgen.course.local_times import exact_time, shown_time
from quizgen.figures import fixed
from quizgen.render import templating
from quizgen.web.assets import static_url


@cache
def environment() -> Environment:
    made = templating.environment(PackageLoader("quizgen.web"))
    made.globals["static"] = static_url
    made.filters["shown_time"] = shown_time
    made.filters.update(exact_time=exact_time, fixed=fixed)
    return made
