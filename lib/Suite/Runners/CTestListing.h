#pragma once

#include "Suite/Test.h"

namespace guimut {

/// Turns what `ctest --show-only=json-v1` prints into tests, each with the tests that must run
/// before and after it. As with ctest's -R and -E, one whose name is not wanted still runs for a
/// fixture, but not for DEPENDS.
llvm::Expected<std::vector<Test>>
parseCTestListing(llvm::StringRef text, llvm::function_ref<bool(const std::string &)> isWanted);

} // namespace guimut
