// A visible widget of another class stands beside it.
#ifndef GUIMUT_OPERATORS_ADW_QT_H
#define GUIMUT_OPERATORS_ADW_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/AddedAction.h"
#include "../../lib/Toolkits/qt/Runtime/AddedWidget.h"

#include <QtWidgets/qcheckbox.h>
#include <QtWidgets/qlabel.h>
#include <QtWidgets/qwidgetaction.h>

namespace guimut {
namespace qt {

/// It is small and takes no focus, so that the program works as before.
inline QWidget *makeStranger(const QObject *beside, QWidget *parent) {
  const QString text = QString::fromLatin1("New");
  QWidget *stranger = nullptr;
  if (beside->inherits("QLabel"))
    stranger = new QCheckBox(text, parent);
  else
    stranger = new QLabel(text, parent);
  stranger->setObjectName(QString::fromLatin1("addedWidget"));
  stranger->setFocusPolicy(Qt::NoFocus);
  return stranger;
}

class DifferentWidget : public AddedWidget {
public:
  using AddedWidget::AddedWidget;

private:
  QWidget *make(QWidget *parent) override { return makeStranger(widget, parent); }
  QSize companionSize() const override { return companion->sizeHint(); }
};

class DifferentAction : public AddedAction {
public:
  using AddedAction::AddedAction;

private:
  QObject *make() override {
    QObject *made = nullptr;
    if (!container->inherits("QMenuBar")) {
      QWidgetAction *entry = new QWidgetAction(container);
      entry->setDefaultWidget(makeStranger(action, nullptr));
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
  if (!keepAction<DifferentAction>(mutation, target))
    keepWidget<DifferentWidget>(mutation, target.object);
}

} // namespace qt
} // namespace guimut

#endif
