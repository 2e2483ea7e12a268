// Gives a reason for each call that adds something to the GUI and that no matcher has made a site
// of. The vocabularies have reasons for the calls that they know. Any other function from outside
// the project is judged by its signature, so that a newer toolkit or a library on top of it is not
// passed over in silence.
#pragma once

#include "Scan/Ast/MatchRules.h"
#include "Scan/Ast/Unit.h"

namespace guimut {

class PassedOver {
public:
  explicit PassedOver(Unit &unit) : unit(unit) {}

  void addMatchers(MatchRules &rules);

  /// Call it when all other sites are in the unit's result.
  void finish();

private:
  void add(const clang::Expr &code, llvm::StringRef reason);

  Unit &unit;
  std::vector<std::pair<const clang::Expr *, llvm::StringRef>> candidates;
};

} // namespace guimut
