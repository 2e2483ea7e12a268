// Virtual functions as the Itanium C++ ABI lays them out, which GCC and Clang follow on Linux.
#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <typeinfo>

namespace guimut::probe {

inline void **virtualTable(const void *object) { return *static_cast<void **const *>(object); }

/// The entry of the object's table through which the virtual `member` is called.
template <class Class, class Function>
void *&virtualEntry(const Class *object, Function Class::*member) {
  uintptr_t offset = 0;
  memcpy(&offset, &member, sizeof offset);
  return virtualTable(object)[offset / sizeof(void *)];
}

bool replaceVirtualEntry(void *&entry, void *function);

/// The file name of the program or library that holds the code or data.
const std::string &fileHolding(const void *address);

/// Null if the object's class was compiled without RTTI.
inline const std::type_info *dynamicType(const void *object) {
  return static_cast<const std::type_info *>(virtualTable(object)[-1]);
}

bool isSameOrBase(const std::type_info &base, const std::type_info &derived);

/// The object's dynamic class as C++ spells it, or "" if it was compiled without RTTI.
const std::string &dynamicClassName(const void *object);

} // namespace guimut::probe
