#pragma once

#include "Explore/Event.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace guimut {

/// Leaves out steps for as long as `stillHappens`, until no single one and no run of them can go.
/// The last step stays.
std::vector<GuiEvent>
fewestSteps(std::vector<GuiEvent> steps,
            llvm::function_ref<bool(const std::vector<GuiEvent> &)> stillHappens);

} // namespace guimut
