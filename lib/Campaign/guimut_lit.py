"""The lit test format of a guimut campaign: each test has guimut judge one mutant."""

import os
import pathlib
import subprocess
from typing import Any

import lit.formats
import lit.Test

# The exit codes of LitStatus in Lit.h.
RESULTS = {0: lit.Test.PASS, 1: lit.Test.FAIL, 3: lit.Test.UNSUPPORTED}


def forget_times(suite: str) -> None:
    """lit sorts by its last run before it shards, so one shard would reshuffle the next."""
    pathlib.Path(suite, ".lit_test_times.txt").unlink(missing_ok=True)


class MutantTest(lit.formats.FileBasedTest):  # type: ignore[misc]
    def __init__(self, program: str, output: str) -> None:
        self.program = program
        self.output = output

    def execute(self, test: Any, lit_config: Any) -> Any:
        mutant = os.path.splitext(test.path_in_suite[-1])[0]
        try:
            finished = subprocess.run(
                [self.program, "lit", "-o", self.output, "--judge", mutant],
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                timeout=lit_config.maxIndividualTestTime or None,
            )
        except subprocess.TimeoutExpired:
            return lit.Test.Result(lit.Test.TIMEOUT, "lit's --timeout ended the mutant's tests")
        return lit.Test.Result(
            RESULTS.get(finished.returncode, lit.Test.UNRESOLVED), finished.stdout
        )
