#pragma once

#include "Probe/Core/Inspector.h"
#include "Toolkits/qt/Probe/SignalCounter.h"

namespace guimut::probe {

/// Answers for the held objects, and for all that test code can find in them.
void answerForQtSubjects(std::span<const HeldObject> held, SignalCounter &counter,
                         Answers &answers);

} // namespace guimut::probe
