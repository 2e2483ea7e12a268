"""Starts a program under the probe on an X server of our own, lets it settle, and closes it."""

import contextlib
import ctypes
import json
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .examples import BUILD, GUIMUT, run

MOST_TICKS_TO_REST = 100


def use_own_display() -> None:
    """Restarts this script under Xvfb, cut off from the user's desktop."""
    if "GUIMUT_SCRIPT_DISPLAY" in os.environ:
        return
    os.environ.pop("WAYLAND_DISPLAY", None)
    os.environ.update(
        GUIMUT_SCRIPT_DISPLAY="1",
        GUIMUT_EFFECTS=str(BUILD / "lib" / "guimut"),
        NO_AT_BRIDGE="1",
        DBUS_SESSION_BUS_ADDRESS="disabled:",
        DBUS_SYSTEM_BUS_ADDRESS="disabled:",
    )
    screen = "-screen 0 1600x1200x24 -noreset"
    os.execvp("xvfb-run", ["xvfb-run", "-a", "-s", screen, sys.executable, "-B", *sys.argv])


def shown_windows() -> list[int]:
    found = run(["xdotool", "search", "--onlyvisible", "--maxdepth", "1", "--class", "."], Path())
    return [int(window) for window in found.stdout.split()]


def close_windows() -> None:
    """Asks each shown window to close, as a window manager would."""
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    handler = ctypes.CFUNCTYPE(ctypes.c_int)(lambda: 0)  # A window may be gone already.
    x11.XSetErrorHandler(handler)
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    kind, wish = (x11.XInternAtom(display, n, 0) for n in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
    for window in shown_windows():
        client_message = (ctypes.c_long * 24)(33, 0, 1, 0, window, kind, 32, wish)
        x11.XSendEvent(display, ctypes.c_ulong(window), 0, ctypes.c_long(0), client_message)
    x11.XCloseDisplay(display)


def photograph(picture: Path) -> None:
    """Saves the part of the screen that the windows cover."""
    screen = subprocess.check_output(["xwd", "-root", "-silent"])
    words = ["convert", "xwd:-", "-bordercolor", "black", "-border", "1", "-trim", "+repage"]
    subprocess.run([*words, "-strip", str(picture)], input=screen, check=True)


def status_of(process: int) -> list[bytes]:
    """The fields of /proc/PID/stat from the state on; none if the process is gone."""
    with contextlib.suppress(OSError), open(f"/proc/{process}/stat", "rb") as file:
        return file.read().rpartition(b")")[2].split()
    return []


def family_of(root: int) -> list[int]:
    processes = map(int, filter(str.isdigit, os.listdir("/proc")))
    parents = {one: int(status[1]) for one in processes if (status := status_of(one))}
    family = [root]
    for member in family:
        family += [child for child, parent in parents.items() if parent == member]
    return family


def await_rest(process: "subprocess.Popen[bytes]") -> bool:
    """Counts processor time, since the machine may be loaded. False if there is no rest."""
    family, calm = family_of(process.pid), 0
    ticks: list[int] = []
    while len(ticks) < 300:
        states = list(filter(None, map(status_of, family)))
        ticks.append(sum(int(state[11]) + int(state[12]) for state in states))
        is_busy = any(state[0] in b"RD" for state in states) or ticks[-2:-1] != ticks[-1:]
        calm = 0 if is_busy else calm + 1
        if calm == 3 or process.poll() is not None:
            return True
        if ticks[-1] - ticks[0] > MOST_TICKS_TO_REST:
            break
        time.sleep(0.07)
    return False


@dataclass
class Run:
    # Whether it showed a window and came to rest, its exit code, and a failed assertion of wx.
    ending: dict[str, Any]
    log: str
    traces: list[Path]

    def facts(self, mutant: str) -> dict[str, str]:
        return dict(re.findall(rf"^(\w+) {mutant} ?(.*)", self.log, re.MULTILINE))

    def widgets(self) -> dict[str, dict[str, Any]]:
        """The properties of each widget when the first window shows."""
        state: dict[str, dict[str, Any]] = {}
        for step in map(json.loads, self.traces[0].read_text().splitlines()[1:]):
            for path in step.get("removed", []):
                del state[path]
            for widget in step.get("widgets", []):
                state.setdefault(widget["path"], {}).update(widget.get("properties", {}))
            if step.get("event", "").startswith("show"):
                break
        return state


def start(
    program: Path, traces: Path, mutant: str = "", at_rest: Callable[[], None] = lambda: None
) -> Run:
    """Runs the program in its folder, and adds its trace to `traces`."""
    home = program.parent / ".home"
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    variables = {"HOME": str(home), "GUIMUT_LOG": str(home), "GUIMUT_MUTANT": mutant}
    earlier = set(traces.glob("*.jsonl"))
    with open(home / "output", "w") as printed:
        process = subprocess.Popen(
            [GUIMUT, "record", "-o", traces, "--", program], cwd=program.parent,
            env=os.environ | variables, stdin=subprocess.DEVNULL, stdout=printed, stderr=printed,
        )
    shown = rests = False
    deadline = time.monotonic() + 20
    while process.poll() is None and not shown and time.monotonic() < deadline:
        await_rest(process)
        shown = bool(shown_windows())
    if shown:
        rests = await_rest(process)
        at_rest()
    for _ in range(6):
        if process.poll() is None:
            close_windows()
            await_rest(process)
    with contextlib.suppress(subprocess.TimeoutExpired):
        process.wait(0.1 if shown_windows() else 5)
    code = process.poll()
    process.terminate()
    process.wait()
    asserted = re.search(r'assert ".*" failed.*', (home / "output").read_text(errors="replace"))
    ending = {"shown": shown, "rests": rests, "exit": code, "assertion": asserted and asserted[0]}
    log = "".join(file.read_text() for file in home.glob("*.log"))
    return Run(ending, log, sorted(set(traces.glob("*.jsonl")) - earlier))
