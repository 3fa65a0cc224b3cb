"""Ask a platform who is at the door, and check its signed answer."""

import json
import time
from collections.abc import Mapping
from typing import Annotated, Any

from joserfc import jws
from joserfc.errors import JoseError
from pydantic import AliasPath, BaseModel, ConfigDict, Field, ValidationError

from quizgen.errors import QuizgenError
from quizgen.lti.columns import MANAGING_SCOPE, READING_SCOPE
from quizgen.lti.gateway import Gateway, PlatformError, foreign_address
from quizgen.lti.people import Person, described
from quizgen.lti.platforms import SPEC, Platform, extended
from quizgen.lti.scores import SCORE_SCOPE
from quizgen.lti.signing import ALGORITHM

CORE, DEEP_LINKING = f"{SPEC}/lti/claim", f"{SPEC}/lti-dl/claim"
_GRADES, _MEMBERS = f"{SPEC}/lti-ags/claim/endpoint", f"{SPEC}/lti-nrps/claim/namesroleservice"
_PICKER = f"{DEEP_LINKING}/deep_linking_settings"
_LEEWAY_SECONDS = 60
_RULES = jws.JWSRegistry(algorithms=[ALGORITHM], strict_check_header=False)

Id = Annotated[str, Field(min_length=1, max_length=255, pattern=r"^[^\x00]+$")]


class LaunchRefused(QuizgenError):
    pass


def _claim(*path: str) -> Any:
    return Field(None, validation_alias=AliasPath(*path))


class Launch(BaseModel):
    """The claims that quizgen uses."""

    model_config = ConfigDict(coerce_numbers_to_str=True, validate_by_name=True, frozen=True)

    subject: Id | None = _claim("sub")
    name: str | None = None
    given_name: str | None = None
    family_name: str | None = None
    email: str | None = None
    sourced_id: str | None = _claim(f"{CORE}/lis", "person_sourcedid")
    roles: list[str] | None = _claim(f"{CORE}/roles")
    deployment_id: Id | None = _claim(f"{CORE}/deployment_id")
    context_id: Id | None = _claim(f"{CORE}/context", "id")
    context_title: str | None = _claim(f"{CORE}/context", "title")
    version: str | None = _claim(f"{CORE}/version")
    message_type: str | None = _claim(f"{CORE}/message_type")
    link_id: Id | None = _claim(f"{CORE}/resource_link", "id")
    link_title: str | None = _claim(f"{CORE}/resource_link", "title")
    # What a deep link asked the platform to send back.
    quiz: str | None = _claim(f"{CORE}/custom", "quiz")
    page: str | None = _claim(f"{CORE}/custom", "page")
    line_item: str | None = _claim(_GRADES, "lineitem")
    columns_url: str | None = _claim(_GRADES, "lineitems")
    grade_scopes: list[str] | None = _claim(_GRADES, "scope")
    members_url: str | None = _claim(_MEMBERS, "context_memberships_url")
    return_url: str | None = _claim(_PICKER, "deep_link_return_url")
    return_data: Any = _claim(_PICKER, "data")
    accept_types: list[str] | None = _claim(_PICKER, "accept_types")

    @property
    def person(self) -> Person:
        assert self.subject, "a launch with no subject is refused"
        name = self.name or f"{self.given_name or ''} {self.family_name or ''}"
        return described(self.subject, self.roles or (), name, self.email, self.sourced_id)

    @property
    def is_deep_linking(self) -> bool:
        return self.message_type == "LtiDeepLinkingRequest"

    @property
    def column_for_marks(self) -> str | None:
        return self.line_item if SCORE_SCOPE in (self.grade_scopes or ()) else None

    @property
    def columns_scope(self) -> str | None:
        """The most that may be done at `columns_url`, if marks can be sent at all."""
        scopes = self.grade_scopes or ()
        offered = [one for one in (MANAGING_SCOPE, READING_SCOPE) if one in scopes]
        return offered[0] if offered and self.columns_url and SCORE_SCOPE in scopes else None


