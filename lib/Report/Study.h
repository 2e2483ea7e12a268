#pragma once

#include "Model/Results.h"
#include "Report/Terminal.h"

namespace guimut {

/// For each operator, what its mutants do to the GUI, whatever the tests say of them: the counts
/// and the five properties by which the paper on GUI mutation operators compares them.
std::string formatStudy(const Results &results, const TextStyle &style);

} // namespace guimut
