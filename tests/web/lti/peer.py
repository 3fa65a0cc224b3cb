"""A learning platform on loopback: lti1p3platform, with the stricter rules of Moodle or Canvas added."""

import json
import threading
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
from jwcrypto.jwk import JWK
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.membership import Context
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.request import Request
from lti1p3platform.score import UpdateScoreStatus
from lti1p3platform.service_connector import AssignmentsGradesService, NamesRoleProvisioningService

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership"
CANVAS_SUBMISSION = "https://canvas.instructure.com/lti/submission"
COLUMN_OUT_OF = 100


@cache
def key_pair(name):
    return JWK.generate(kty="RSA", size=2048)


@dataclass(frozen=True)
class User:
    id: str
    name: str = ""
    email: str = ""
    number: str = ""
    roles: tuple = (f"{ROLE}#Learner",)


@dataclass
class Errand:
    """One launch. `claims` are changed before signing, and `spoil` changes the form afterwards."""

    user: User
    link: str | None = "1"
    custom: dict = field(default_factory=dict)
    context: str = "psy101"
    claims: dict = field(default_factory=dict)
    lasts: int = 60
    spoil: object = lambda form: form


class _Registration(Registration):
    """It keeps its key loaded, which the library would read again for each signature."""

    def use_key(self, key):
        self.set_platform_public_key(key.export_to_pem().decode())
        self.set_platform_private_key(key.get_op_key("sign"))

    def get_kid(self):
        return self.get_jwks()[0]["kid"]


class _Config(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, registration):
        self._registration = registration

    def get_registration_by_params(self):
        return self._registration


class _Request(Request):
    def build_metadata(self, request):
        return request


class _Login(OIDCLoginAbstract):
    def set_lti_message_hint(self, hint):
        self._lti_message_hint = hint

    def get_redirect(self, url):
        return url


class _Launch(LTIAdvantageMessageLaunchAbstract):
    def render_launch_form(self, launch_data):
        return launch_data


class _Grades(AssignmentsGradesService):
    find_lineitem = update_lineitem = delete_lineitem = None

    def find_lineitems(self, page="0"):
        return {"content": self.peer.page_of(list(self.peer.columns.values()), page), "has_next": False}

    def create_lineitem(self, creation_data):
        return self.peer.add_column(f"own{len(self.peer.columns)}", creation_data)

    def update_score(self, line_item_id, score):
        return self.peer.take_score(line_item_id, score)

    def get_results(self, line_item_id, user_id):
        held = self.peer.gradebook.get((line_item_id, user_id))
        result = {"userId": user_id, "resultScore": held, "resultMaximum": COLUMN_OUT_OF}
        return {"content": [] if held is None else [result], "has_next": False}


class _Members(NamesRoleProvisioningService):
    def get_context_by_id(self):
        return Context("psy101", "PSY101", "Psychology 101")

    def get_member_data_page(self, page="0", role=None):
        content = [
            {
                "user_id": one.id,
                # As Moodle does.
                "roles": [role.removeprefix(f"{ROLE}#") for role in one.roles],
                "status": "Inactive" if one.id in self.peer.inactive else "Active",
                "name": one.name,
                "email": one.email,
                "lis_person_sourcedid": one.number,
            }
            for one in self.peer.page_of(self.peer.members_as(role), page)
        ]
        return {"content": content, "has_next": False}


