// Another style engine draws the widget, which works as before.
#ifndef GUIMUT_OPERATORS_MWL_QT_H
#define GUIMUT_OPERATORS_MWL_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/WidgetEffect.h"

#include <QtWidgets/qapplication.h>
#include <QtWidgets/qproxystyle.h>
#include <QtWidgets/qstylefactory.h>

namespace guimut {
namespace qt {

class RestyledWidget : public WidgetEffect {
public:
  using WidgetEffect::WidgetEffect;

private:
  /// The style that does the drawing, behind style sheets and proxies.
  static QStyle *engineOf(QStyle *style) {
    if (style->inherits("QStyleSheetStyle")) {
      // An application's style sheet adopts the style that it wraps.
      style = QApplication::style();
      QStyle *wrapped = style->findChild<QStyle *>();
      if (style->inherits("QStyleSheetStyle") && wrapped)
        style = wrapped;
    }
    QProxyStyle *proxy = qobject_cast<QProxyStyle *>(style);
    return proxy ? engineOf(proxy->baseStyle()) : style;
  }

  /// These two are built into Qt. They live as long as the application, like its own style.
  static QStyle *engineOtherThan(const QStyle *present) {
    static QPointer<QStyle> engines[2];
    const bool fusion = strcmp(present->metaObject()->className(), "QWindowsStyle") == 0;
    QPointer<QStyle> &engine = engines[fusion ? 1 : 0];
    if (!engine) {
      engine = QStyleFactory::create(QString::fromLatin1(fusion ? "Fusion" : "Windows"));
      if (engine)
        engine->setParent(QCoreApplication::instance());
    }
    return engine;
  }

  /// A top-level window will do too.
  CheckResult readiness() override { return CheckResult::holds(); }
  bool needsGeometry() const override { return false; }

  void onEvent(QObject *watched, QEvent::Type type) override {
    if (watched == widget && type == QEvent::StyleChange)
      updateSoon();
  }

  bool isRestyled(const QWidget *part) const {
    return part->style() == engine ||
           (part->style()->inherits("QStyleSheetStyle") && part->testAttribute(Qt::WA_SetStyle));
  }

  CheckResult change(Moment) override {
    const bool first = !engine;
    if (first)
      engine = engineOtherThan(engineOf(widget->style()));
    if (!engine)
      return CheckResult::refused("Qt has no other style");
    if (first || !isRestyled(widget))
      widget->setStyle(engine);
    // A style does not pass to children, and they draw all that one sees of a container.
    QList<QPointer<QWidget>> parts;
    for (QWidget *part : widget->findChildren<QWidget *>())
      parts.append(part);
    for (QWidget *part : parts)
      if (part && part->window() == widget->window() && !part->testAttribute(Qt::WA_SetStyle))
        part->setStyle(engine);
    return isRestyled(widget) ? CheckResult::holds()
                              : CheckResult::refused("the program sets its style back");
  }

  QPointer<QStyle> engine;
};

inline void mwl(const Mutation &mutation, Target &target) {
  startWidgetEffect<RestyledWidget>(mutation, target.object);
}

} // namespace qt
} // namespace guimut

#endif
