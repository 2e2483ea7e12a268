"""Runs a command on a terminal of its own, and prints what it wrote with the controls spelled."""

import os
import pty
import sys

child, terminal = pty.fork()
if child == 0:
    os.execvp(sys.argv[1], sys.argv[1:])
written = b""
try:
    while piece := os.read(terminal, 4096):
        written += piece
except OSError:
    # Linux reports the other end's closing as an error.
    pass
os.waitpid(child, 0)
print(written.decode().replace("\r\n", "\n").replace("\r", "<CR>").replace("\x1b", "<ESC>"))
