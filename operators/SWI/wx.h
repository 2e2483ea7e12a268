// SWI for wx: the widget is in the tree but invisible, and stays so.
#ifndef GUIMUT_OPERATORS_SWI_WX_H
#define GUIMUT_OPERATORS_SWI_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/Concealment.h"

namespace guimut {
namespace wx {

class Invisibility : public WidgetKeeper {
  Outcome change(Moment) override {
    return concealment.hold(widget()) ? Outcome::holds() : Outcome::refused("it cannot be hidden");
  }

  Concealment concealment;
};

inline void swi(const Mutation &mutation, Target &target) { keep<Invisibility>(mutation, target); }

} // namespace wx
} // namespace guimut

#endif
