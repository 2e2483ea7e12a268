#pragma once

#include "Explore/Event.h"
#include "Support/Files.h"

#include <map>

namespace guimut {

/// The folder beside test files in which the files that they choose are looked for first.
inline constexpr char chosenFilesFolder[] = "files";

/// In a file: a line from 1, and the bytes before it there.
struct FilePlace {
  int line = 1, column = 0;
  auto operator<=>(const FilePlace &) const = default;
};

struct StepPlaces {
  FilePlace ofStep;
  /// By their keys.
  std::map<std::string, FilePlace> ofValues;
};

struct SavedTest {
  fs::path file;
  std::string yaml;
  GuiTest test;
  std::vector<StepPlaces> places;

  /// As in "login.yaml:4".
  std::string placeOf(size_t step) const;
};

std::string testToYaml(const GuiTest &test, llvm::StringRef comment);

/// An expected value as a file has it.
std::string spellValue(llvm::StringRef property, const std::string &value);

/// An error names `file` and the line.
llvm::Expected<SavedTest> parseTest(llvm::StringRef yaml, const fs::path &file);

/// Reads a test file, or all those in a folder by the order of their names.
llvm::Expected<std::vector<SavedTest>> readTests(const fs::path &path);

/// Where the files that a test chooses are looked for, in order.
std::vector<fs::path> fileFoldersOf(const fs::path &testFile);

} // namespace guimut
