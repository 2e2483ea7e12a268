#pragma once

#include "Protocol/Relay.h"
#include "Support/Files.h"

#include <vector>

namespace guimut {

/// Where the paths in and below a folder lead. Of the rules that fit a path, the one with the
/// longest `from` counts, and of those the first.
struct PathRule {
  relay::Action action;
  fs::path from;
  fs::path to = {};
};

using PathRules = std::vector<PathRule>;

/// Applies the rules that move, wherever a text names a folder whole: in "-I/a/b", but not in
/// "/a/bc" or "/x/a/b".
std::string movePaths(llvm::StringRef text, PathRules rules);

/// The rules as entries of the relay's file.
std::string formatRules(PathRules rules);

} // namespace guimut
