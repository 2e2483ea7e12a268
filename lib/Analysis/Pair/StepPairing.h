#pragma once

#include "Analysis/Pair/Alignment.h"
#include "Model/Trace.h"

namespace guimut {

/// The event is a window's doing, and not the test's.
bool opensOrCloses(llvm::StringRef event);

/// For each step of the reference, the other trace's step that stands for it, or `unpaired`.
std::vector<unsigned> pairSteps(const Trace &reference, const Trace &other);

/// The last step that has a widget. Later ones only see a program that has closed its windows.
unsigned lastStepWithWidgets(const Trace &trace);

/// Pairs the last steps that have widgets, whatever led to them, and no later ones.
void pairLastSteps(std::vector<unsigned> &partners, const Trace &reference, const Trace &other);

} // namespace guimut
