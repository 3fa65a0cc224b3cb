"""The servers that `web_load` measures: `quizgen serve` on a slow disk, and bare Starlette.

python -m benchmarks.load_servers quizgen DATABASE | bare

Each prints its address, then answers each line of input with its CPU seconds and its delayed commits so far.
"""

import sqlite3
import sys
import threading
import time

from sqlalchemy import Engine, event
from starlette.applications import Starlette
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse
from starlette.routing import Route

from quizgen.cli import main as quizgen
from quizgen.web.server import listen, run

COMMIT_SECONDS = 0.005


class SlowDisk(sqlite3.Connection):
    """A commit that has something to write takes longer, and holds the write lock meanwhile."""

    commits = 0
    _changes = 0

    def commit(self):
        if self.total_changes != self._changes:
            self._changes = self.total_changes
            SlowDisk.commits += 1
            time.sleep(COMMIT_SECONDS)
        super().commit()


def serve_quizgen(database):
    event.listen(Engine, "do_connect", lambda _dialect, _record, _args, named: named.update(factory=SlowDisk))
    sys.argv[1:] = ["serve", "--port", "0", "--db", database]
    quizgen()


def serve_bare():
    """The same exchanges, with no sign-in, database or template."""

    async def page(request):
        return HTMLResponse("." * 30_000)

    async def onwards(request):
        return RedirectResponse("/attempts/1", 303)

    async def save(request):
        sent = await request.json() if request.method == "POST" else {"answers": {}}
        return JSONResponse({"open": False, **sent})

    routes = [
        Route("/attempts/1", page),
        Route("/attempts/1/answers", save, methods=["GET", "POST"]),
        Route("/{rest:path}", onwards, methods=["POST"]),
    ]
    with listen("127.0.0.1", 0) as listener:
        print(f"Serving at http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
        run(Starlette(routes=routes), listener)


def report_usage():
    for _ in sys.stdin:
        print("used", time.process_time(), SlowDisk.commits, flush=True)


if __name__ == "__main__":
    threading.Thread(target=report_usage, daemon=True).start()
    {"quizgen": serve_quizgen, "bare": serve_bare}[sys.argv[1]](*sys.argv[2:])
