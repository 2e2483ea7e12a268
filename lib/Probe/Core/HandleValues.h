#pragma once

#include "Protocol/InspectionCall.h"

#include <functional>
#include <vector>

namespace guimut::probe {

struct EvaluatedHandle {
  int handle;
  const inspection::Handles *variable;
  inspection::HandleValue value;
  /// The first word of an object.
  const void *virtualTable;
};

/// Those that have a value, the earliest variable's first. They are the program's own code, which
/// may crash, hang or change something, so they run in a copy of the process. An object counts only
/// if `touch` returns, and if it is in this process too.
std::vector<EvaluatedHandle> evaluateHandles(const inspection::Handles *handles,
                                             const std::function<void(void *)> &touch);

} // namespace guimut::probe
