#pragma once

#include "Platform/Descriptor.h"
#include "Support/Files.h"

namespace guimut {

/// Fails if the disk of `folder` is full, or if a failed command's output says that one was.
/// What ran on a full disk says nothing of a mutant.
llvm::Error checkSpace(const fs::path &folder, llvm::StringRef outputOfFailure = "");

enum class LockKind { Shared, Exclusive };

/// Holds between threads and processes alike, and ends with its process however that ends.
/// Without `wait`, a lock that is taken gives an empty descriptor.
llvm::Expected<Descriptor> lockFile(const fs::path &path, LockKind kind, bool wait = true);

/// Differs after each start of the machine.
std::string bootId();

} // namespace guimut
