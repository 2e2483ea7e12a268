#pragma once

#include "Campaign/Since/ChangedFiles.h"
#include "Scan/Outline.h"

namespace guimut {

/// Spells text so that it is the same before and after some sources were renamed or moved.
class Renames {
public:
  explicit Renames(llvm::ArrayRef<ChangedFile> changes);

  /// For a word that may name such a source, or a file that is made from it.
  std::string neutral(llvm::StringRef word) const;
  /// The tokens apart from each other, with the names in #include lines made neutral.
  std::string neutral(llvm::ArrayRef<TextToken> tokens) const;

private:
  /// The old name for each new one, without folder and extension.
  std::map<std::string, std::string> stems;
};

/// The words of a build file, without its comments.
std::vector<llvm::StringRef> wordsOfBuildFile(llvm::StringRef text);

} // namespace guimut
