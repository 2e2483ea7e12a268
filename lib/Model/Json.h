#pragma once

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/JSON.h"

#if LLVM_VERSION_MAJOR < 22
namespace llvm::json {

/// Lines, columns and offsets are `unsigned`, which LLVM 19's mapper lacks. Its templates find this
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
#endif

namespace guimut {

/// Reads an enumerator from an object's field, which holds one of `names`.
template <typename Enum>
bool mapNamed(const llvm::json::Value &object, llvm::StringLiteral field, Enum &result,
              const auto &names, llvm::json::Path path) {
  const auto found = llvm::find(names, object.getAsObject()->getString(field).value_or(""));
  if (found == std::end(names)) {
    path.field(field).report("unknown name");
    return false;
  }
  result = static_cast<Enum>(found - std::begin(names));
  return true;
}

} // namespace guimut
