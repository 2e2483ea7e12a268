#include "Report/Page/ToolkitWindows.h"

namespace guimut::quick {

/// Its traces also hold widgets. A type of QML always has its own name there.
const ToolkitWindows &windows() { return qt::windows(); }

} // namespace guimut::quick
