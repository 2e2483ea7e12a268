#pragma once

#include "Model/Mismatch.h"
#include "Report/Suggest/Assertion.h"

namespace guimut {

/// A topic, and the mismatch from whose step on it is worth trying.
struct Candidate {
  Topic topic;
  const Mismatch *mismatch;
  /// The topic says just what the mismatch does, so it needs no trace of the mutant as proof.
  bool restatesMismatch = false;
};

/// What to assert against the real mismatches of one trace, the best first. Function goes before
/// rendering, and a rule of layout before a number of pixels, which holds on one screen only.
std::vector<Candidate> findCandidates(llvm::ArrayRef<Mismatch> mismatches, const Trace &original,
                                      const Trace *mutant);

} // namespace guimut
