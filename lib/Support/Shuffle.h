#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/xxhash.h"

#include <string>

namespace guimut {

/// A number that puts things in an order that looks random, and is the same on every machine.
inline uint64_t shuffleKey(unsigned seed, const std::string &name) {
  return llvm::xxh3_64bits(std::to_string(seed) + " " + name);
}

} // namespace guimut
