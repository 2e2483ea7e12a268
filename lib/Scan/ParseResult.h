#pragma once

#include "Model/Mutant.h"
#include "Scan/FunctionName.h"

#include <set>

namespace guimut {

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
  /// A digest of its code, from which its key is made.
  std::string tokens;
  std::vector<RoleRule> rules;
  /// Facts that take the trait `repeatable` away, if some file of the project states one.
  std::vector<std::string> disprovedBy;
  /// The named functions that its listener may be. Those may be defined in any file.
  std::set<FunctionName> handlers;
  /// Why it cannot be mutated.
  std::string skipReason;
};

/// What one source, with all that it includes, has to say.
struct ParseResult {
  std::vector<FoundSite> sites;
  std::set<std::string> facts;
  /// Every file that the parse read.
  std::set<std::string> inputs;
  std::string toolkitHeader;
  /// Empty if the file parsed.
  std::string errors;
};

/// What one file may state that changes a site of another. A fact is a text, so that the cache can
/// keep it, and a rule can wait for it by name.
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
inline std::string hasListener(const std::string &event) { return "heard " + event; }
} // namespace fact

} // namespace guimut
