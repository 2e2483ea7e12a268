#include "Campaign/Running/Relaying.h"

#include "Relay/Relay.h"
#include "Support/Installation.h"

namespace guimut {

static void appendTo(Environment &environment, const char *name, const std::string &entry) {
  const std::string old = environment.contains(name) ? environment[name].value_or("")
                                                     : llvm::StringRef(getenv(name)).str();
  if (old.find(entry) == std::string::npos)
    environment[name] = old.empty() ? entry : old + ":" + entry;
}

llvm::Error addRelay(Environment &environment, const fs::path &folder) {
  const fs::path link = folder / relay::libraryName;
  // LD_PRELOAD cannot name such a path. The campaign warns if variables are then dropped.
  if (link.native().find_first_of(" :") != std::string::npos)
    return llvm::Error::success();
  std::string entries;
  for (const auto &[name, value] : environment)
    if (value && relay::isRelayed(name))
      entries += name + "=" + *value + '\0';
  if (llvm::Error failure = writeFile(fs::path(link) += relay::fileSuffix, entries + '\0'))
    return failure;
  fs::create_symlink(libraryFolder() / relay::libraryName, link);
  appendTo(environment, "LD_PRELOAD", link);
  appendTo(environment, "ASAN_OPTIONS", "verify_asan_link_order=0");
  return llvm::Error::success();
}

} // namespace guimut
