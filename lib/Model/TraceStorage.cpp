#include "Model/TraceStorage.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

llvm::StringRef TraceStorage::saveBytes(llvm::StringRef bytes, Index &index, size_t alignment) {
  const llvm::CachedHashStringRef wanted(bytes);
  if (const auto known = index.find(wanted); known != index.end())
    return known->val();
  char *copy = static_cast<char *>(memory.Allocate(bytes.size() + 1, alignment));
  *llvm::copy(bytes, copy) = '\0';
  // Where values never repeat, a full index would be larger than what it lists.
  constexpr size_t mostIndexed = 150'000;
  if (index.size() < mostIndexed)
    index.insert({{copy, bytes.size()}, wanted.hash()});
  return {copy, bytes.size()};
}

} // namespace guimut
