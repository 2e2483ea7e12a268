// Tells what is made for this machine from what a cross compiler makes.
#pragma once

#include "Support/Files.h"

#include <optional>

namespace guimut {

/// The target triple of a compiler's command line, if that is not this machine's. The line names it
/// with --target, or in the compiler's name, as aarch64-linux-gnu-g++ does.
std::optional<std::string> otherTargetOf(llvm::StringRef commandLine);

/// Whether the file is an ELF program or object that this machine cannot run.
bool isForOtherProcessor(const fs::path &file);

} // namespace guimut
