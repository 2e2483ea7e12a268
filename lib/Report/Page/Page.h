#pragma once

#include "Model/Results.h"
#include "Report/Records.h"

namespace guimut {

/// Auto puts the pictures into the page while that leaves it quick to open and small enough to
/// send.
enum class PicturePlace { Auto, Inline, Folder };

/// Writes report.html into a campaign's output folder, and gives its path. The page needs no
/// server or network. Pictures that are not in it go into report-pictures/ beside it.
llvm::Expected<fs::path> writePage(const Results &results, const Records &records,
                                   const fs::path &output, PicturePlace place);

} // namespace guimut
