#include "Scan/Findings.h"

#include "Scan/Doubts.h"
#include "Scan/InactiveCode.h"
#include "Support/Files.h"

#include "llvm/ADT/STLExtras.h"

#include <map>

namespace guimut {
namespace {

void absorb(FoundSite &kept, const FoundSite &other) {
  if (kept.skipReason.empty())
    kept.skipReason = other.skipReason;
  // One instance of a template may be repeatable, and another not.
  if (!other.site.has(trait::repeatable))
    std::erase(kept.site.traits, trait::repeatable);
  llvm::append_range(kept.doubts, other.doubts);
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

void settleRoles(FoundSite &finding, const std::set<std::string> &facts) {
  unsigned adds = 0;
  unsigned drops = 0;
  for (const RoleRule &rule : finding.rules)
    if (facts.contains(rule.fact)) {
      adds |= rule.adds;
      drops |= rule.drops;
    }
  finding.site.roles = (finding.site.roles | adds) & ~drops;
}

/// Keys leave out lines and folders, so they outlive edits elsewhere and a move of the project.
class KeyMaker {
public:
  std::string next(const FoundSite &finding) {
    const std::string &file = finding.site.location.file;
    std::string identity = fs::path(file).filename().string() + "\n" + finding.site.function +
                           "\n" + finding.kind + "\n" + finding.tokens;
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

MergedFindings mergeFindings(std::vector<Findings> parses, const ProjectFiles &project) {
  MergedFindings merged;
  std::map<std::pair<Location, std::string>, FoundSite> byPlace;
  for (Findings &parse : parses) {
    merged.facts.merge(parse.facts);
    for (FoundSite &finding : parse.findings) {
      std::pair place(finding.site.location, finding.kind);
      if (const auto known = byPlace.find(place); known != byPlace.end())
        absorb(known->second, finding);
      else
        byPlace.emplace(std::move(place), std::move(finding));
    }
  }

  // What one source leaves out of a header, another may compile.
  std::set<std::pair<std::string, unsigned>> compiledLines;
  for (const auto &[place, finding] : byPlace)
    if (finding.kind != inactiveKind)
      compiledLines.emplace(place.first.file, place.first.line);
  std::erase_if(byPlace, [&](const auto &entry) {
    const Location &place = entry.first.first;
    return entry.second.kind == inactiveKind && compiledLines.contains({place.file, place.line});
  });

  std::set<std::string> doubts;
  for (const FoundSite &finding : llvm::make_second_range(byPlace))
    doubts.insert(finding.doubts.begin(), finding.doubts.end());
  addFactsOfUnparsedFiles(project, doubts, merged.facts);

  KeyMaker keys;
  for (FoundSite &finding : llvm::make_second_range(byPlace)) {
    settleRoles(finding, merged.facts);
    if (llvm::any_of(finding.doubts, [&](const auto &fact) { return merged.facts.contains(fact); }))
      std::erase(finding.site.traits, trait::repeatable);
    finding.site.key = keys.next(finding);
    if (finding.site.roles == 0)
      continue;
    if (finding.skipReason.empty())
      merged.sites.push_back(std::move(finding.site));
    else
      merged.skipped.push_back({finding.site.location, finding.skipReason, ""});
  }
  return merged;
}

} // namespace guimut
