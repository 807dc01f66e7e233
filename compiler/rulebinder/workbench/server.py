"""Serves the page to the one person who has its address."""

from __future__ import annotations

import asyncio
import errno
import secrets
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from importlib.resources import files

from aiohttp import web
from aiohttp.typedefs import Handler

from ..diagnostics import limits
from ..manual.site.pages import static_file
from .documents import Documents
from .refusals import Refusal
from .routes import Routes

HOST, USUAL_PORT = "127.0.0.1", 7853
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self';"
    " img-src data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def listen(port: int | None) -> socket.socket:
    """With no `port`, the usual one if it is free, and otherwise any. Raises OSError."""
    try:
        return socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None and error.errno in (errno.EADDRINUSE, errno.EACCES):
            return socket.create_server((HOST, 0))
        raise


class Workbench:
    def __init__(self, documents: Documents, port: int) -> None:
        self.routes, self.token = Routes(documents), secrets.token_urlsafe(24)
        self.hosts = {f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")}
        self.address = f"http://{HOST}:{port}/?token={self.token}"
        # Other users can read a browser's command line, so it is given a key that works once.
        self.key = secrets.token_urlsafe(24)
        self.address_for_once = f"http://{HOST}:{port}/?once={self.key}"

    def _admit(self, request: web.Request) -> None:
        """`Host` keeps out a site whose name has been pointed at this machine, and `Origin` any other page."""
        host = request.headers.get("Host", "")
        if host not in self.hosts or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            raise web.HTTPForbidden(text="The workbench answers only its own page.")
        if self.key and secrets.compare_digest(
            request.query.get("once", "").encode(errors="replace"), self.key.encode()
        ):
            self.key = ""
            raise web.HTTPSeeOther(f"/?token={self.token}")
        if not secrets.compare_digest(request.query.get("token", "").encode(errors="replace"), self.token.encode()):
            raise web.HTTPForbidden(text="Open the whole address that `rulebinder serve` printed. It is new each time.")

    async def _file(self, request: web.Request) -> web.Response:
        static, name = files(__package__) / "static", request.match_info["name"]
        if name == "app.js":
            script = f"const rulebinder = {{}};\n{static_file('js', 'matching')}\n{(static / name).read_text('utf-8')}"
            return web.Response(text=script, content_type="text/javascript")
        if name == "style.css":
            return web.Response(text=static_file("css") + (static / name).read_text("utf-8"), content_type="text/css")
        page = (static / "index.html").read_text("utf-8")
        return web.Response(text=page.replace("TOKEN", self.token), content_type="text/html")

    async def _ask(self, request: web.Request) -> web.Response:
        try:
            arguments = await request.json()
            result = await self.routes.answer(request.match_info["name"], arguments, lambda: bool(request.transport))
            return web.json_response({"result": result})
        except Refusal as refusal:
            return web.json_response({"refusal": str(refusal), **refusal.details}, status=refusal.status)
        except OSError as error:
            return web.json_response({"refusal": f"The disk could not be used: {error.strerror}."}, status=500)
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            return web.json_response({"refusal": f"The request was not understood: {error}"}, status=400)

    def application(self) -> web.Application:
        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            self._admit(request)
            return await handler(request)

        async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
            response.headers.update(_HEADERS)

        application = web.Application(middlewares=[guard], client_max_size=2 * limits.FILE_BYTES)
        application.on_response_prepare.append(add_headers)
        application.add_routes(
            [web.get(r"/{name:(app\.js|style\.css)?}", self._file), web.post("/api/{name}", self._ask)]
        )
        return application


async def serve(documents: Documents, listener: socket.socket, on_ready: Callable[[Workbench], object]) -> None:
    """Until it is interrupted or told to end."""
    workbench, ended = Workbench(documents, listener.getsockname()[1]), asyncio.Event()
    with suppress(NotImplementedError):  # Windows has no such signal.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, ended.set)
    runner = web.AppRunner(workbench.application(), access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        on_ready(workbench)
        await ended.wait()
    finally:
        await runner.cleanup()
        await workbench.routes.close()
