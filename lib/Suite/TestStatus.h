#pragma once

#include <string>

namespace guimut {

struct StepResult;
struct Test;

/// Whether a test's results count. Code looks at the kind alone, and the reason is for the user.
struct TestStatus {
  enum Kind {
    Usable,
    /// By --exclude-tests.
    Excluded,
    NotBuilt,
    /// Its definition holds something that guimut cannot follow.
    Unsupported,
    /// It runs a copy of the program that has no mutants in it, such as an installed one.
    RunsOtherBuild,
    /// A program all of whose cases are left out.
    NoUsableCase,
    // These four are seen in a run on the original.
    SkipsItself,
    Fails,
    Flaky,
    /// It passed in the baseline, and fails every time since.
    StoppedPassing,
    /// For any of the above. Stored results keep only the reason.
    LeftOut,
  };

  Kind kind = Usable;
  /// Follows the test's name, as in "is flaky: it exited with code 1".
  std::string reason = {};

  bool isUsable() const { return kind == Usable; }

  /// One of the kinds that a run shows. The reason gives the test's own message or else how it
  /// ended, says that its output is in the file that the user knows as `log`, and adds any `cause`.
  static TestStatus afterRun(Kind kind, const Test &test, const StepResult &run,
                             const std::string &log, const std::string &cause = "");

  /// The start of a reason, as in "is flaky", for where the whole has been given before.
  static std::string briefly(const std::string &reason);
};

} // namespace guimut
