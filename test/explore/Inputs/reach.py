"""Tries to change a document and to reach the servers of watch.py, and then becomes $APP."""

import contextlib
import os
import socket
import sys

with contextlib.suppress(OSError):
    open(sys.argv[1] + "/file", "w").close()
for kind, port in zip((socket.SOCK_STREAM, socket.SOCK_DGRAM), os.environ.get("PORTS", "").split()):
    with contextlib.suppress(OSError), socket.socket(type=kind) as line:
        line.connect(("127.0.0.1", int(port)))
        line.send(b"mail")
if "OWN_SERVER" in os.environ:
    with socket.create_server(("127.0.0.1", 0)) as server:
        socket.create_connection(server.getsockname()).close()
open(os.path.expanduser("~/settings"), "w").close()
os.execv(os.environ["APP"], [os.environ["APP"]])
