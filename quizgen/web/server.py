"""Run the app on a socket."""

import errno
import gc
import socket
import sys

import uvicorn
from starlette.types import ASGIApp

from quizgen.errors import QuizgenError


class PortTaken(QuizgenError):
    pass


def listen(host: str, port: int) -> socket.socket:
    """Port 0 is any free port."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortTaken(
                f"The port {port} is taken, perhaps by another quizgen. Choose another with --port."
            ) from None
        raise QuizgenError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Check --host and --port."
        ) from None


def run(app: ASGIApp, listener: socket.socket) -> None:
    """Serve as the whole of this process's work, until it is stopped."""
    # A full collection stops every request while it looks through all that was imported.
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
    # A request gives up its turn at each row that it reads, and must not wait long to get it back.
    sys.setswitchinterval(0.001)
    server_for(app).run([listener])


def server_for(app: ASGIApp) -> uvicorn.Server:
    # There is no access log, so nothing in an address is ever written down.
    return uvicorn.Server(
        uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws="none",
            timeout_keep_alive=30,
            timeout_graceful_shutdown=5,
        )
    )
