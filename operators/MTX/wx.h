// The text is another.
#ifndef GUIMUT_OPERATORS_MTX_WX_H
#define GUIMUT_OPERATORS_MTX_WX_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Runtime/Captions.h"
#include "../../lib/Toolkits/wx/Runtime/SettingEffect.h"

namespace guimut {
namespace wx {

inline void mtx(const Mutation &mutation, Target &target) {
  rewriteText<wrongText>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif
