#pragma once

#include "Emit/Emit.h"
#include "Strengthen/Write/BlockWriter.h"

namespace guimut {

struct WrittenBlock {
  /// Of a loop over alike tests, the first.
  Block block;
  CheckList checks;
  /// The pieces have their final layout.
  BlockCode code;
  /// The name of the function that it is in, as its framework lists it.
  std::string function;
  bool isNewFunction = false;
};

/// Whole lines that are added to a file.
struct Addition {
  std::string file;
  unsigned offset;
  std::string text;
  /// Into `blocks`, unless it is an include or serves several.
  std::optional<size_t> block = {};
  /// As Piece has them.
  CheckList checks = {};
  std::string condition = {};
  bool isSharedSetUp = false;
  /// Its lines in the patched file.
  unsigned firstLine = 0, lines = 0;
};

/// The tests with the checks in them. No line of the user's is changed.
struct PatchedTests {
  Overlay files;
  std::vector<WrittenBlock> blocks;
  /// In the order of the files and their lines.
  std::vector<Addition> additions;

  /// A patch that `git apply` and `patch -p1` take at the project root.
  std::string patch;
};

llvm::Expected<PatchedTests> writeTests(llvm::ArrayRef<Check *> checks, const TestIndex &index,
                                        const WritingOptions &options);

} // namespace guimut
