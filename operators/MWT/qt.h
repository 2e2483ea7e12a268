// A widget of another type stands in its place.
#ifndef GUIMUT_OPERATORS_MWT_QT_H
#define GUIMUT_OPERATORS_MWT_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/AbsentKeeper.h"
#include "../../lib/Toolkits/qt/Runtime/Companion.h"
#include "../../lib/Toolkits/qt/Runtime/Secrecy.h"

#include <QtWidgets/qlineedit.h>
#include <QtWidgets/qpushbutton.h>
#include <QtWidgets/qsplitter.h>

namespace guimut {
namespace qt {

/// The original goes on being laid out, unseen, and the substitute takes over its geometry. So the
/// program's variable keeps its type.
class SubstitutedWidget : public AbsentKeeper {
public:
  SubstitutedWidget(const Mutation &given, QWidget *kept)
      : AbsentKeeper(given, kept), secrecy(kept) {
    connect(widget, &QObject::objectNameChanged, this, [this](const QString &name) {
      if (substitute)
        substitute->setObjectName(name);
    });
  }

private:
  QWidget *make(QWidget *parent) const {
    if (widget->inherits("QLineEdit"))
      return new QPushButton(parent);
    return new QLineEdit(parent);
  }

  void hold() override {
    AbsentKeeper::hold();
    if (!isGone())
      return mutation.refused("the program puts the widget back");
    substitute.placeUnder(home(), [this](QWidget *parent) { return make(parent); });
    substitute->setObjectName(widget->objectName());
    const QString wanted = secrecy.allowsCopy(isOnScreen()) ? textOf(widget) : QString();
    if (wanted != text) {
      text = wanted;
      substitute->setProperty("text", text);
    }
    substitute->setEnabled(widget->isEnabled());
    substitute.setVisible(!isHiddenOnPurpose(widget));
    holds(false);
  }

  void follow() override {
    if (!substitute)
      return;
    // A splitter moves its panes only after its event filters have run.
    if (QSplitter *splitter = qobject_cast<QSplitter *>(home()))
      if (splitter->size() != splitterSize) {
        splitterSize = splitter->size();
        splitter->refresh();
      }
    substitute->setGeometry(widget->geometry());
  }

  void arrange() override {
    if (!substitute)
      return;
    // With no layout, Qt would have given the original this size on showing it.
    if (!widget->testAttribute(Qt::WA_Resized) && !home()->layout())
      widget->adjustSize();
    follow();
    if (substitute->isVisible() && !substitute->size().isEmpty())
      holds(true);
  }

  Companion substitute;
  Secrecy secrecy;
  QString text;
  QSize splitterSize;
};

inline void mwt(const Mutation &mutation, Target &target) {
  keepWidget<SubstitutedWidget>(mutation, target.object);
}

} // namespace qt
} // namespace guimut

#endif
