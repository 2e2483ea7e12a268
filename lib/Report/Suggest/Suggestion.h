// Says what to write so that the tests notice a mutant that they missed. Where the traces allow,
// that is an assertion: Topics.h ranks what it could be about, Locator.h finds a sure way to the
// widget, Assertion.h tries it on the traces, and the toolkit spells it. Otherwise it is a
// sentence. Nothing is compiled or run, so a suggestion is as true as the traces are.
#pragma once

#include "Model/Results.h"
#include "Report/GuiState.h"
#include "Report/Records.h"

namespace guimut {

/// What to write so that the tests judge a mutant rightly.
struct Suggestion {
  /// One sentence, which for code ends in a colon. Empty when there is nothing to do.
  std::string advice;

  // The rest is set for an assertion.
  std::string code = {};
  std::vector<std::string> headers = {};
  std::string test = {};
  /// The step at which it belongs, and its event.
  unsigned step = 0;
  std::string event = {};
  /// The test function, and the check that it follows, as far as the trace tells.
  std::string function = {};
  std::string file = {};
  unsigned line = 0;
};

/// Finds assertions by trying them on traces. One is given only if it passes each time that any
/// test of the original gets to its place, and fails there on the mutant.
class Suggester {
public:
  explicit Suggester(const Records &records);

  /// Safe to call from many threads.
  Suggestion suggest(const Result &result) const;
  Suggestion suggest(const Result &result, const Records::TraceList &mutantTraces) const;

  /// The passes through one check of the tests.
  struct Check {
    std::vector<GuiState> passes;
    /// It is in a helper or a fixture, which several test functions use.
    bool isShared = false;
  };

private:
  std::optional<Suggestion> findAssertion(const Outcome &outcome,
                                          const Records::TraceList &mutantTraces) const;

  const Records &records;
  llvm::StringMap<Check> checks;
};

/// The code, below a comment that names its headers.
std::string formatSuggestedCode(const Suggestion &suggestion);

} // namespace guimut
