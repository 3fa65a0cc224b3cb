"""Put one student's mark in a platform's gradebook."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from pydantic import BaseModel, ConfigDict, RootModel

from quizgen.lti.gateway import Gateway, PlatformError
from quizgen.lti.platforms import SPEC, extended

SCORE_SCOPE = f"{SPEC}/lti-ags/scope/score"
_RESULT_SCOPE = f"{SPEC}/lti-ags/scope/result.readonly"

_ADVICE = {
    400: "The student may have left the course there.",
    401: "The platform may not allow quizgen to send marks.",
    403: "The student may have left the course there, or the platform may not allow quizgen to send marks.",
    404: "The activity may have been deleted, or the student may have left the course there.",
    422: "The assignment may be unpublished or out of attempts, or the student may have left the course.",
}


@dataclass(frozen=True, slots=True)
class Posting:
    subject: str
    # Both are None to empty the student's cell.
    score: float | None
    out_of: float | None
    # A retry keeps it, so that the platform can tell a repeat from a change.
    stamp: datetime
    is_first: bool


class _Result(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    userId: str
    resultScore: float | None = None
    resultMaximum: float | None = None


def next_stamp(last: datetime | None, now: datetime) -> datetime:
    """Moodle refuses a second score that is stamped within the same second."""
    now = now.replace(microsecond=now.microsecond // 1000 * 1000)
    return max(now, last + timedelta(seconds=1)) if last else now


def post_score(gateway: Gateway, line_item: str, posting: Posting) -> None:
    """Returns once the platform holds the mark."""
    gateway.check_address(line_item)
    url, media_type = extended(line_item, "/scores"), "application/vnd.ims.lis.v1.score+json"
    reply = gateway.call(url, SCORE_SCOPE, media_type, _message(posting, gateway.platform.kind == "canvas"))
    if reply.status == 409:
        if not _is_held(gateway, line_item, posting):
            raise PlatformError("The platform holds a later mark for this student, and has kept it.")
    elif not reply.is_success:
        raise PlatformError(f"The platform refused it ({reply.summary}). {_ADVICE.get(reply.status, '')}")


def _message(posting: Posting, is_canvas: bool) -> dict[str, Any]:
    message: dict[str, Any] = {
        "userId": posting.subject,
        "timestamp": posting.stamp.astimezone(UTC).isoformat(timespec="milliseconds"),
    }
    if posting.score is None:
        message |= {"activityProgress": "Initialized", "gradingProgress": "NotReady"}
    else:
        message |= {"activityProgress": "Completed", "gradingProgress": "FullyGraded"}
        message |= {"scoreGiven": posting.score, "scoreMaximum": posting.out_of}
    if is_canvas:
        # Otherwise each regrade and each retry uses up one of the student's attempts there.
        message["https://canvas.instructure.com/lti/submission"] = {"new_submission": posting.is_first}
    return message


def _is_held(gateway: Gateway, line_item: str, posting: Posting) -> bool:
    """A conflict is also what comes of repeating a score whose first answer was lost."""
    url = extended(line_item, "/results", user_id=posting.subject)
    reply = gateway.call(url, _RESULT_SCOPE, "application/vnd.ims.lis.v2.resultcontainer+json")
    results = reply.read(RootModel[list[_Result]], "its results, after reporting a conflict").root
    held = next((one for one in results if one.userId == posting.subject), None)
    if held is None or held.resultScore is None or posting.score is None or not posting.out_of:
        return posting.score is None and (held is None or held.resultScore is None)
    # The platform rescales a mark, and rounds it.
    return abs(held.resultScore - posting.score / posting.out_of * (held.resultMaximum or 1)) < 0.0051
