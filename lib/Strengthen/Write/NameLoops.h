#pragma once

#include "Strengthen/Write/References.h"

namespace guimut {

/// Where many of the checks differ only in the name of their widget, takes them out and writes a
/// loop over the names.
void writeNameLoops(CheckList &checks, Lines &lines, References &references,
                    const ToolkitAssertions &toolkit, const std::set<std::string> &taken);

/// Takes out the new tests that differ only in the name of what their last input is on. Each list
/// has the checks of those that one test can loop over.
std::vector<CheckList> takeAlikeTests(std::map<Block, CheckList> &byBlock, const TestIndex &index,
                                      const WritingOptions &options);

/// Opens a loop of `variable` over the names.
void openNameLoop(const std::string &variable, llvm::ArrayRef<std::string> names, Lines &lines);

} // namespace guimut
