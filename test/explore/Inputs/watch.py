"""Runs a command beside two servers on the loopback, and says what it reached."""

import os
import select
import socket
import subprocess
import sys

servers = {
    "tcp": socket.create_server(("127.0.0.1", 0)),
    "udp": socket.socket(type=socket.SOCK_DGRAM),
}
servers["udp"].bind(("127.0.0.1", 0))
os.environ["PORTS"] = " ".join(str(server.getsockname()[1]) for server in servers.values())
subprocess.check_call(sys.argv[1:])
files = os.listdir("documents")
for file in files:
    os.remove("documents/" + file)
called = [name for name, one in servers.items() if select.select([one], [], [], 0)[0]]
print("reached:", *files, *called)
