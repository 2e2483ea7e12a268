// Holds a campaign against guimut.accepted. An id changes when its file is renamed, or its code is
// moved or edited, and none of that makes a miss new. So each entry is paired with at most one
// mutant: by its id if it can be, and else by as much of its place and description as is left.
// An entry about code that the campaign did not scan, or did not judge, is left as it is.
#pragma once

#include "Model/Results.h"
#include "Model/ScanExtent.h"
#include "Store/Accepted.h"

namespace guimut {

struct GateComparison {
  /// The ids of the missed mutants that no entry stands for.
  std::set<std::string> newMisses;
  /// Entries whose mutants the tests now catch, that no longer count, and that are no longer there.
  std::vector<AcceptedEntry> caught, uncounted, gone;
  /// The files and functions whose entries have followed their code elsewhere: from, and to.
  std::set<std::pair<std::string, std::string>> moves;
  /// The file with the new misses, without those three kinds, and with today's ids and places.
  AcceptedFile updated;

  size_t outdated() const { return caught.size() + uncounted.size() + gone.size(); }
};

/// `root` holds the project's files. Without an extent, no entry is taken to be gone or moved.
GateComparison compareWithAccepted(const AcceptedFile &accepted, const Results &results,
                                   const std::optional<ScanExtent> &extent, const fs::path &root);

void markNewMisses(Results &results, const std::set<std::string> &ids);

} // namespace guimut
