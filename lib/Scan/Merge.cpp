#include "Scan/Merge.h"

#include "Scan/InactiveCode.h"
#include "Scan/UnparsedFiles.h"
#include "Support/Files.h"

#include "llvm/ADT/STLExtras.h"

#include <map>

namespace guimut {
namespace {

void mergeInto(FoundSite &kept, const FoundSite &other) {
  if (kept.skipReason.empty())
    kept.skipReason = other.skipReason;
  // One instance of a template may be repeatable, and another not.
  if (!other.site.has(trait::repeatable))
    std::erase(kept.site.traits, trait::repeatable);
  llvm::append_range(kept.disprovedBy, other.disprovedBy);
  kept.handlers.insert(other.handlers.begin(), other.handlers.end());
  for (const Location &span : other.site.context)
    if (!llvm::is_contained(kept.site.context, span))
      kept.site.context.push_back(span);
  // A form that is set up twice brings new edits. A template's instances bring the same span again.
  for (const Edit &edit : other.site.edits) {
    auto sameSpan = [&](const Edit &known) {
      return known.file == edit.file && known.begin == edit.begin && known.end == edit.end &&
             known.prefix.empty() == edit.prefix.empty();
    };
    if (llvm::none_of(kept.site.edits, sameSpan))
      kept.site.edits.push_back(edit);
  }
  for (const IncludePoint &point : other.site.includePoints)
    if (!llvm::is_contained(kept.site.includePoints, point))
      kept.site.includePoints.push_back(point);
}

void applyRoleRules(FoundSite &found, const std::set<std::string> &facts) {
  unsigned adds = 0;
  unsigned drops = 0;
  for (const RoleRule &rule : found.rules)
    if (facts.contains(rule.fact)) {
      adds |= rule.adds;
      drops |= rule.drops;
    }
  found.site.roles = (found.site.roles | adds) & ~drops;
}

/// Keys leave out lines and folders, so they outlive edits elsewhere and a move of the project.
class KeyMaker {
public:
  std::string next(const FoundSite &found) {
    const std::string &file = found.site.location.file;
    std::string identity = fs::path(file).filename().string() + "\n" + found.site.function + "\n" +
                           found.kind + "\n" + found.tokens;
    identity += "\n" + std::to_string(ordinals[file + "\n" + identity]++);
    for (;; identity += "\n" + file)
      if (std::string key = digest(identity).substr(0, 8); taken.insert(key).second)
        return key;
  }

private:
  std::map<std::string, unsigned> ordinals;
  std::set<std::string> taken;
};

} // namespace

MergedSites mergeParses(std::vector<ParseResult> parses, const ProjectFiles &project) {
  MergedSites merged;
  std::map<std::pair<Location, std::string>, FoundSite> byPlace;
  for (ParseResult &parse : parses) {
    merged.facts.merge(parse.facts);
    for (FoundSite &found : parse.sites) {
      std::pair place(found.site.location, found.kind);
      if (const auto known = byPlace.find(place); known != byPlace.end())
        mergeInto(known->second, found);
      else
        byPlace.emplace(std::move(place), std::move(found));
    }
  }

  // What one source leaves out of a header, another may compile.
  std::set<std::pair<std::string, unsigned>> compiledLines;
  for (const auto &[place, found] : byPlace)
    if (found.kind != inactiveKind)
      compiledLines.emplace(place.first.file, place.first.line);
  std::erase_if(byPlace, [&](const auto &entry) {
    const Location &place = entry.first.first;
    return entry.second.kind == inactiveKind && compiledLines.contains({place.file, place.line});
  });

  std::set<std::string> disprovedBy;
  for (const FoundSite &found : llvm::make_second_range(byPlace))
    disprovedBy.insert(found.disprovedBy.begin(), found.disprovedBy.end());
  addFactsOfUnparsedFiles(project, disprovedBy, merged.facts);

  KeyMaker keys;
  for (FoundSite &found : llvm::make_second_range(byPlace)) {
    applyRoleRules(found, merged.facts);
    if (llvm::any_of(found.disprovedBy,
                     [&](const auto &fact) { return merged.facts.contains(fact); }))
      std::erase(found.site.traits, trait::repeatable);
    found.site.key = keys.next(found);
    if (found.site.roles == 0)
      continue;
    if (!found.handlers.empty())
      merged.handlers[found.site.key] = std::move(found.handlers);
    if (found.skipReason.empty())
      merged.sites.push_back(std::move(found.site));
    else
      merged.skipped.push_back({found.site.location, found.skipReason, ""});
  }
  return merged;
}

} // namespace guimut
