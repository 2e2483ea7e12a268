// Every wx effect, for a schemata build that chooses among them at run time.
#ifndef GUIMUT_OPERATORS_EFFECTS_WX_H
#define GUIMUT_OPERATORS_EFFECTS_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Runtime/EffectLibrary.h"
#include "../AAL/wx.h"
#include "../REL/wx.h"
#include "Rows.h"

// A program without a GUI still has listeners.
#if wxUSE_GUI
#include "../ADW/wx.h"
#include "../AIW/wx.h"
#include "../ASW/wx.h"
#include "../EWWAR/wx.h"
#include "../EWWAS/wx.h"
#include "../EWWNAR/wx.h"
#include "../MLWE/wx.h"
#include "../MLWO/wx.h"
#include "../MLWP/wx.h"
#include "../MWA/wx.h"
#include "../MWL/wx.h"
#include "../MWS/wx.h"
#include "../MWT/wx.h"
#include "../REW/wx.h"
#include "../RWHW/wx.h"
#include "../SWI/wx.h"
#endif

namespace guimut {
namespace wx {

inline Switch<Target>::Effect findEffect(const Mutation &mutation) {
  static const NamedEffect<Target> effects[] = {
      GUIMUT_LISTENER_EFFECTS,
#if wxUSE_GUI
      GUIMUT_WIDGET_EFFECTS,
#endif
  };
  return effectNamedBy(mutation, effects);
}

} // namespace wx
} // namespace guimut

#endif
