// A visible twin: same class, name and text.
#ifndef GUIMUT_OPERATORS_AIW_QT_H
#define GUIMUT_OPERATORS_AIW_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/Twin.h"

namespace guimut {
namespace qt {

inline void aiw(const Mutation &mutation, Target &target) {
  addTwin(mutation, target, Likeness::Identical);
}

} // namespace qt
} // namespace guimut

#endif
