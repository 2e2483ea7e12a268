#include "Report/Page/ToolkitWindows.h"

namespace guimut::wx {

/// A frame's screenshot has its bars around the contents, and only the status bar is below.
static int heightAboveContents(const GuiState &gui, const TraceWidget &window, int heightAround) {
  for (const TraceWidget *child : gui.childrenOf(window))
    if (gui.classOf(*child).ends_with("StatusBar") && gui.isVisible(*child))
      heightAround -= gui.boxOf(*child).value_or(Box()).height;
  return heightAround;
}

const ToolkitWindows &windows() {
  static const ToolkitWindows known = {
      {"wxWindow", "wxControl", "wxPanel", "wxScrolledWindow", "wxDialog", "wxFrame"},
      heightAboveContents};
  return known;
}

} // namespace guimut::wx
