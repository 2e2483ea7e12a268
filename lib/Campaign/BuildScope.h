// A project's build makes programs that its chosen tests never start: examples, tools and other
// tests. These are left out, unless the code names them. No build file says all that a test needs,
// so the baseline has the last word: if a test looks for such a program, or does not pass, the rest
// is built after all.
#pragma once

#include "Suite/Runners/Runner.h"
#include "Workspace/BuildGraph.h"

#include "llvm/ADT/StringSet.h"

namespace guimut {

/// Nothing if all is to be built. `workspace` is the project's, and need not be built yet.
/// `earlier` are the last campaign's tests, which may have needed more than they name.
llvm::Expected<std::optional<PartialBuild>>
choosePartialBuild(const BuiltProject &project, Workspace &workspace, llvm::ArrayRef<Test> earlier);

/// Those of `programs` that the tests' commands name. Nothing if a test names none of them, since
/// a script that waits for a missing program may take long to fail.
std::optional<std::set<fs::path>> programsNamedBy(llvm::ArrayRef<Test> tests,
                                                  const std::set<fs::path> &programs);

/// The words between the first and the last quote of each line that is no `#include`.
llvm::StringSet<> quotedWords(llvm::StringRef code);

/// Why the whole build might make a difference to a test that has had its baseline, as in "looks
/// for helper". Empty if it would not.
std::string whyWholeBuildIsNeeded(const Test &test, const PartialBuild &partial);

} // namespace guimut
