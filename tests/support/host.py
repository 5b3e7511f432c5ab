"""A static host on loopback that can lose its signal."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Host:
    def __init__(self, folder):
        host = self
        self.is_reachable = True

        class Handler(SimpleHTTPRequestHandler):
            def __init__(self, *connection):
                super().__init__(*connection, directory=folder)

            def do_GET(self):
                del self.headers["If-Modified-Since"]  # two builds can fall within one second
                if host.is_reachable:
                    super().do_GET()

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
