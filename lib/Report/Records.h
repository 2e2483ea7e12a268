// Report turns a campaign's results into what people and other tools read: text for a terminal
// (Text.h, Show.h, Study.h), a web page (Page/) and the formats of CI systems (Exchange/). Each
// format is a function of the results and of the records below, so it runs no test and changes no
// verdict. All formats share their sentences (Wording.h) and their order (Findings/). Names and
// values from the user's program may hold anything, so each format escapes them for its reader.
// Only the page is written to disk here; finding a campaign and printing are left to the caller.

#pragma once

#include "Model/Suggestion.h"
#include "Model/Trace.h"
#include "Support/Files.h"

#include <functional>
#include <memory>

namespace guimut {

/// What a campaign keeps beside its results. Any part may be missing, and reports then say less.
struct Records {
  using TraceList = std::vector<std::shared_ptr<const Trace>>;

  fs::path root;
  /// The files that have sites, as they were when the campaign began.
  fs::path sources;
  /// Holds the pictures that traces name.
  fs::path pictures;
  /// One run of each test on the original.
  TraceList baseline;
  /// One run of the test that shows the mutant best. Called from many threads at once.
  std::function<TraceList(const std::string &id)> mutantTraces;
  /// What suggested code checks a condition with. If empty, what it was proven with.
  std::string assertMacro;
  Suggestions suggestions = {};
};

/// The trace of one process of one test, or null.
const Trace *findTrace(const Records::TraceList &traces, llvm::StringRef test,
                       llvm::StringRef process);

} // namespace guimut
