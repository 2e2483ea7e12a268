// A visible widget of another class stands beside it.
#ifndef GUIMUT_OPERATORS_ADW_QT_H
#define GUIMUT_OPERATORS_ADW_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/AddingItemEffect.h"
#include "../../lib/Toolkits/qt/Runtime/AddingWidgetEffect.h"

#include <QtWidgets/qcheckbox.h>
#include <QtWidgets/qlabel.h>
#include <QtWidgets/qwidgetaction.h>

namespace guimut {
namespace qt {

/// It is small and takes no focus, so that the program works as before.
inline QWidget *makeDifferentWidget(const QObject *beside, QWidget *parent) {
  const QString text = QString::fromLatin1("New");
  QWidget *different = nullptr;
  if (beside->inherits("QLabel"))
    different = new QCheckBox(text, parent);
  else
    different = new QLabel(text, parent);
  different->setObjectName(QString::fromLatin1("addedWidget"));
  different->setFocusPolicy(Qt::NoFocus);
  return different;
}

class DifferentWidget : public AddingWidgetEffect {
public:
  using AddingWidgetEffect::AddingWidgetEffect;

private:
  QWidget *makeExtra(QWidget *parent) override { return makeDifferentWidget(widget, parent); }
  QSize extraSize() const override { return extra->sizeHint(); }
};

class DifferentItem : public AddingItemEffect {
public:
  using AddingItemEffect::AddingItemEffect;

private:
  QObject *make() override {
    QObject *made = nullptr;
    if (!container->inherits("QMenuBar")) {
      QWidgetAction *entry = new QWidgetAction(container);
      entry->setDefaultWidget(makeDifferentWidget(action, nullptr));
      made = entry;
    } else if (itemOf(action) == action) { // A menu bar shows no widgets.
      made = new QMenu(container);
    } else {
      made = new QAction(container);
    }
    made->setObjectName(QString::fromLatin1("addedItem"));
    actionOf(made)->setText(QString::fromLatin1("New"));
    // The arrow keys pass over it.
    actionOf(made)->setEnabled(false);
    return made;
  }
};

inline void adw(const Mutation &mutation, Target &target) {
  if (!startItemEffect<DifferentItem>(mutation, target))
    startWidgetEffect<DifferentWidget>(mutation, target.object);
}

} // namespace qt
} // namespace guimut

#endif
