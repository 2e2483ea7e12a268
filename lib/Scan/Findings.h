#pragma once

#include "Model/Mutant.h"

#include <set>

namespace guimut {

class ProjectFiles;

/// Changes a site's roles if some file of the project states the fact.
struct RoleRule {
  std::string fact;
  unsigned adds = 0;
  unsigned drops = 0;
};

/// A site as one parse sees it. Others may see it too, or know more of it.
struct FoundSite {
  Site site;
  /// Tells apart the sites of one expression.
  std::string kind;
  std::string tokens;
  std::vector<RoleRule> rules;
  /// Facts that take the trait `repeatable` away, if some file of the project states one.
  std::vector<std::string> doubts;
  /// Why it cannot be mutated.
  std::string skipReason;
};

/// The yield of one parse.
struct Findings {
  std::vector<FoundSite> findings;
  std::set<std::string> facts;
  /// Every file that the parse read.
  std::set<std::string> inputs;
  std::string toolkitHeader;
  /// Empty if the file parsed.
  std::string errors;
};

/// Facts that cross files.
namespace fact {
inline std::string isPlaced(const std::string &holder) { return "placed " + holder; }
inline std::string isWindow(const std::string &type) { return "window " + type; }
inline std::string hasFormWindow(const std::string &type) { return "form-window " + type; }
inline std::string isUsed(const std::string &formOrResource) { return "used " + formOrResource; }
inline std::string isParsed(const std::string &file) { return "parsed " + file; }
/// A class below this one has a method of that name.
inline std::string isOverridden(const std::string &type, const std::string &method) {
  return "overridden " + type + " " + method;
}
/// The pointer gets something other than a new object or null.
inline std::string isShared(const std::string &pointer) { return "shared " + pointer; }
/// Something listens to a signal or event of that name.
inline std::string isHeard(const std::string &event) { return "heard " + event; }
} // namespace fact

struct MergedFindings {
  std::vector<Site> sites;
  std::vector<SkippedSite> skipped;
  std::set<std::string> facts;
};

/// Makes one site of all that saw it, settles its roles and traits, and gives it its key.
MergedFindings mergeFindings(std::vector<Findings> parses, const ProjectFiles &project);

} // namespace guimut
