#pragma once

#include "Model/Results.h"
#include "Report/Records.h"

#include <set>

namespace guimut {

/// What the page's script reads, as Assets/types.d.ts describes it. The script parses only the
/// summary at once, so the rest has a line of JSON for each thing.
struct PageData {
  std::string summary;
  /// In the order of the summary's mutants.
  std::vector<std::string> details;
  /// In the order of the summary's files.
  std::vector<std::string> sources;
  /// The files of `Records::pictures` that it names.
  std::set<std::string> pictures;
};

PageData gatherPageData(const Results &results, const Records &records, size_t mostIllustrated);

} // namespace guimut
