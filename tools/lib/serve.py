"""Serves a folder and prints its address."""

import argparse
import contextlib
import functools
import subprocess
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


def listen(folder: str, host: str, ports: list[int]) -> ThreadingHTTPServer:
    """A server on the first of the ports that is free."""
    for port in ports:
        try:
            return ThreadingHTTPServer((host, port), functools.partial(Handler, directory=folder))
        except (OSError, OverflowError) as error:
            print(f"Cannot use port {port} at {host}: {error}", file=sys.stderr)
    sys.exit(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", required=True)
    parser.add_argument("--host", help="an address of this machine, in place of loopback; it is shown as a QR code")
    parser.add_argument("port", nargs="?", type=int)
    options = parser.parse_args()
    host = options.host or "127.0.0.1"
    if not host.strip("0."):
        sys.exit(f"A phone cannot open {host}. Give this machine's address on your network, such as 192.168.1.20.")
    server = listen(options.folder, host, [USUAL_PORT, 0] if options.port is None else [options.port])
    address = f"http://{host}:{server.server_port}/"
    if options.host:
        subprocess.run(["qrencode", "--type", "ANSIUTF8", address], check=True)
    print(f"Play at {address} (Ctrl-C stops the server)", flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
