// Splits a test's source into its cases and the rest.
#pragma once

#include "Campaign/Since/CodeChange.h"
#include "Campaign/Since/Renames.h"

namespace guimut {

struct CaseChanges {
  /// The known cases that either version defines, and the cases that were edited, added or removed.
  std::set<std::string> defined, changed;
  /// Something else differs too, such as a helper or a fixture.
  bool changesRest = false;
};

/// `known` are the own names of the cases as they were. `comeOrGo` are the names of cases that any
/// file adds or removes, whose declarations therefore are no change of their own.
CaseChanges compareCases(const CodeChange &change, const std::set<std::string> &known,
                         const std::set<std::string> &comeOrGo, const Renames &renames);

/// The cases that only one of the two versions defines.
std::set<std::string> casesThatComeOrGo(const CodeChange &change,
                                        const std::set<std::string> &known);

} // namespace guimut
