#pragma once

#include "Toolkits/quick/Assertions/Patch.h"
#include "Toolkits/quick/Assertions/Search.h"

namespace guimut::quick {

/// Writes the best of the search's checks into the tests, builds those, and runs them: ten times on
/// the original, on each other desktop, on each mutant that they claim and on the harmless ones.
/// What fails is ruled out, and the choice is made again, until all of one patch has passed.
llvm::Expected<QmlPatch> proveChecks(const StrengthenInput &input,
                                     llvm::ArrayRef<CheckPlace> places,
                                     llvm::ArrayRef<OtherDesktop> desktops, CheckSearch &search);

/// The block and the check that claim each mutant.
std::map<const Mutant *, std::pair<const QmlBlock *, QmlCheck *>> claimsOf(const QmlPatch &patch);

} // namespace guimut::quick
