// AIW for wx: a visible twin with the same class, name and text.
#ifndef GUIMUT_OPERATORS_AIW_WX_H
#define GUIMUT_OPERATORS_AIW_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/Twin.h"

namespace guimut {
namespace wx {

inline void aiw(const Mutation &mutation, Target &target) {
  startEffect<TwinWidget<Likeness::Identical>, TwinItem<Likeness::Identical>>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif
