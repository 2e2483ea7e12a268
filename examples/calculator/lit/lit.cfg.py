"""GUI tests that type into the real program, and check its state with FileCheck.

Build the calculator in build/, put guimut and FileCheck on the PATH, and run `xvfb-run lit lit`.
As the suite of a campaign: `guimut run --test 'lit lit'`.
"""

import os
import shlex

import lit.formats

project = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))

config.name = "calculator"
config.suffixes = [".test"]
config.test_format = lit.formats.ShTest(execute_external=True)
config.test_exec_root = os.path.join(project, "build", "lit")
config.substitutions.append(("%calculator", shlex.quote(f"{project}/build/calculator")))
for name in ("DISPLAY", "XAUTHORITY"):
    if name in os.environ:
        config.environment[name] = os.environ[name]
