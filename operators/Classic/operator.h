#pragma once

#include "Operator.h"

#include <span>

namespace guimut::operators {

/// The twelve method-level operators of MuJava, for C++. Their effects are all in none.h, named
/// like the others for the toolkit that it needs.
std::span<const Operator> classic();

} // namespace guimut::operators
