#pragma once

#include "Evaluate/Packing.h"
#include "Evaluate/Policy.h"
#include "Execute/Executor.h"
#include "Model/Observer.h"

namespace guimut {

/// Runs each test that reaches one of the mutants once more on the original, unless its coverage is
/// saved. A test that fails so has none, and so is taken to matter to all that it reaches.
llvm::Expected<Coverage> recordCoverage(const Bundle &mutants, const Suite &suite,
                                        const Policy &policy, ExecutorsRef executors,
                                        Observer &observer);

} // namespace guimut
