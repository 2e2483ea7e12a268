// How the results of replaying saved tests are told, to people and to CI servers.
#pragma once

#include "Explore/Replay.h"
#include "Explore/TestFile.h"

namespace guimut {

struct ReplayedTest {
  const SavedTest *saved = nullptr;
  ReplayResult result = {};
  /// Where its pictures were saved.
  std::vector<fs::path> pictures = {};

  bool passed() const { return result.failures.empty(); }
  /// The first failure, which starts with its file and line. A typed password is left out.
  std::string describeFailure() const;
};

std::string formatReplayAsJUnit(llvm::ArrayRef<ReplayedTest> tests);

} // namespace guimut
