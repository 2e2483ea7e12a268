// A visible near twin: same class, slightly different text and name.
#ifndef GUIMUT_OPERATORS_ASW_QT_H
#define GUIMUT_OPERATORS_ASW_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/Twin.h"

namespace guimut {
namespace qt {

inline void asw(const Mutation &mutation, Target &target) {
  addTwin(mutation, target, Likeness::Similar);
}

} // namespace qt
} // namespace guimut

#endif
