"""The page's web server. It listens on this machine alone, under a path that is a secret."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from importlib.resources import files
from mimetypes import guess_type
from typing import Any

from aiohttp import web
from simcord import BackendError, Env, SetupError

from bot.sandbox.table import Table
from rules.errors import Refusal

_LARGEST_REQUEST = 80 * 2**20
_STATIC = {"": "index.html", "page.css": "page.css", "page.js": "page.js"}
_TYPES = {"index.html": "text/html", "page.css": "text/css", "page.js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class _Site:
    def __init__(self, env: Env, table: Table) -> None:
        self._env, self._table = env, table
        self._turn = asyncio.Lock()
        """simcord takes one action at a time."""

    async def static(self, request: web.Request) -> web.Response:
        if not (name := _STATIC.get(request.match_info["name"])):
            raise web.HTTPNotFound
        text = (files(__package__) / "static" / name).read_text("utf-8")
        return web.Response(text=text, content_type=_TYPES[name], headers=_HEADERS)

    async def file(self, request: web.Request) -> web.Response:
        name, data = await self._in_turn(lambda: self._table.file(int(request.match_info["id"])))
        headers = _HEADERS | {"Content-Disposition": "attachment"}
        return web.Response(body=data, content_type=guess_type(name)[0], headers=headers)

    async def act(self, request: web.Request) -> web.Response:
        given, table = await request.json(), self._table
        seat = table.seat(given["seat"], given["channel"])
        command, values = given.get("command"), given.get("values")
        acts: dict[str, Callable[[], Awaitable[Any]]] = {
            "look": lambda: table.look(seat),
            "type": lambda: table.type(seat, given["text"], with_form=given["withForm"]),
            "click": lambda: table.click(
                seat, given["message"], given["control"], given.get("value")
            ),
            "suggest": lambda: table.suggest(
                seat, command, given["option"], given["typed"], values
            ),
            "submit": lambda: (
                table.run(seat, command, values) if command else table.submit(seat, values)
            ),
        }
        if request.match_info["act"] not in acts:
            raise web.HTTPNotFound
        return web.json_response(await self._in_turn(acts[request.match_info["act"]]))

    async def _in_turn(self, work: Callable[[], Awaitable[Any]]) -> Any:
        async with self._turn:
            try:
                with self._env.time_context():
                    return await work()
            except (Refusal, SetupError, BackendError) as error:
                raise web.HTTPBadRequest(text=str(error)) from error


@asynccontextmanager
async def serving(env: Env, table: Table, port: int | None) -> AsyncIterator[str]:
    """Serve the page for as long as the block lasts, and give its address."""
    site, root = _Site(env, table), f"/{secrets.token_urlsafe(16)}/"
    app = web.Application(client_max_size=_LARGEST_REQUEST)
    app.router.add_get(root + r"file/{id:\d+}", site.file)
    app.router.add_get(root + "{name:[a-z.]*}", site.static)
    app.router.add_post(root + "{act}", site.act)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, "127.0.0.1", port or 0).start()
        except OSError as error:
            raise Refusal(
                f"Could not use port {port}. Try another --port, or leave it out."
            ) from error
        yield f"http://127.0.0.1:{runner.addresses[0][1]}{root}"
    finally:
        await runner.cleanup()
