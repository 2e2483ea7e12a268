import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import lit.formats

config.name = "guimut"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".test"]
config.excludes = ["Apps", "Inputs", "unit"]
config.test_source_root = os.path.join(config.source_root, "test")
config.test_exec_root = os.path.join(config.build_root, "test", "lit")

config.environment["PATH"] = os.pathsep.join(
    [
        os.path.join(config.build_root, "bin"),
        os.path.join(config.llvm_prefix, "bin"),
        os.environ["PATH"],
    ]
)
config.environment["LC_ALL"] = "C.UTF-8"
config.environment["NO_AT_BRIDGE"] = "1"
# Only one test draws with OpenGL, and loading Mesa takes half the time of a short program, and
# most of Xvfb's start.
config.environment["QT_XCB_GL_INTEGRATION"] = "none"
config.environment["LIBGL_DRIVERS_PATH"] = os.devnull
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
# The tests build the same small programs again and again, in folders of their own.
config.environment["CCACHE_DIR"] = os.environ.get(
    "CCACHE_DIR", os.path.expanduser("~/.cache/ccache")
)
os.makedirs(config.environment["CCACHE_DIR"], exist_ok=True)
config.environment["GUIMUT_ALLOW_WRITE"] = config.environment["CCACHE_DIR"]
config.environment["CCACHE_BASEDIR"] = config.source_root
config.environment["CCACHE_NOHASHDIR"] = "1"
# Whether this script runs depends on what is cached. guimut takes no file in the cache's folder for
# an input of a build, so the script goes there.
script = Path(config.source_root, "tools", "scripts", "precompile")
version = hashlib.sha256(script.read_bytes()).hexdigest()[:8]
installed = Path(config.environment["CCACHE_DIR"], f"precompile-{version}")
if not installed.exists():
    os.replace(shutil.copy(script, f"{installed}.{os.getpid()}"), installed)
config.environment["CCACHE_PREFIX"] = str(installed)
# GNU ld takes six times as long to read a toolkit's libraries. The examples keep it.
if shutil.which("mold"):
    config.environment["LDFLAGS"] = "-fuse-ld=mold -Wl,--no-fork,--no-threads"
if config.sanitized:
    config.available_features.add("sanitized")
    # LLVM's inline allocators poison memory that its library, built without ASan, hands out again.
    # It also replaces a thread's signal stack, which ASan would then try to unmap.
    config.environment["ASAN_OPTIONS"] = "allow_user_poisoning=0:use_sigaltstack=0"
config.environment.pop("DISPLAY", None)

FLAG_COMMANDS = {
    "qt5": ("pkg-config --cflags Qt5Widgets Qt5Test", "pkg-config --libs Qt5Widgets Qt5Test"),
    "qt6": ("pkg-config --cflags Qt6Widgets Qt6Test", "pkg-config --libs Qt6Widgets Qt6Test"),
    "wx": ("wx-config --cxxflags", "wx-config --libs std,aui"),
}

if os.environ.get("CI") and set(config.toolkits) != set(FLAG_COMMANDS):
    lit_config.fatal(f"CI tests every toolkit, but the build has only {config.toolkits}")

for toolkit in config.toolkits:
    flags, libraries = (
        subprocess.check_output(command.split(), text=True).strip()
        for command in FLAG_COMMANDS[toolkit]
    )
    config.available_features.add(toolkit)
    config.substitutions.append((f"%{toolkit}_flags", "-fPIC " + flags.replace("-I", "-isystem ")))
    config.substitutions.append((f"%{toolkit}_libs", libraries))

for toolkit in ("quick5", "quick6"):
    runner = f"/usr/lib/qt{toolkit[-1]}/bin/qmltestrunner"
    if toolkit in config.script_toolkits and os.path.exists(runner):
        config.available_features.add(toolkit)
        config.substitutions.append((f"%{toolkit}_runner", runner))
    elif os.environ.get("CI"):
        lit_config.fatal(f"CI tests every toolkit, but the build lacks {toolkit} or {runner}")

# tools/scripts/install-packages puts the newest Qt there. It brings a later libstdc++ of its own.
cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
newest = Path(cache, "guimut-tests", "newest-qt")
if any(newest.glob("conda-meta/qt6-main-*.json")):
    config.available_features.add("newest-qt")
    modules = ["Core", "Gui", "Widgets", "Test"]
    folders = ["", *(f"Qt{name}" for name in modules)]
    flags = ["-fPIC", *(f"-isystem{newest}/include/qt6/{folder}" for folder in folders)]
    flags += [f"-DQT_{name.upper()}_LIB" for name in modules]
    libraries = [f"{newest}/lib/libQt6{name}.so" for name in modules]
    libraries += [f"-Wl,-rpath,{newest}/lib", "-Wl,--allow-shlib-undefined"]
    config.substitutions += [
        ("%newest_qt", shlex.quote(str(newest))),
        ("%newest_runner", shlex.quote(f"{newest}/lib/qt6/bin/qmltestrunner")),
        ("%newest_flags", shlex.join(flags)),
        ("%newest_libs", shlex.join(libraries)),
    ]
elif os.environ.get("CI"):
    lit_config.fatal(f"CI tests the newest Qt, but micromamba has not installed it in {newest}")

# `%without WHAT COMMAND` has the kernel refuse `nothing`, `namespaces`, or `both`: Landlock too.
refuse = os.path.join(config.build_root, "test", "apps", "refuse")
config.substitutions.append(("%without", refuse))
sandboxes = [
    subprocess.run(
        [refuse, what, "guimut", "doctor"],
        cwd=os.path.join(config.source_root, "examples", "converter"),
        env=config.environment,
        capture_output=True,
        text=True,
    ).stdout
    for what in ("nothing", "namespaces")
]
if "with namespaces" in sandboxes[0] and "Landlock alone" in sandboxes[1]:
    config.available_features.add("all-sandboxes")
elif os.environ.get("CI"):
    lit_config.fatal("CI tests bubblewrap and Landlock, but this machine refuses one of them")

config.substitutions += [
    ("%python", shlex.quote(sys.executable)),
    ("%lit", shlex.join([sys.executable, config.lit_program])),
    # `%apply OPTION...` takes the patch of `strengthen`, and checks its claims with a campaign.
    ("%apply", shlex.join([sys.executable, os.path.join(config.test_source_root, "apply.py")])),
    ("%apps", os.path.join(config.build_root, "test", "apps")),
    ("%build", config.build_root),
    ("%root", config.source_root),
    # `%exits CODE COMMAND` passes only if the command exits with that code.
    ("%exits", """bash -c '"${@:2}"; test $? = "$1"' --"""),
]
