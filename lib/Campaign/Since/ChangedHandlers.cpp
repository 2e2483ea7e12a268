#include "Campaign/Since/ChangedHandlers.h"

#include "Campaign/Since/CodeChange.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {
namespace {

/// It goes by the text of all files, since an override may be in one that the scan has not parsed.
class ClassTree {
public:
  explicit ClassTree(const ProjectFiles &project) {
    for (const std::string &file : project.all())
      if (const FileKind kind = kindOfFile(file);
          kind == FileKind::Source || kind == FileKind::Header) {
        const CodeVersion code(file, readFileOrEmpty(project.root() / file));
        for (const auto &[type, own] : code.outline.bases)
          bases[type].insert(own.begin(), own.end());
      }
  }

  /// Any class may lie below one of the toolkit's.
  bool mayServe(const std::string &owner, const std::string &receiver) const {
    return !bases.contains(receiver) || isAtOrBelow(owner, receiver) ||
           isAtOrBelow(receiver, owner);
  }

private:
  bool isAtOrBelow(const std::string &type, const std::string &ancestor) const {
    std::set<std::string> seen = {type};
    for (std::vector<std::string> waiting = {type}; !waiting.empty();) {
      const auto found = bases.find(waiting.back());
      waiting.pop_back();
      if (found != bases.end())
        llvm::copy_if(found->second, std::back_inserter(waiting),
                      [&](const std::string &base) { return seen.insert(base).second; });
    }
    return seen.contains(ancestor);
  }

  std::map<std::string, std::set<std::string>> bases;
};

} // namespace

std::set<std::string> listenersOf(const std::set<FunctionName> &changed,
                                  const SiteHandlers &handlers, const ProjectFiles &project) {
  std::map<std::string, std::vector<std::string>> owners;
  for (const FunctionName &function : changed)
    owners[function.name].push_back(function.owner);
  std::optional<ClassTree> classes;
  auto isChanged = [&](const FunctionName &handler) {
    const auto namesakes = owners.find(handler.name);
    if (namesakes == owners.end())
      return false;
    if (llvm::is_contained(namesakes->second, handler.owner))
      return true;
    if (!classes)
      classes.emplace(project);
    return llvm::any_of(namesakes->second, [&](const std::string &owner) {
      return !owner.empty() && classes->mayServe(owner, handler.owner);
    });
  };
  std::set<std::string> keys;
  for (const auto &[key, functions] : handlers)
    if (llvm::any_of(functions, isChanged))
      keys.insert(key);
  return keys;
}

} // namespace guimut
