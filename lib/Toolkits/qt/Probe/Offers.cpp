#include "Toolkits/qt/Probe/Offers.h"

#include "Probe/Core/Inspector.h"
#include "Probe/Core/Text.h"
#include "Toolkits/qt/Probe/Traits.h"
#include "Toolkits/qt/Probe/WidgetReader.h"

#include <QAbstractButton>
#include <QApplication>
#include <QContextMenuEvent>
#include <QMenu>
#include <QStackedWidget>
#include <QTabWidget>
#include <QTimer>
#include <QtWidgets/qtestsupport_widgets.h>

namespace guimut::probe {
namespace {

template <class Pages>
void offerPages(int subject, Pages *pages, std::string_view type, Answers &answers) {
  for (int index = 0; pages && pages->isVisible() && index < pages->count(); ++index)
    if (index != pages->currentIndex())
      answers.offer(
          subject,
          answers.trait({.form = TraitForm::Show,
                         .code = "self->setCurrentIndex(word)\nQCoreApplication::processEvents()",
                         .type = type,
                         .words = "show page",
                         .header = "QCoreApplication",
                         .text = std::to_string(index)}),
          true, [=] {
            pages->setCurrentIndex(index);
            QCoreApplication::processEvents();
          });
}

void offerShowing(int subject, QWidget *widget, Answers &answers) {
  if (widget->isWindow() && !widget->isVisible() && !qobject_cast<QMenu *>(widget)) {
    answers.offer(subject,
                  answers.trait({.form = TraitForm::Show,
                                 .code = "self->show()\n?QTest::qWaitForWindowExposed(self)",
                                 .type = "QWidget",
                                 .words = "show",
                                 .header = "QTest"}),
                  true, [widget] {
                    widget->show();
                    static_cast<void>(QTest::qWaitForWindowExposed(widget));
                  });
    // For tests that are not linked with Qt Test.
    answers.offer(subject,
                  answers.trait({.form = TraitForm::Show,
                                 .code = "self->show()\nQCoreApplication::processEvents()",
                                 .type = "QWidget",
                                 .words = "show",
                                 .header = "QCoreApplication",
                                 .penalty = 1}),
                  true, [widget] {
                    widget->show();
                    QCoreApplication::processEvents();
                  });
  }
  offerPages(subject, qobject_cast<QTabWidget *>(widget), "QTabWidget", answers);
  offerPages(subject, qobject_cast<QStackedWidget *>(widget), "QStackedWidget", answers);
}

/// As inContextMenu does, in Assertions/Assertions.cpp.
[[noreturn]] void goOnInContextMenu(QWidget *widget) {
  QTimer::singleShot(0, qApp, continueTrial);
  QContextMenuEvent event(QContextMenuEvent::Keyboard, QPoint(), widget->mapToGlobal(QPoint()));
  QCoreApplication::sendEvent(widget, &event);
  for (;;)
    QCoreApplication::processEvents();
}

void offerContextMenu(const OfferedObject &target, QWidget *widget, Answers &answers) {
  const bool mayOverride = target.isHeld || !belongsToQt(widget->metaObject());
  if (widget->contextMenuPolicy() == Qt::CustomContextMenu ||
      (widget->contextMenuPolicy() == Qt::DefaultContextMenu && mayOverride))
    answers.offer(target.subject,
                  answers.trait({.form = TraitForm::Reach,
                                 .code = "inContextMenu(self, [&] {",
                                 .type = "QWidget",
                                 .words = "context menu"}),
                  true, [widget] { goOnInContextMenu(widget); });
}

} // namespace

void offerActions(const OfferedObject &target, const SignalCounter &counter, Answers &answers) {
  static const std::string &wantedEvents = *new std::string(variable(inspection::eventsVariable));
  QObject *object = target.object;
  auto *widget = qobject_cast<QWidget *>(object);
  if (widget)
    offerShowing(target.subject, widget, answers);
  const bool isUsable = widget ? widget->isEnabled() && (widget->isWindow() || !widget->isHidden())
                               : object->property("enabled") != QVariant(false);
  if (widget && isUsable)
    offerContextMenu(target, widget, answers);

  std::vector<QMetaMethod> heard = signalsOf(object);
  std::erase_if(heard, [&](const QMetaMethod &one) { return !counter.isHeard(object, one); });
  // A button in a group is heard through that.
  const auto *button = qobject_cast<QAbstractButton *>(object);
  std::string sentByInputs;
  for (const TestAction<QObject> &action : qtActions()) {
    if (!isUsable || !action.isPossible(object))
      continue;
    sentByInputs += std::string(action.sends) + " ";
    const bool isHeard = action.sends.empty() || (button && button->group()) ||
                         std::ranges::any_of(heard, [&](const QMetaMethod &signal) {
                           return isAmong(signal, action.sends);
                         });
    answers.offer(target.subject, answers.trait(action.trait), isHeard,
                  [object, &action] { action.perform(object); });
  }
  // No user can make a disabled control send one of Qt's signals.
  for (const QMetaMethod &signal : heard)
    if (isAmong(signal, wantedEvents) && !(signal.attributes() & QMetaMethod::Cloned) &&
        (!belongsToQt(signal.enclosingMetaObject()) ||
         (isUsable && !isAmong(signal, sentByInputs))))
      offerEmission(target, signal, answers);
}

} // namespace guimut::probe
