// The window shrinks until at least one whole widget is out of view.
#ifndef GUIMUT_OPERATORS_RWHW_QT_H
#define GUIMUT_OPERATORS_RWHW_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/FrozenWindow.h"

namespace guimut {
namespace qt {

class CroppedWindow : public FrozenWindow {
public:
  using FrozenWindow::FrozenWindow;

private:
  static qint64 areaOf(const QSize &size) { return qint64(size.width()) * size.height(); }

  /// Finds the largest size that ends where some widget begins.
  const char *prepare() override {
    best = QSize(0, 0);
    for (const QWidget *part : partsOf(widget)) {
      // Nobody would miss an empty panel or status bar.
      const bool isBlank = part->metaObject() == &QWidget::staticMetaObject ||
                           inheritsAny(part, {"QStatusBar", "QToolBar", "QStackedWidget"});
      if (isBlank || uncutRect(part).isEmpty())
        continue;
      const QPoint corner = rectInWindow(part).topLeft();
      for (const QSize &cropped :
           {QSize(widget->width(), corner.y()), QSize(corner.x(), widget->height())})
        if (areaOf(cropped) > areaOf(best))
          best = cropped;
    }
    return best.isEmpty() ? "every widget starts in the window's top left corner" : nullptr;
  }

  QSize sizeFor(const QSize &) override { return best; }

  QSize best;
};

inline void rwhw(const Mutation &mutation, Target &target) {
  startWidgetEffect<CroppedWindow>(mutation, target.object);
}

} // namespace qt
} // namespace guimut

#endif
