"""The web app's templates, which can use the macros and filters of the printed pages."""

import re
from functools import cache

from jinja2 import Environment, PackageLoader

from quizgen.course.local_times import exact_time, shown_time
from quizgen.figures import fixed
from quizgen.render import templating
from quizgen.web.assets import static_url

_OPTION_ADVICE = re.compile(
    r"; preview --seed \d+( --notation model)?|,? or name its encoding with --encoding"
    r'| To clear those, add --clear-blanks\.| "quizgen templates" lists [^.]*\.'
)


@cache
def environment() -> Environment:
    made = templating.environment(PackageLoader("quizgen.web"))
    made.globals["static"] = static_url
    made.filters["shown_time"] = shown_time
    made.filters.update(exact_time=exact_time, fixed=fixed)
    made.filters["for_the_web"] = for_the_web
    return made


def for_the_web(message: str) -> str:
    """A message that the command line shares, without its advice on commands and options."""
    return _OPTION_ADVICE.sub("", message).replace("run the command again", "upload again")
