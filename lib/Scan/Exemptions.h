#pragma once

#include "Model/Site.h"

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace guimut {

/// The lines of a file that a guimut-ignore comment covers.
struct Exemption {
  unsigned commentLine = 0;
  unsigned firstLine = 0;
  unsigned lastLine = 0;
  /// Acronyms and classes between commas; empty for every operator.
  std::string operators;

  /// A comment after a statement of several lines counts as well as one on its first.
  bool covers(const Location &site) const {
    return (firstLine <= site.line && site.line <= lastLine) ||
           (firstLine == lastLine && site.endLine == lastLine);
  }
};

/// Reads the comments of C++ or XML. `file` names the text in errors.
llvm::Expected<std::vector<Exemption>> findExemptions(llvm::StringRef text, llvm::StringRef file);

} // namespace guimut