class Peer:
    """It is at localhost and quizgen at 127.0.0.1, which a browser takes for two sites."""

    def __init__(self, tool_url, rules="moodle"):
        self.rules, self.page_size = rules, 2
        self.members, self.inactive, self.picked = [], set(), []
        self.columns, self.may_add_columns = {}, True
        # By line item and user.
        self.gradebook, self.stamps = {}, {}
        # Every path that was asked for, every score that was posted, and those that were applied.
        self.asked, self.posted, self.applied = [], [], []
        # By the end of a path: what to answer instead, once each. A function is given the true answer.
        self.mishaps = {}
        self._errands, self._hints, self._assertions = {}, count(1), set()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.peer = self
        self.url = f"http://localhost:{self._server.server_port}"
        self.registration = _Registration().set_iss(self.url).set_client_id("quizgen-7")
        self.registration.set_deployment_id("4").set_oidc_login_url(f"{tool_url}/lti/login")
        self.registration.set_launch_url(f"{tool_url}/lti/launch").set_tool_key_set_url(
            f"{tool_url}/lti/jwks"
        )
        self.registration.set_deeplink_launch_url(f"{tool_url}/lti/launch").use_key(key_pair("platform"))
        self._config = _Config(registration=self.registration)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,)).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()

    @property
    def form(self):
        """What the site's owner types to register it."""
        addresses = {f"{name}_url": f"{self.url}/{name}" for name in ("auth", "token", "keys")}
        ids = {"issuer": self.url, "client_id": "quizgen-7", "deployments": "3 4"}
        return {"kind": self.rules, "name": "Campus", "sites": self.url, **ids, **addresses}

    def login_url(self, errand):
        hint, login = f"hint {next(self._hints)}&=", _Login(None, self._config)
        self._errands[hint] = errand
        login.set_lti_message_hint(hint)
        return login.initiate_login(errand.user.id)

    def course_page(self, errand):
        self._framed = self.login_url(errand)
        return f"{self.url}/course"

    def launch_form(self, query):
        """Like Moodle, it answers each hint once."""
        errand = self._errands.pop(query["lti_message_hint"])
        fixed = {
            "scope": "openid",
            "response_type": "id_token",
            "response_mode": "form_post",
            "prompt": "none",
        }
        assert query.items() >= {**fixed, "login_hint": errand.user.id}.items()
        assert query["redirect_uri"] == self.registration.get_launch_url()
        launch, user = _Launch(_Request({"get_data": query}), self._config), errand.user
        launch.set_user_data(user.id, list(user.roles), user.name, user.email)
        launch.set_launch_context_claim(errand.context, context_title="Psychology 101")
        launch.set_custom_parameters_claim(errand.custom)
        launch.set_nrps(f"{self.url}/members").set_id_token_expiration(errand.lasts)
        if errand.link:
            launch.set_resource_link_claim(errand.link, title=f"Link {errand.link}")
            launch.set_ags(f"{self.url}/items", self.column_url(errand.link), self.may_add_columns)
        else:
            launch.set_ags(f"{self.url}/items", None, self.may_add_columns)
            launch.set_dl(f"{self.url}/picked", extra_data="opaque")
        # Canvas leaves a variable's name where it has no value.
        launch.set_extra_claims({f"{CLAIM}lis": {"person_sourcedid": user.number or "$Person.sourcedId"}})
        launch.set_extra_claims(errand.claims)
        self.last_form = errand.spoil(launch.lti_launch())
        return self.last_form

    def column_url(self, item):
        return f"{self.url}/items/{item}?type_id=1"

    def add_column(self, item, about):
        self.columns[item] = {"id": self.column_url(item), **about}
        return self.columns[item]

    def members_as(self, role):
        return [one for one in self.members if not role or f"{ROLE}#{role}" in one.roles]

    def page_of(self, rows, page):
        return rows[int(page) * self.page_size :][: self.page_size]

    def take_score(self, item, score):
        cell, stamp = (item, score["userId"]), datetime.fromisoformat(score["timestamp"]).timestamp()
        last = self.stamps.get(cell, 0)
        if int(stamp) <= int(last) if self.rules == "moodle" else stamp < last:
            return UpdateScoreStatus.OLD_TIMESTAMP
        keeps = ("FullyGraded",) if self.rules == "moodle" else ("FullyGraded", "PendingManual")
        is_kept = "scoreGiven" in score and score["gradingProgress"] in keeps
        self.stamps[cell] = stamp
        self.gradebook[cell] = (
            round(COLUMN_OUT_OF * score["scoreGiven"] / score["scoreMaximum"], 5) if is_kept else None
        )
        self.applied.append(score)
        return UpdateScoreStatus.SUCCESS

    def answer(self, path, request):
        """The status, the body and any headers."""
        query, form = request["get_data"], request["form_data"]
        match path.split("/")[1:]:
            case ["course"]:
                frame = (
                    f'<iframe title="quizgen" width="900" height="700" src="{escape(self._framed)}"></iframe>'
                )
                return 200, f"<!doctype html><title>Campus</title>{frame}"
            case ["auth"]:
                return 200, posting_page(self.launch_form(query))
            case ["keys"]:
                return 200, self._config.get_jwks()
            case ["token"]:
                claims = jwt.decode(form["client_assertion"], options={"verify_signature": False})
                assert claims["iss"] == claims["sub"] == "quizgen-7" and claims["aud"] == f"{self.url}/token"
                assert claims["jti"] not in self._assertions
                self._assertions.add(claims["jti"])
                return 200, self._config.get_access_token(form)
            case ["picked"]:
                self.picked += self._config.validate_deeplinking_resp(form)
                claims = self._config.tool_validate_and_decode(form["JWT"])
                assert (claims["iss"], claims["aud"]) == ("quizgen-7", self.url) and claims["nonce"]
                assert claims["https://purl.imsglobal.org/spec/lti-dl/claim/data"] == "opaque"
                assert claims[f"{CLAIM}deployment_id"] == "4"
                return 200, "<h1>Added</h1>"
            case ["members"]:
                return self._members(request)
            case ["items"]:
                return self._columns(request)
            case ["items", item, what] if query.pop("type_id", None):
                return self._grades(item, what, request)
        return 404, ""

    def _members(self, request):
        assert request["headers"]["Accept"] == "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
        service = _Members(_Request(request), self._config, f"{self.url}/members")
        service.peer = self
        reply, members = (
            service.handle_resp(service.handle_get_members),
            self.members_as(request["get_data"].get("role")),
        )
        return reply.code, reply.result, self._links("members", request["get_data"], members)

    def _columns(self, request):
        service = _Grades(_Request(request), self._config, f"{self.url}/items", None, self.may_add_columns)
        service.peer = self
        if request["method"] == "POST":
            assert (
                self.may_add_columns and request["content_type"] == "application/vnd.ims.lis.v2.lineitem+json"
            )
            reply = service.handle_resp(service.handle_create_lineitem)
            return reply.code, reply.result
        assert request["headers"]["Accept"] == "application/vnd.ims.lis.v2.lineitemcontainer+json"
        reply = service.handle_resp(service.handle_get_lineitems)
        return (
            reply.code,
            reply.result["content"],
            self._links("items", request["get_data"], list(self.columns)),
        )

    def _links(self, path, query, rows):
        following = {**query, "page": int(query.get("page", 0)) + 1}
        link = f'<{self.url}/{path}>; rel="first", <{self.url}/{path}?{urlencode(following)}>; rel="next"'
        return {"Link": link} if self.page_of(rows, following["page"]) else {}

    def _grades(self, item, what, request):
        service = _Grades(_Request(request), self._config, f"{self.url}/items", f"{self.url}/items/{item}")
        service.peer = self
        if what == "results":
            reply = service.handle_resp(service.handle_get_results, line_item_id=item)
            return reply.code, reply.result["content"]
        score = request["json"]
        assert request["content_type"] == "application/vnd.ims.lis.v1.score+json"
        assert score.keys() >= {"userId", "timestamp", "activityProgress", "gradingProgress"}
        self.posted.append(score)
        if score["userId"] in self.inactive:
            return 400 if self.rules == "moodle" else 422, {"error": "<b>Not</b> a student"}
        code = service.handle_resp(service.handle_update_score, line_item_id=item).code
        return 400 if code == 409 and self.rules == "canvas" else code, ""


def posting_page(form):
    boxes = "".join(f'<input name="{name}" value="{escape(form[name])}">' for name in ("id_token", "state"))
    script = "<script>document.forms[0].submit()</script>"
    return f'<form method="post" action="{form["launch_url"]}">{boxes}</form>{script}'


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        peer, address = self.server.peer, urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        kind = self.headers.get("Content-Type", "")
        request = {
            "method": self.command,
            "headers": self.headers,
            "content_type": kind,
            "get_data": dict(parse_qsl(address.query)),
            "form_data": dict(parse_qsl(body)),
            "json": json.loads(body) if "json" in kind else None,
        }
        peer.asked.append(address.path)
        planned = peer.mishaps.get(address.path.rpartition("/")[2])
        reply = planned.pop(0) if planned else lambda truly: truly()
        if callable(reply):
            reply = reply(lambda: peer.answer(address.path, request))
        if reply:
            self._send(*reply)

    do_POST = do_GET

    def _send(self, status, content, headers=()):
        data = (content if isinstance(content, str) else json.dumps(content)).encode()
        self.send_response(status)
        for name, value in {
            "Content-Type": "text/html",
            "Content-Length": len(data),
            **dict(headers),
        }.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *said):
        pass
