// What the page must know of a toolkit's windows. Each fills one in, in lib/Toolkits/NAME/Page.
#pragma once

#include "Report/GuiState.h"

namespace guimut {

struct ToolkitWindows {
  /// The toolkit's classes that programs derive widgets from, and seldom make objects of.
  std::vector<llvm::StringRef> baseClasses;
  /// The height of what a screenshot of the window has above the window's contents, given the
  /// height of all that it has around them.
  int (*heightAboveContents)(const GuiState &gui, const TraceWidget &window, int heightAround);
};

#define GUIMUT_TOOLKIT(id, stored, folder, title)                                                  \
  namespace folder {                                                                               \
  const ToolkitWindows &windows();                                                                 \
  }
#include "AllToolkits.def"

/// Null for a trace that no probe of guimut's recorded.
inline const ToolkitWindows *windowsOf(const Trace &trace) {
#define GUIMUT_TOOLKIT(id, stored, folder, title)                                                  \
  if (trace.toolkit == (stored))                                                                   \
    return &folder::windows();
#include "AllToolkits.def"
  return nullptr;
}

} // namespace guimut
