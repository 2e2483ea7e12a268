#pragma once

#include "Protocol/InspectionCall.h"

#include <functional>
#include <vector>

namespace guimut::probe {

struct EvaluatedHandle {
  int handle;
  bool isOfVariable;
  inspection::HandleValue value;
};

/// Those that have a value, the earliest variable's first. They are the program's own code, which
/// may crash, hang or change something, so they run in a copy of the process. An object counts only
/// if `touch` returns.
std::vector<EvaluatedHandle> evaluateHandles(const inspection::Handles *handles,
                                             const std::function<void(void *)> &touch);

} // namespace guimut::probe
