#pragma once

#include "Support/Files.h"

#include "llvm/ADT/ArrayRef.h"

namespace guimut {

/// Lays out the whole lines at [begin, end) of each span as the file's .clang-format has it, and no
/// others. Gives a text for each span, which is as it was if there is no such style.
std::vector<std::string> formatSpans(const fs::path &file, llvm::StringRef text,
                                     llvm::ArrayRef<std::pair<unsigned, unsigned>> spans);

} // namespace guimut
