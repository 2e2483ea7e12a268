#pragma once

#include "llvm/Support/JSON.h"

namespace llvm::json {

/// Lines, columns and offsets are `unsigned`, which LLVM's mapper lacks. Its templates find this
/// overload through the namespace of its first argument.
inline bool fromJSON(const Value &value, unsigned &number, Path path) {
  if (std::optional<uint64_t> wide = value.getAsUINT64(); wide && *wide <= UINT32_MAX) {
    number = *wide;
    return true;
  }
  path.report("expected a whole number");
  return false;
}

} // namespace llvm::json
