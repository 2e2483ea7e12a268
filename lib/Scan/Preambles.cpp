#include "Scan/Preambles.h"

#include "Scan/ToolkitScanner.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

constexpr size_t fewestUsers = 3;

/// Follows #include lines through the headers outside the project, for one set of flags.
class OutsideHeaders {
public:
  OutsideHeaders(ProjectFiles &project, llvm::ArrayRef<std::string> flags)
      : project(project), folders(includeFolders(flags)) {}

  /// The first of the toolkits' big headers that the file seems to include, or nothing.
  fs::path biggestReachedFrom(const std::string &unit) {
    std::set<std::string> reached;
    for (const std::string &file : project.reachedFrom(unit)) {
      if (const MarkupFormat *format = markupFormatOf(file))
        follow(find(format->impliedHeader.str()), reached);
      for (const IncludeLine &line : project.includeLines(file))
        follow(find(line.name), reached);
    }
    for (const Vocabulary *words : vocabularies())
      for (const llvm::StringRef name : llvm::split(words->bigHeaders, ' '))
        if (reached.contains(find(name.str())))
          return find(name.str());
    return {};
  }

private:
  const std::string &find(const std::string &name) {
    const auto [entry, isNew] = paths.try_emplace(name);
    if (!isNew)
      return entry->second;
    std::error_code absent;
    const auto folder = llvm::find_if(
        folders, [&](const fs::path &one) { return fs::is_regular_file(one / name, absent); });
    if (folder != folders.end() && !project.nameOf(*folder / name))
      entry->second = realPath(*folder / name);
    return entry->second;
  }

  void follow(const std::string &path, std::set<std::string> &reached) {
    if (!path.empty() && reached.insert(path).second)
      for (const IncludeLine &line : project.includeLines(path))
        follow(find(line.name), reached);
  }

  ProjectFiles &project;
  std::vector<fs::path> folders;
  std::map<std::string, std::string> paths;
};

} // namespace

Preambles::Preambles(ProjectFiles &project, llvm::ArrayRef<const ParseCommand *> commands) {
  std::map<std::vector<std::string>, std::vector<const ParseCommand *>> byFlags;
  for (const ParseCommand *command : commands)
    byFlags[command->flags].push_back(command);
  for (const auto &[flags, alike] : byFlags) {
    if (alike.size() < fewestUsers)
      continue;
    OutsideHeaders outside(project, flags);
    std::map<fs::path, std::shared_ptr<Shared>> byHeader;
    for (const ParseCommand *command : alike) {
      const fs::path header =
          outside.biggestReachedFrom(project.nameOf(command->file).value_or(command->file));
      std::shared_ptr<Shared> &group = byHeader[header];
      if (!group)
        group = std::make_shared<Shared>();
      group->header = header;
      ++group->users;
      groups[command] = group;
    }
  }
}

std::shared_ptr<const Preamble> Preambles::take(const ParseCommand &command,
                                                const ParseScope &scope) {
  const auto entry = groups.find(&command);
  const std::shared_ptr<Shared> group = entry == groups.end() ? nullptr : std::move(entry->second);
  if (!group || group->header.empty() || group->users < fewestUsers)
    return nullptr;
  std::call_once(group->made, [&] { group->preamble = precompile(group->header, command, scope); });
  return group->preamble;
}

} // namespace guimut
