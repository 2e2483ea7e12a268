// guimut.accepted lists the mutants that a project's tests are known to miss, so that a campaign
// can fail for any other. People commit it, merge it and write comments into it. So it has a line
// for each mutant, sorted, with no line number in it; docs/gate.md describes the format.
#pragma once

#include "Config/Settings.h"
#include "Model/Mutant.h"
#include "Support/Files.h"

#include "llvm/ADT/StringRef.h"

namespace guimut {

/// Its texts are as the file spells them, so they are safe to print.
struct AcceptedEntry {
  std::string file, function, widget, description, id;
  /// What people wrote in the lines above it, and after it on its own.
  std::string commentsAbove = {}, commentAfter = {};

  /// Without the comments.
  std::string line() const;
  void takeCommentsOf(const AcceptedEntry &other);
};

struct AcceptedFile {
  /// Comments before and after all entries.
  std::string opening, closing;
  std::vector<AcceptedEntry> entries;
};

/// With no entry, and an opening that says what the file is.
AcceptedFile newAcceptedFile();

AcceptedEntry acceptedEntryOf(const Mutant &mutant);
/// What an entry's `file` would be.
std::string acceptedSpellingOf(llvm::StringRef file);

/// The error names the file and its line. A missing file is an error too.
llvm::Expected<AcceptedFile> readAccepted(const fs::path &path);
llvm::Expected<AcceptedFile> parseAccepted(llvm::StringRef text, llvm::StringRef name);

/// Sorts the entries, and writes each once.
std::string formatAccepted(AcceptedFile file);

} // namespace guimut
