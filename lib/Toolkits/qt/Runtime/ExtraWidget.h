// A widget that an effect adds to the program.
#ifndef GUIMUT_RUNTIME_QT_EXTRA_WIDGET_H
#define GUIMUT_RUNTIME_QT_EXTRA_WIDGET_H

#include "ChildEventBlocker.h"
#include "WidgetEffect.h"

namespace guimut {
namespace qt {

/// Owned by its parent like any widget, but it does not outlast the effect.
class ExtraWidget {
public:
  ExtraWidget() = default;
  ExtraWidget(const ExtraWidget &) = delete;
  ExtraWidget &operator=(const ExtraWidget &) = delete;

  ~ExtraWidget() {
    if (!widget)
      return;
    // The program may be deleting a list of widgets that has this one in it.
    markAsScaffolding(widget);
    widget->setObjectName(QString());
    widget->hide();
    widget->deleteLater();
  }

  /// Puts it under `parent`, making it first if need be. False if `make(parent)` gives null.
  template <class Make> bool placeUnder(QWidget *parent, Make make) {
    if (widget && widget->parentWidget() == parent)
      return true;
    // A splitter would make a pane of it.
    const bool isSplitter = parent->inherits("QSplitter");
    const ChildEventBlocker blocker(isSplitter ? parent : nullptr);
    if (!widget)
      widget = make(parent);
    if (!widget)
      return false;
    if (widget->parentWidget() != parent || widget->isWindow())
      widget->setParent(parent);
    if (isSplitter)
      widget->ensurePolished();
    return true;
  }

  void setVisible(bool visible) {
    if (visible ? widget->isHidden() : !isHiddenOnPurpose(widget))
      widget->setVisible(visible);
  }

  operator QWidget *() const { return widget; }
  QWidget *operator->() const { return widget; }

private:
  QPointer<QWidget> widget;
};

/// The property that holds what a user reads on the object, or null.
inline const char *textPropertyOf(const QObject *object) {
  for (const char *name : {"text", "title", "plainText"})
    if (object->metaObject()->indexOfProperty(name) >= 0)
      return name;
  return nullptr;
}

inline QString textOf(const QObject *object) {
  const char *name = textPropertyOf(object);
  return name ? object->property(name).toString() : QString();
}

} // namespace qt
} // namespace guimut

#endif
