// Which mutants share a run. One mutant can mask another, so each is put into two bundles, and the
// two are chosen so that nothing can mask it in both:
//
//   1. They have no other mutant in common.
//   2. Mutants that could make up for each other never meet: adding and removing ones above all.
//   3. Nothing in them changes or hides its widget.
//   4. No widget is hidden in both.
//   5. If it only changes how its widget looks, no near sibling is changed in both.
//
// By the first rule N mutants take at least the square root of 2N bundles.
#pragma once

#include "Evaluate/Coverage.h"
#include "Model/PlannedMutant.h"

namespace guimut {

using Bundle = std::vector<const PlannedMutant *>;

/// The coverage must know each mutant's site. Where two bundles would save no run, a mutant gets
/// one to itself. Another seed gives it other company.
std::vector<Bundle> packBundles(llvm::ArrayRef<const PlannedMutant *> mutants,
                                const Coverage &coverage, unsigned seed);

} // namespace guimut
