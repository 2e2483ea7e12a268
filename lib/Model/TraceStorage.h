#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/CachedHashString.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/Allocator.h"

namespace guimut {

/// Owns the texts and the arrays of one or more traces. The runs of a program have most of them in
/// common, so what is saved twice is stored once. Only one thread may save at a time.
class TraceStorage {
public:
  /// The copy ends in a null character.
  llvm::StringRef save(llvm::StringRef text) { return saveBytes(text, texts, 1); }

  /// Items are compared by their bytes, so what they point to should be saved here too.
  template <typename Item> llvm::ArrayRef<Item> save(llvm::ArrayRef<Item> items) {
    static_assert(std::has_unique_object_representations_v<Item> &&
                  alignof(Item) <= alignof(void *));
    const llvm::StringRef bytes(reinterpret_cast<const char *>(items.data()),
                                items.size() * sizeof(Item));
    return {reinterpret_cast<const Item *>(saveBytes(bytes, arrays, alignof(void *)).data()),
            items.size()};
  }

private:
  using Index = llvm::DenseSet<llvm::CachedHashStringRef>;

  llvm::StringRef saveBytes(llvm::StringRef bytes, Index &index, size_t alignment);

  llvm::BumpPtrAllocator memory;
  Index texts;
  Index arrays;
};

} // namespace guimut
