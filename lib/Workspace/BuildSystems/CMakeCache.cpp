#include "Workspace/BuildSystems/CMakeCache.h"

#include "Support/Machine.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

CMakeCache::CMakeCache(fs::path folder) : build(std::move(folder)) {
  const std::string text = readFileOrEmpty(build / "CMakeCache.txt");
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    auto [key, value] = line.rtrim('\r').split('=');
    const auto [name, type] = key.rsplit(':');
    // CMake quotes a value that ends in a blank.
    if (value.size() > 1 && value.starts_with("'") && value.ends_with("'"))
      value = value.drop_front().drop_back();
    if (!line.starts_with("#") && !line.starts_with("//") && !type.empty())
      all[name.str()] = {type.str(), value.str()};
  }
}

std::string CMakeCache::operator[](const std::string &name) const {
  const auto found = all.find(name);
  return found == all.end() ? "" : found->second.value;
}

// CMAKE_CROSSCOMPILING is also set by toolchain files for this very machine, as Conan's may be.
bool CMakeCache::isCross() const {
  const CMakeCache &cache = *this;
  const fs::path facts =
      build / "CMakeFiles" /
      llvm::join_items(".", cache["CMAKE_CACHE_MAJOR_VERSION"], cache["CMAKE_CACHE_MINOR_VERSION"],
                       cache["CMAKE_CACHE_PATCH_VERSION"]);
  const std::string system = readFileOrEmpty(facts / "CMakeSystem.cmake");
  return llvm::StringRef(system).contains("set(CMAKE_SYSTEM_NAME ") &&
         (!llvm::StringRef(system).contains("set(CMAKE_SYSTEM_NAME \"Linux\")") ||
          isForOtherProcessor(facts / "CMakeDetermineCompilerABI_CXX.bin"));
}

std::string CMakeCache::configuration() const {
  const CMakeCache &cache = *this;
  if (cache["CMAKE_GENERATOR"] != "Ninja Multi-Config")
    return "";
  const std::string types = cache["CMAKE_CONFIGURATION_TYPES"];
  std::string chosen = cache["CMAKE_DEFAULT_BUILD_TYPE"];
  if (chosen.empty())
    chosen = llvm::StringRef(types).split(';').first;
  // The log names each object that was made, and is rewritten in no order, so its times count.
  int64_t latest = 0;
  const std::string log = readFileOrEmpty(build / ".ninja_log");
  for (llvm::StringRef line : llvm::split(log, '\n')) {
    const llvm::SmallVector<llvm::StringRef> fields(llvm::split(line, '\t'));
    int64_t time = 0;
    if (fields.size() < 4 || fields[2].getAsInteger(10, time) || time < latest)
      continue;
    if (const llvm::StringRef type = fields[3].split(".dir/").second.split('/').first;
        !type.empty() && llvm::is_contained(llvm::split(types, ';'), type)) {
      chosen = type;
      latest = time;
    }
  }
  return chosen;
}

/// Where the download step says that it has put the sources, which a project may choose.
static fs::path sourcesNamedIn(const fs::path &stamps) {
  std::error_code absent;
  for (const fs::path &file : fs::directory_iterator(stamps, absent))
    if (file.native().ends_with("info.txt"))
      if (const std::string text = readFileOrEmpty(file);
          llvm::StringRef(text).contains("\nsource_dir="))
        return llvm::StringRef(text).split("\nsource_dir=").second.split('\n').first.str();
  return {};
}

std::map<std::string, fs::path> CMakeCache::fetchedSources() const {
  const fs::path base = (*this)["FETCHCONTENT_BASE_DIR"];
  std::map<std::string, fs::path> fetched;
  for (const auto &[key, entry] : all) {
    llvm::StringRef upperName = key;
    if (!upperName.consume_front("FETCHCONTENT_SOURCE_DIR_") || !entry.value.empty())
      continue;
    const std::string name = upperName.lower(), step = name + "-populate";
    // From 3.30, CMake may download without a build of its own.
    for (const fs::path &folder :
         {sourcesNamedIn(build / "CMakeFiles/fc-stamp" / name),
          sourcesNamedIn(base / (name + "-subbuild") / (step + "-prefix/src") / (step + "-stamp")),
          base / (name + "-src")})
      if (std::error_code absent; fs::is_directory(folder, absent) && !fs::is_empty(folder, absent))
        fetched.emplace(key, folder);
  }
  return fetched;
}

} // namespace guimut
