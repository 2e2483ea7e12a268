#pragma once

#include "Model/Results.h"
#include "Report/Records.h"

namespace guimut {

struct PageOptions {
  /// Auto puts the pictures into the page while that leaves it quick to open and small to send.
  enum class Pictures { Auto, Inline, Folder } pictures = Pictures::Auto;
  /// How many mutants get pictures: the first of each finding, and then the most
  /// urgent. Each costs the reading of a trace, which is most of the work.
  size_t mostIllustrated = 1000;
};

/// Writes report.html into a campaign's output folder, and gives its path. The page needs no
/// server or network. Pictures that are not in it go into report-pictures/ beside it.
llvm::Expected<fs::path> writePage(const Results &results, const Records &records,
                                   const fs::path &output, const PageOptions &options = {});

} // namespace guimut
