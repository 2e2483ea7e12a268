#pragma once

#include "Analysis/Pair/Alignment.h"
#include "Model/Trace.h"

namespace guimut {

/// For each step of the reference, the other trace's step that stands for it, or `unpaired`.
std::vector<unsigned> pairSteps(const Trace &reference, const Trace &other);

/// Pairs the two last steps, whatever led to them.
void pairLastSteps(std::vector<unsigned> &partners, const Trace &other);

} // namespace guimut
