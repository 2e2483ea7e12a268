#pragma once

#include "Emit/Emit.h"
#include "Project/Project.h"
#include "Scan/Scan.h"

namespace guimut {

/// A copy of the project that CMake has configured, to stand in for a missing compile database.
struct ConfiguredCopy {
  fs::path sources;
  fs::path build;
};

struct ScanOutcome {
  Catalogue catalogue;
  /// Every file parsed.
  bool complete = true;
  EffectLinkage linkage = EffectLinkage::Loaded;
  std::vector<ParseFailure> failures;
  /// What was assumed or left out, and why there are no mutants if there are none.
  std::vector<std::string> notes;
};

/// Scans the project and applies its operators, exemptions and expectations.
llvm::Expected<ScanOutcome>
buildCatalogue(const Project &project, const std::optional<ConfiguredCopy> &copy,
               std::function<void(size_t done, size_t total)> onProgress);

/// For commands that have no verdicts to give: the exempted mutants become skipped sites.
void skipIgnoredMutants(Catalogue &catalogue);

} // namespace guimut
