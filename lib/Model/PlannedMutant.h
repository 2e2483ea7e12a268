#pragma once

#include "Model/Mutant.h"

#include "llvm/ADT/StringRef.h"

namespace guimut {

/// A mutant with its place in one campaign.
struct PlannedMutant {
  Mutant mutant;
  /// It is within the sample, the shard and so on.
  bool selected = false;
  /// It is not in the shared build, and gets a build to itself.
  bool ownBuild = false;

  /// The key of the site that a test must reach to meet the mutant. The baseline knows only the
  /// sites of the shared build, so for any other mutant there is none, and every test may meet it.
  std::optional<llvm::StringRef> siteToReach() const {
    return ownBuild ? std::nullopt : std::optional<llvm::StringRef>(mutant.site->key);
  }
};

} // namespace guimut
