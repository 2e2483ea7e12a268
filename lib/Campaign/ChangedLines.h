// Asks git which lines have changed, for --since. It writes nothing in the user's repositories.
#pragma once

#include "Support/Files.h"

#include <map>
#include <set>
#include <vector>

namespace guimut {

/// First and last lines.
using LineRanges = std::vector<std::pair<unsigned, unsigned>>;

/// The lines of the new file that a unified diff without context changes.
LineRanges changedLines(llvm::StringRef diff);

/// The commit at which HEAD left the ref. The error says what to fetch, if that would help.
llvm::Expected<std::string> findMergeBase(const fs::path &root, const std::string &ref);

/// The lines of these files, named from the root, that differ from the merge base, committed or
/// not. It follows renamed files and looks into submodules.
llvm::Expected<std::map<std::string, LineRanges>>
linesChangedSince(const fs::path &root, const std::string &ref, const std::set<std::string> &files);

} // namespace guimut
