#include "Report/Page/ToolkitWindows.h"

namespace guimut::qt {

const ToolkitWindows &windows() {
  static const ToolkitWindows known = {
      {"QWidget", "QFrame", "QDialog", "QMainWindow", "QAbstractButton", "QAbstractItemView",
       "QAbstractScrollArea", "QAbstractSlider", "QAbstractSpinBox"},
      [](const GuiState &, const TraceWidget &, int) { return 0; }};
  return known;
}

} // namespace guimut::qt
