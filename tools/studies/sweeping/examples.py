"""Debian's Qt widget examples and wx samples, and a cheap way to build variants of them."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BUILD = Path(__file__).resolve().parents[3] / "build"
GUIMUT = BUILD / "bin" / "guimut"
COMPILER = "clang++-19"
FLAGS = ["-std=gnu++17", "-O0", "-g0", "-w", "-fPIC", "-pthread"]

Command = list[str]


@dataclass
class Toolkit:
    examples: Path
    project_file: str
    umbrella: str
    widget_header: str
    package: str
    flags_command: str
    libraries_command: str
    gui_library: str
    prepare_command: str


TOOLKITS = {
    "qt": Toolkit(
        Path("/usr/lib/x86_64-linux-gnu/qt5/examples/widgets"),
        "*.pro",
        "QtWidgets",
        "QWidget",
        "qtbase5-examples",
        "pkg-config --cflags Qt5Widgets",
        "pkg-config --libs Qt5Widgets",
        "Qt5Widgets",
        "qmake -qt=5 && make -k compiler_uic_make_all compiler_rcc_make_all mocables",
    ),
    "wx": Toolkit(
        Path("/usr/share/doc/wx3.2-examples/examples/samples"),
        "Makefile",
        "wx/wx.h",
        "wx/window.h",
        "wx3.2-examples",
        "wx-config --cxxflags",
        "wx-config --libs core,base",
        "_core-",
        "find . -name '*.gz' -exec gunzip -f {} +",
    ),
}


def run(words: list[Any], folder: Path) -> "subprocess.CompletedProcess[str]":
    return subprocess.run(words, cwd=folder, capture_output=True, text=True, errors="replace")


def first_error(output: str) -> str:
    lines = output.strip().splitlines() or ["no message"]
    return next((line for line in lines if re.search("error|undefined", line)), lines[-1])[:300]


def failure_of(words: list[Any], folder: Path) -> str:
    done = run(words, folder)
    return first_error(done.stderr) if done.returncode else ""


def output_of(command: Command) -> str:
    return command[command.index("-o") + 1]


def copy_sources(source: Path, copy: Path) -> None:
    """Leaves out the programs that Debian has built."""

    def programs(folder: str, names: list[str]) -> list[str]:
        paths = [Path(folder, name) for name in names]
        return [path.name for path in paths if path.is_file() and os.access(path, os.X_OK)]

    shutil.copytree(source, copy, ignore=programs, dirs_exist_ok=True)


class Examples:
    """A copy of one toolkit's examples, with precompiled headers."""

    def __init__(self, toolkit: Toolkit, work: Path) -> None:
        if not toolkit.examples.exists():
            raise SystemExit(f"{toolkit.examples} is missing: install {toolkit.package}")
        self.toolkit, self.sources = toolkit, work / "sources"
        self.header, self.small_header = work / "toolkit.pch", work / "widget.pch"
        if not self.header.exists():
            copy_sources(toolkit.examples, self.sources)
            self.precompile(toolkit.umbrella, self.header)
        if not self.small_header.exists():
            self.precompile(toolkit.widget_header, self.small_header)

    def precompile(self, header: str, output: Path) -> None:
        output.with_suffix(".h").write_text(f"#include <{header}>\n")
        flags = subprocess.check_output(self.toolkit.flags_command.split(), text=True).split()
        words = [COMPILER, *FLAGS, *flags, "-fpch-instantiate-templates", "-x", "c++-header"]
        subprocess.run([*words, output.with_suffix(".h"), "-o", output], check=True)

    def projects(self) -> list[str]:
        examples = self.toolkit.examples
        folders = {file.parent for file in examples.rglob(self.toolkit.project_file)}
        return sorted(str(f.relative_to(examples)) for f in folders if any(f.glob("*.cpp")))

    def variant(self, project: str, name: str, overlay: Path | None = None) -> Path:
        """A sibling of the project, so that its paths to shared files still hold."""
        copy = self.sources / f"{project}.{name}"
        shutil.rmtree(copy, ignore_errors=True)
        copy_sources(self.sources / project, copy)
        if overlay and overlay.exists():
            shutil.copytree(overlay, copy, dirs_exist_ok=True)
        return copy

    def build_commands(self, project: str) -> list[Command]:
        """The compiler's arguments in the project's own makefile, with backquotes expanded."""
        folder = self.sources / project
        run(["sh", "-c", self.toolkit.prepare_command], folder)
        plan = run(["make", "-nk", "CXX=@CXX@", "LINK=@CXX@", "CPPDEPS="], folder).stdout
        for c_file in re.findall(r"^\S+ -c .* \S+\.c$", plan, re.MULTILINE):
            run(["sh", "-c", c_file], folder)
        lines = re.findall(r"^@?CXX@ (.*)", plan.split("Entering directory")[0], re.MULTILINE)
        expanded = [run(["sh", "-c", f"printf '%s\\n' {line}"], folder).stdout for line in lines]
        commands = [words.splitlines() for words in expanded if "-dM" not in words]
        # The variants of a project would overwrite a program that lies outside their folders.
        for link in (command for command in commands if "-c" not in command):
            link[link.index("-o") + 1] = Path(output_of(link)).name
        return commands

    def header_for(self, source: Path) -> Path:
        """In a mutated file that does not ask for them, more headers could hide a missing one."""
        files = [source] if source.exists() else []
        text = ""
        for file in files:
            text += (own := file.read_text(errors="replace"))
            included = (source.parent / name for name in re.findall(r'#include "([\w.]+)"', own))
            files += [header for header in included if header.is_file() and header not in files]
        asks = re.search(rf'#\s*include [<"]{self.toolkit.umbrella}[>"]', text)
        return self.header if asks or "guimut-runtime" not in text else self.small_header

    def compile(self, command: Command, folder: Path, is_gui: bool) -> str:
        words = [COMPILER, *command, *FLAGS, "-MMD", "-MF", output_of(command) + ".d"]
        header = self.header_for(folder / command[-1])
        # A file that defines macros for the toolkit's headers needs to read them itself.
        if is_gui and not failure_of([*words, "-include-pch", header], folder):
            return ""
        return failure_of(words, folder)

    def build(self, commands: list[Command], folder: Path) -> str:
        """Compiles the objects that are missing, then links. Gives the first error, if any."""
        links = [" ".join(command) for command in commands if "-c" not in command]
        is_gui = all(self.toolkit.gui_library in link for link in links)
        for command in commands:
            if "-c" not in command:
                error = failure_of([COMPILER, *command, "-fuse-ld=mold"], folder)
            else:
                is_done = (folder / output_of(command)).exists()
                error = "" if is_done else self.compile(command, folder, is_gui)
            if error:
                return error
        return ""
