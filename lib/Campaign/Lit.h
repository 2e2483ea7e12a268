#pragma once

#include "Model/Observer.h"
#include "Store/Plan.h"

namespace guimut {

/// Writes a lit suite with one test per selected mutant.
llvm::Error writeLitSuite(const OutputLayout &layout, const CampaignPlan &plan);

/// The lit that came with the LLVM that guimut was built against.
fs::path litProgram();

/// The work of one lit test: the mutant's saved result, or else a new one.
llvm::Expected<Result> judgeForLit(const fs::path &output, const std::string &id,
                                   Observer &observer);

/// The exit codes of that work, which guimut_lit.py knows.
enum class LitStatus { Pass = 0, Fail = 1, Unresolved = 2, Unsupported = 3 };

LitStatus litStatusOf(const Result &result);

} // namespace guimut
