#pragma once

#include "Emit/Emit.h"
#include "Model/Observer.h"
#include "Model/ScanExtent.h"
#include "Project/Project.h"
#include "Scan/Scan.h"

namespace guimut {

/// A copy of the project that is configured, whose compile database stands in for the
/// project's.
struct ConfiguredCopy {
  fs::path sources;
  fs::path build;
  /// The headers that its build has just brought up to date.
  std::set<fs::path> generated = {};
};

/// Gives the request the flags of a build, whose system may have to write its database first.
void useDatabase(ScanRequest &request, const fs::path &file);
void useDatabase(ScanRequest &request, const ConfiguredCopy &copy);

struct ScanOutcome {
  Catalogue catalogue;
  /// Nothing if a file did not parse, since any header may have lost its sites by that.
  std::optional<ScanExtent> extent;
  EffectLinkage linkage = EffectLinkage::Loaded;
  /// See ScanResult.
  std::set<std::string> toolkitHeaders;
  std::vector<ParseFailure> failures;
  SiteHandlers handlers;
  /// What was assumed or left out, and why there are no mutants if there are none.
  std::vector<std::string> notes;

  bool complete() const { return failures.empty(); }
};

/// Scans the project and applies its operators, exemptions and expectations.
llvm::Expected<ScanOutcome> buildCatalogue(const Project &project,
                                           const std::optional<ConfiguredCopy> &copy,
                                           Observer &observer);

/// For commands that have no verdicts to give: the exempted mutants become skipped sites.
void skipIgnoredMutants(Catalogue &catalogue);

} // namespace guimut
