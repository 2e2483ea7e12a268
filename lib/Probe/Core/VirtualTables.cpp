#include "Probe/Core/VirtualTables.h"

#include <cstdlib>
#include <cxxabi.h>
#include <dlfcn.h>
#include <sys/mman.h>
#include <unistd.h>
#include <unordered_map>

namespace guimut::probe {

using NamesByAddress = std::unordered_map<const void *, std::string>;

bool replaceVirtualEntry(void *&entry, void *function) {
  char *address = reinterpret_cast<char *>(&entry);
  char *page = address - reinterpret_cast<uintptr_t>(address) % getpagesize();
  // The page may be shared with code or with variables, so it loses no right.
  if (mprotect(page, getpagesize(), PROT_READ | PROT_WRITE | PROT_EXEC) != 0)
    return false;
  entry = function;
  return true;
}

const std::string &fileHolding(const void *address) {
  static NamesByAddress &files = *new NamesByAddress;
  const auto [known, isNew] = files.try_emplace(address);
  if (Dl_info info; isNew && dladdr(address, &info)) {
    const char *slash = strrchr(info.dli_fname, '/');
    known->second = slash ? slash + 1 : info.dli_fname;
  }
  return known->second;
}

bool isSameOrBase(const std::type_info &base, const std::type_info &derived) {
  if (base == derived)
    return true;
  if (const auto *single = dynamic_cast<const abi::__si_class_type_info *>(&derived))
    return isSameOrBase(base, *single->__base_type);
  const auto *multiple = dynamic_cast<const abi::__vmi_class_type_info *>(&derived);
  for (unsigned index = 0; multiple && index < multiple->__base_count; ++index)
    if (isSameOrBase(base, *multiple->__base_info[index].__base_type))
      return true;
  return false;
}

const std::string &dynamicClassName(const void *object) {
  static NamesByAddress &names = *new NamesByAddress;
  const std::type_info *type = dynamicType(object);
  const auto [known, isNew] = names.try_emplace(type);
  if (isNew && type) {
    char *name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    known->second = name ? name : type->name();
    free(name);
    constexpr std::string_view unnamed = "(anonymous namespace)::";
    if (const size_t at = known->second.find(unnamed); at != std::string::npos)
      known->second.erase(at, unnamed.size());
  }
  return known->second;
}

} // namespace guimut::probe
