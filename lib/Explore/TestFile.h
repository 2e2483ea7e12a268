#pragma once

#include "Explore/Event.h"
#include "Support/Files.h"

namespace guimut {

struct SavedTest {
  fs::path file;
  GuiTest test;
  /// The line of each step.
  std::vector<int> lines;
};

std::string testToYaml(const GuiTest &test, llvm::StringRef comment);

/// An error names `file` and the line.
llvm::Expected<SavedTest> parseTest(llvm::StringRef yaml, const fs::path &file);

/// Reads a test file, or all those in a folder by the order of their names.
llvm::Expected<std::vector<SavedTest>> readTests(const fs::path &path);

} // namespace guimut