def authentication_url(
    platform: Platform, hints: Mapping[str, str], *, redirect_uri: str, state: str, nonce: str
) -> str:
    return extended(
        platform.auth_url,
        scope="openid",
        response_type="id_token",
        response_mode="form_post",
        prompt="none",
        client_id=platform.client_id,
        redirect_uri=redirect_uri,
        state=state,
        nonce=nonce,
        **{name: hints[name] for name in ("login_hint", "lti_message_hint") if name in hints},
    )


def verified_launch(gateway: Gateway, id_token: str, nonce: str) -> Launch:
    """It is for the caller to see that `nonce` is used only once."""
    claims = _signed_claims(gateway, id_token)
    _check_token(gateway.platform, claims, nonce)
    try:
        # Only a claim's proper name may fill a field.
        launch = Launch.model_validate(claims, by_name=False)
    except ValidationError as error:
        claim = str(error.errors()[0]["loc"][0]).rpartition("/")[2]
        raise LaunchRefused(f'The launch has a "{claim}" claim that cannot be read.') from None
    _check_message(gateway.platform, launch)
    return launch


def _signed_claims(gateway: Gateway, id_token: str) -> dict[str, Any]:
    try:
        token = jws.extract_compact(id_token.encode(), registry=_RULES)
        header, claims = token.headers(), {**json.loads(token.payload)}
    except (JoseError, ValueError, TypeError, RecursionError):
        raise LaunchRefused("The platform sent no launch that can be read.") from None
    if header.get("alg") != ALGORITHM:
        raise LaunchRefused(f"The launch was not signed with the {ALGORITHM} algorithm.")
    try:
        key = gateway.key(str(header.get("kid")))
        is_genuine = key is not None and jws.validate_compact(token, key, registry=_RULES)
    except PlatformError as error:
        raise LaunchRefused(f"The platform's keys could not be read to check the launch. {error}") from None
    except (JoseError, ValueError, TypeError):
        is_genuine = False
    if not is_genuine:
        raise LaunchRefused("The launch's signature is not the platform's.")
    return claims


def _check_token(platform: Platform, claims: Mapping[str, Any], nonce: str) -> None:
    if claims.get("iss") != platform.issuer:
        raise LaunchRefused("The launch names another issuer than the platform that began it.")
    audience = claims["aud"] if isinstance(claims.get("aud"), list) else [claims.get("aud")]
    meant_for = claims.get("azp") or (audience[0] if len(audience) == 1 else None)
    if platform.client_id not in audience or meant_for != platform.client_id:
        raise LaunchRefused("The launch was meant for another tool: its audience is not this client ID.")
    now, times = time.time(), [claims.get("exp"), claims.get("iat"), claims.get("nbf", 0)]
    match times:
        case [int() | float() as expires, int() | float() as issued, int() | float() as begins]:
            if not now - _LEEWAY_SECONDS < expires:
                raise LaunchRefused("The launch has expired.")
            if not max(issued, begins) < now + _LEEWAY_SECONDS:
                raise LaunchRefused("The launch is dated in the future, so one server's clock is wrong.")
        case _:
            raise LaunchRefused("The launch does not say when it was made and when it expires.")
    if claims.get("nonce") != nonce:
        raise LaunchRefused("The launch answers another request than this one: its nonce is wrong.")


def _check_message(platform: Platform, launch: Launch) -> None:
    if launch.deployment_id not in platform.deployments:
        raise LaunchRefused(f'The deployment ID "{launch.deployment_id or ""}" is not registered here.')
    if launch.version != "1.3.0":
        raise LaunchRefused("The launch is not in version 1.3 of LTI.")
    if launch.is_deep_linking:
        if not platform.owns(launch.return_url or ""):
            raise LaunchRefused(foreign_address(launch.return_url or ""))
        if "ltiResourceLink" not in (launch.accept_types or ()):
            raise LaunchRefused("This part of the platform takes no links to activities. Add it elsewhere.")
    elif launch.message_type != "LtiResourceLinkRequest" or not launch.link_id:
        raise LaunchRefused("The launch neither opens a link nor asks for one.")
    if not launch.subject:
        raise LaunchRefused("The platform did not say who you are. Sign in to it first.")
    if not launch.context_id:
        raise LaunchRefused("quizgen must be opened from inside a course.")
