#pragma once

#include "Probe/Core/Inspector.h"

namespace guimut::probe {

/// Answers for the held windows, and for all that test code can find in them.
void answerForWxSubjects(std::span<const HeldObject> held, Answers &answers);

} // namespace guimut::probe
