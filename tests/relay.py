"""A TCP relay on loopback that counts what passes, and can be cut, silenced and mended."""

import asyncio
import threading

from tests.servers import free_port


class Relay:
    def __init__(self, target):
        self.port, self.target, self.whole, self.ends = free_port(), target, True, []
        self.silenced = []
        self.reset()
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        opening = asyncio.start_server(self._relay, "127.0.0.1", self.port)
        self.server = asyncio.run_coroutine_threadsafe(opening, self.loop).result()

    def reset(self):
        self.bytes = self.whole_answers = 0

    def cut(self):
        self.whole = False
        self.loop.call_soon_threadsafe(lambda: [end.transport.abort() for end in self.ends])

    def silence(self):
        """The open connections carry nothing more and never close, as when a phone has slept."""
        self.silenced = [*self.ends]

    async def _relay(self, reader, writer):
        if not self.whole:
            writer.transport.abort()
            return
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target)
        self.ends += [writer, far_writer]
        await asyncio.gather(
            self._pump(reader, far_writer), self._pump(far_reader, writer), return_exceptions=True
        )

    async def _pump(self, reader, writer):
        while data := await reader.read(65536):
            self.bytes += len(data)
            self.whole_answers += data.startswith((b"HTTP/1.1 200", b"HTTP/1.0 200"))
            if writer not in self.silenced:
                writer.write(data)
        if writer not in self.silenced:
            writer.close()
