// The window is larger or smaller, and its widgets stay as they were.
#ifndef GUIMUT_OPERATORS_EWWNAR_QT_H
#define GUIMUT_OPERATORS_EWWNAR_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/FrozenWindow.h"

namespace guimut {
namespace qt {

class RigidWindow : public FrozenWindow {
public:
  RigidWindow(const Mutation &given, QWidget *object, double by)
      : FrozenWindow(given, object), factor(by) {}

private:
  QSize sizeFor(const QSize &own) override { return (own * factor).expandedTo(QSize(1, 1)); }

  double factor;
};

inline void ewwnar(const Mutation &mutation, Target &target) {
  startWidgetEffect<RigidWindow>(mutation, target.object, expansion);
}

inline void rwwnar(const Mutation &mutation, Target &target) {
  startWidgetEffect<RigidWindow>(mutation, target.object, reduction);
}

} // namespace qt
} // namespace guimut

#endif
