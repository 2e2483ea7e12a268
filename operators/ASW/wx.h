// ASW for wx: a visible near twin with the same class and a slightly different name and text.
#ifndef GUIMUT_OPERATORS_ASW_WX_H
#define GUIMUT_OPERATORS_ASW_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/Twin.h"

namespace guimut {
namespace wx {

inline void asw(const Mutation &mutation, Target &target) {
  startEffect<TwinWidget<Likeness::Similar>, TwinItem<Likeness::Similar>>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif
