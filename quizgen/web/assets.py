"""Stylesheets, scripts and the maths font: the web app's own and those of the printed pages."""

import hashlib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from quizgen.render.maths_font import maths_font

FONT = "maths.woff"
_MEDIA_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml", "woff": "font/woff"}


@dataclass(frozen=True, slots=True)
class _Asset:
    data: bytes
    version: str


@cache
def _files() -> dict[str, Traversable]:
    folders = (files(package) / "static" for package in ("quizgen.render", "quizgen.web"))
    return {file.name: file for folder in folders for file in folder.iterdir()}


@cache
def _asset(name: str) -> _Asset:
    data = maths_font() if name == FONT else _files()[name].read_bytes()
    return _Asset(data, hashlib.sha256(data).hexdigest()[:12])


def static_url(name: str) -> str:
    """It changes when the file does, so a browser may keep the file for good."""
    return f"/static/{name}?v={_asset(name).version}"


def serve_asset(request: Request) -> Response:
    name = request.path_params["name"]
    if name != FONT and name not in _files():
        raise HTTPException(404)
    asset = _asset(name)
    lasting = request.query_params.get("v") == asset.version
    headers = {
        "ETag": f'"{asset.version}"',
        "Cache-Control": "max-age=31536000, immutable" if lasting else "no-cache",
    }
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(asset.data, headers=headers, media_type=_MEDIA_TYPES[name.rpartition(".")[2]])
