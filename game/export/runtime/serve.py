"""serve.py FOLDER serves an exported page to this machine alone, on the first free port from 8000."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

# A browser keeps saves by port, so the same one is tried first each time. Port 0 is any that is free.
PORTS = (*range(8000, 8020), 0)


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """Only errors are worth a line."""


def serve(folder: str) -> None:
    for port in PORTS:
        try:
            server = ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=folder))
        except OSError as error:
            cause = error.strerror
            continue
        print(f"Play at http://localhost:{server.server_port}/ (Ctrl-C stops the server)", flush=True)
        server.serve_forever()
    sys.exit(f"error: cannot listen on localhost: {cause}")


if __name__ == "__main__":
    try:
        serve(sys.argv[1])
    except KeyboardInterrupt:
        print()
