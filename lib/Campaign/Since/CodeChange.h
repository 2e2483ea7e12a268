// What a change does to a source or a form, once comments and spacing are left aside.
#pragma once

#include "Campaign/Since/ChangedFiles.h"
#include "Scan/FunctionName.h"
#include "Scan/Outline.h"

namespace guimut {

/// A file's text, with the tokens that point into it.
struct CodeVersion {
  CodeVersion(llvm::StringRef file, std::string bytes);
  CodeVersion(const CodeVersion &) = delete;

  llvm::ArrayRef<TextToken> tokensOn(LineRange lines) const;

  const std::string text;
  std::vector<TextToken> tokens;
  /// Empty for a form.
  CodeOutline outline;
};

struct CodeChange {
  CodeChange(const fs::path &root, const ChangedFile &file);

  /// Those that it edits, adds or removes.
  std::set<FunctionName> changedFunctions() const;
  /// Whether a line that it edits or removes had a word such as `assert`.
  bool touchesAssertion() const;

  const CodeVersion before, after;
  /// Those in which tokens differ. A comment that is opened may change lines that git passes over.
  std::vector<Hunk> hunks;
  /// An #if or an exempted block has changed, which may bear on any line.
  bool reachesEverywhere = false;
};

} // namespace guimut
