"""The `godtime` command as a process of its own, which can reach nothing but loopback.

`python -m tests.support.process PORT ARGUMENT…` points all three of discord.py's addresses there.
"""

import asyncio
import os
import re
import signal
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).parents[2]
_PATIENCE = 120


class Process:
    """`output` is all that it has printed and logged so far."""

    def __init__(self, child):
        self.child = child
        self.output = ""
        self._changed = asyncio.Condition()
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        async for line in self.child.stdout:
            async with self._changed:
                self.output += line.decode()
                self._changed.notify_all()

    async def says(self, pattern):
        """Wait for output that matches."""
        try:
            async with asyncio.timeout(_PATIENCE), self._changed:
                return await self._changed.wait_for(lambda: re.search(pattern, self.output))
        except TimeoutError:
            raise AssertionError(f"{pattern!r} never came in:\n{self.output}") from None

    async def ended(self):
        """Its status, once it and all its workers have closed their output."""
        async with asyncio.timeout(_PATIENCE):
            await self._reading
            return await self.child.wait()

    async def stop(self, how=signal.SIGTERM):
        self.child.send_signal(how)
        return await self.ended()

    def children(self):
        """The ids of its workers, and of Python's helper for them. This needs Linux."""
        lists = Path(f"/proc/{self.child.pid}/task").glob("*/children")
        return [int(each) for file in lists for each in file.read_text().split()]


@asynccontextmanager
async def godtime(port, data, *arguments, **settings):
    """Start `godtime` in the folder `data`, with these settings and none of the machine's."""
    Path(data).mkdir(exist_ok=True)  # noqa: ASYNC240
    # Without its bytecode, each process would take seconds more to start.
    dropped = ("GODTIME_", "DISCORD_", "PYTHONDONTWRITEBYTECODE")
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(dropped)}
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", __name__, str(port), *map(str, arguments)),
        env=inherited | {"PYTHONPATH": str(ROOT), "GODTIME_DATA": str(data)} | settings,
        cwd=data,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        start_new_session=True,
    )
    process = Process(child)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await process.ended()


def _main(port, *arguments):
    import discord
    from yarl import URL

    from bot.cli import main

    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://127.0.0.1:{port}/")
    discord.Asset.BASE = f"http://127.0.0.1:{port}/cdn"
    main(arguments)


if __name__ == "__main__":
    _main(*sys.argv[1:])
