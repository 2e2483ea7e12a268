// A widget of another type stands in its place.
#ifndef GUIMUT_OPERATORS_MWT_QT_H
#define GUIMUT_OPERATORS_MWT_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/DetachingEffect.h"
#include "../../lib/Toolkits/qt/Runtime/ExtraWidget.h"
#include "../../lib/Toolkits/qt/Runtime/PasswordGuard.h"

#include <QtWidgets/qlineedit.h>
#include <QtWidgets/qpushbutton.h>
#include <QtWidgets/qsplitter.h>

namespace guimut {
namespace qt {

/// The original goes on being laid out, unseen, and the substitute takes over its geometry. So the
/// program's variable keeps its type.
class SubstitutedWidget : public DetachingEffect {
public:
  SubstitutedWidget(const Mutation &given, QWidget *object)
      : DetachingEffect(given, object), passwordGuard(object) {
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

  CheckResult change(Moment moment) override {
    return moment == Moment::Settled ? placeSubstitute() : addSubstitute();
  }

  CheckResult addSubstitute() {
    detach();
    if (!isGone())
      return CheckResult::refused("the program puts the widget back");
    substitute.placeUnder(intendedParent(), [this](QWidget *parent) { return make(parent); });
    substitute->setObjectName(widget->objectName());
    const QString wanted = passwordGuard.allowsCopy(wouldBeSeen()) ? textOf(widget) : QString();
    if (wanted != text) {
      text = wanted;
      substitute->setProperty("text", text);
    }
    substitute->setEnabled(widget->isEnabled());
    substitute.setVisible(!isHiddenOnPurpose(widget));
    return CheckResult::holds();
  }

  void maintain() override {
    if (!substitute)
      return;
    // A splitter moves its panes only after its event filters have run.
    if (QSplitter *splitter = qobject_cast<QSplitter *>(intendedParent()))
      if (splitter->size() != splitterSize) {
        splitterSize = splitter->size();
        splitter->refresh();
      }
    substitute->setGeometry(widget->geometry());
  }

  CheckResult placeSubstitute() {
    if (!substitute)
      return CheckResult::waits();
    // With no layout, Qt would have given the original this size on showing it.
    if (!widget->testAttribute(Qt::WA_Resized) && !intendedParent()->layout())
      widget->adjustSize();
    maintain();
    return substitute->isVisible() && !substitute->size().isEmpty() ? CheckResult::holds()
                                                                    : CheckResult::waits();
  }

  ExtraWidget substitute;
  PasswordGuard passwordGuard;
  QString text;
  QSize splitterSize;
};

inline void mwt(const Mutation &mutation, Target &target) {
  startWidgetEffect<SubstitutedWidget>(mutation, target.object);
}

} // namespace qt
} // namespace guimut

#endif
