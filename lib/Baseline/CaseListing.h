#pragma once

#include "Baseline/Stability.h"
#include "Suite/Frameworks/Framework.h"

namespace guimut {

/// Asks a program that has had its first run for its cases, as each of the frameworks would. If it
/// can be split, this fills in its framework, and its step's cases and those that may fail.
llvm::Error listCases(TestStability &program, llvm::ArrayRef<const Framework *> frameworks,
                      const Settings &settings, Executor &executor);

} // namespace guimut
