#pragma once

#include "Campaign/Judging/Bundle.h"

namespace guimut {

/// Builds the mutant if it needs a build of its own, runs its tests and saves the outcome.
llvm::Expected<Outcome> judgeMutant(Court &court, Worker &worker, const PlannedMutant &planned,
                                    const Passage *passage = nullptr);

} // namespace guimut
