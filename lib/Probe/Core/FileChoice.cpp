#include "Probe/Core/FileChoice.h"

#include "Probe/Core/Text.h"
#include "Protocol/Verbs.h"

#include <algorithm>
#include <filesystem>
#include <fnmatch.h>

namespace guimut::probe {

static std::vector<std::string> patternsIn(const std::string &filters) {
  std::vector<std::string> patterns;
  for (size_t start = 0; (start = filters.find('*', start)) != filters.npos;
       start += patterns.back().size())
    patterns.push_back(filters.substr(start, filters.find_first_of(" ;|,)\n", start) - start));
  // "All files" would let an exploration open a database as a picture.
  const auto isAll = [](const std::string &pattern) { return pattern == "*" || pattern == "*.*"; };
  std::erase_if(patterns, isAll);
  return patterns;
}

static std::vector<std::string> namesToTry(FileWanted wanted, const std::filesystem::path &folder,
                                           const std::vector<std::string> &patterns) {
  if (wanted == FileWanted::Folder)
    return {"folder"};
  if (wanted == FileWanted::New) {
    const std::string ending = patterns.empty() ? "" : patterns.front().substr(1);
    return {sampleText + (ending.find_first_of("*?[/") == ending.npos ? ending : "")};
  }
  std::vector<std::string> names;
  std::error_code gone;
  for (const auto &entry : std::filesystem::directory_iterator(folder, gone)) {
    const std::string name = entry.path().filename();
    const auto matches = [&name](const std::string &pattern) {
      return fnmatch(pattern.c_str(), name.c_str(), FNM_CASEFOLD) == 0;
    };
    if (entry.is_regular_file(gone) && !name.starts_with('.') &&
        (patterns.empty() || std::ranges::any_of(patterns, matches)))
      names.push_back(name);
  }
  std::ranges::sort(names);
  names.resize(std::min<size_t>(names.size(), rowsTried));
  return names;
}

Action fileAction(FileWanted wanted, const std::string &filters,
                  const std::function<void(const std::string &path)> &choose) {
  // The program may have changed its working folder since.
  const std::filesystem::path folder = variable("PWD");
  const auto perform = [=](const std::string &name) {
    if (std::error_code refused; wanted == FileWanted::Folder)
      std::filesystem::create_directories(folder / name, refused);
    choose((folder / name).lexically_normal());
  };
  const auto accepts = [=](const std::string &name) {
    std::error_code absent;
    const std::filesystem::path path = folder / name;
    return wanted == FileWanted::Existing ? is_regular_file(path, absent)
           : wanted == FileWanted::New
               ? is_directory(path.parent_path(), absent) && !is_directory(path, absent)
               : !is_regular_file(path, absent);
  };
  return {verb::chooseFile, perform, namesToTry(wanted, folder, patternsIn(filters)), accepts};
}

} // namespace guimut::probe
