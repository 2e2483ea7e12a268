// The commands that run the patched tests, whose new cases no baseline has listed.
#pragma once

#include "Strengthen/Write/PatchedTests.h"
#include "Suite/Suite.h"

namespace guimut {

/// The tests that run a block's function. For a new one, that is its neighbour's with the new name.
struct BlockTests {
  const Test *program;
  /// Its own case's name. Empty if the program is not split, or its cases depend on their order.
  std::string ownCase;
};

BlockTests testsOf(const WrittenBlock &block, const TestIndex &index, const Suite &suite);

/// The program with just these cases.
Test withCases(const Test &program, llvm::ArrayRef<std::string> cases, const Suite &suite);

/// The program with all its usable cases, and the new ones among these blocks.
Test withNewCases(const Test &program, llvm::ArrayRef<const WrittenBlock *> blocks,
                  const TestIndex &index, const Suite &suite);

} // namespace guimut
