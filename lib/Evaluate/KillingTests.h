// Under --matrix, a mutant that has been killed goes on to meet all its other tests. Each is held
// to the standard of the first kill, and nothing that is found here changes the verdict.
#pragma once

#include "Evaluate/MutantRuns.h"

namespace guimut {

/// The names of all the tests that kill the mutant, down to cases. A program that has cases is
/// named too if a kill may rest on their order. Gives nothing if the runs were stopped.
std::optional<std::vector<std::string>> findKillingTests(MutantRuns &runs, const Judgement &kill);

} // namespace guimut
