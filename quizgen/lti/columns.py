"""The columns of a platform's gradebook that are quizgen's. LTI calls them line items."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field, RootModel

from quizgen.lti.gateway import Gateway, PlatformError
from quizgen.lti.paging import pages
from quizgen.lti.platforms import SPEC

MANAGING_SCOPE = f"{SPEC}/lti-ags/scope/lineitem"
READING_SCOPE = f"{MANAGING_SCOPE}.readonly"
_ONE, _MANY = (f"application/vnd.ims.lis.v2.lineitem{form}+json" for form in ("", "container"))
_TAG = "quiz:"
MAX_COLUMNS = 2000


class Column(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    url: str = Field(alias="id", pattern=r"^[!-~]+$", max_length=2000)
    label: str | None = None
    tag: str | None = None
    # None for a column that no link on the course page goes with.
    link_id: str | None = Field(None, alias="resourceLinkId", max_length=255)

    @property
    def quiz(self) -> str | None:
        """The name of the quiz that it was made for, if the platform has kept that."""
        return self.tag.removeprefix(_TAG) if self.tag and self.tag.startswith(_TAG) else None


def column_request(quiz: str, label: str, out_of: float) -> dict[str, Any]:
    # Moodle keeps the tag of a deep link's column, but not its resourceId.
    return {"label": label, "scoreMaximum": out_of, "tag": _TAG + quiz}


def read_columns(gateway: Gateway, url: str, scope: str) -> list[Column]:
    columns: list[Column] = []
    for page in pages(gateway, url, scope, _MANY, RootModel[list[Column]], "the list of columns"):
        columns += page.root
        if len(columns) > MAX_COLUMNS:
            raise PlatformError(f"The gradebook has over {MAX_COLUMNS:,} columns.")
    return columns


def add_column(gateway: Gateway, url: str, request: dict[str, Any]) -> Column:
    return gateway.call(url, MANAGING_SCOPE, _ONE, request).read(Column, "a new column")
