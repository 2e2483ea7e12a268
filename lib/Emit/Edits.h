#pragma once

#include "Model/Site.h"

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace guimut {

/// An edit with its placeholder filled in.
struct FilledEdit {
  Edit edit;
  /// It had no placeholder, so several sites may ask for it. It is made once, outside the others.
  bool shared = false;

  auto operator<=>(const FilledEdit &) const = default;
};

/// `placeholder` is the one that stands for the mutant.
FilledEdit fillEdit(Edit edit, llvm::StringRef placeholder, llvm::StringRef mutantArguments);

/// Applies edits whose spans nest or are apart. Every other byte, and every line break, stays.
llvm::Expected<std::string> applyEdits(llvm::StringRef source, std::vector<FilledEdit> edits);

} // namespace guimut
