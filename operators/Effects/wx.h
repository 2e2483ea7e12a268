// Every wx effect, for a schemata build that chooses among them at run time.
#ifndef GUIMUT_OPERATORS_EFFECTS_WX_H
#define GUIMUT_OPERATORS_EFFECTS_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Runtime/EffectLibrary.h"
#include "../AAL/wx.h"
#include "../REL/wx.h"

// A program without a GUI still has listeners.
#if wxUSE_GUI
#include "../REW/wx.h"
#include "../SWI/wx.h"
#endif

namespace guimut {
namespace wx {

inline Switch<Target>::Effect findEffect(const Mutation &mutation) {
  static const NamedEffect<Target> effects[] = {
      {"REL", rel},
      {"AAL", aal},
#if wxUSE_GUI
      {"REW", rew},
      {"SWI", swi},
#endif
  };
  return effectNamedBy(mutation, effects);
}

} // namespace wx
} // namespace guimut

#endif
