"""Serves a folder on loopback and prints its address. Usage: serve.py FOLDER [PORT]"""

import contextlib
import functools
import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

# Browsers keep a page's storage by its port, so the same one is used whenever it is free.
USUAL_PORT = 8000


class Handler(SimpleHTTPRequestHandler):
    """Serves quietly, and never lets a browser keep an old build."""

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


def listen(folder: str, ports: list[int]) -> ThreadingHTTPServer:
    """A server on the first of the ports that is free."""
    for port in ports:
        try:
            return ThreadingHTTPServer(("127.0.0.1", port), functools.partial(Handler, directory=folder))
        except (OSError, OverflowError) as error:
            print(f"Cannot use port {port}: {error}", file=sys.stderr)
    sys.exit(1)


def main() -> None:
    server = listen(sys.argv[1], [int(port) for port in sys.argv[2:]] or [USUAL_PORT, 0])
    print(f"Play at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops the server)", flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
