// A persistent effect on a widget. It watches the widget and its ancestors. Each update checks once
// at Moment::Changing and, if the widget is on screen, finishes the layouts and checks again at
// Moment::Settled.
#ifndef GUIMUT_RUNTIME_QT_WIDGET_EFFECT_H
#define GUIMUT_RUNTIME_QT_WIDGET_EFFECT_H

#include "ObjectEffect.h"

#include <QtCore/qbasictimer.h>
#include <QtGui/qevent.h>
#include <QtWidgets/qlayout.h>
#include <QtWidgets/qwidget.h>

#include <algorithm>
#include <vector>

namespace guimut {
namespace qt {

/// Unlike isHidden(), false for a widget that merely has not been shown yet.
inline bool isHiddenOnPurpose(const QWidget *widget) {
  return widget->isHidden() && widget->testAttribute(Qt::WA_WState_ExplicitShowHide);
}

/// Does now the layout work that waits for the event loop, from `widget` up to its window.
inline void finishLayouts(QWidget *widget) {
  for (; widget; widget = widget->isWindow() ? nullptr : widget->parentWidget()) {
    QCoreApplication::sendPostedEvents(widget, QEvent::LayoutRequest);
    if (widget->layout())
      widget->layout()->activate();
  }
}

class WidgetEffect : public ObjectEffect {
public:
  WidgetEffect(const Mutation &given, QWidget *object)
      : ObjectEffect(given, object), widget(object) {
    widget->installEventFilter(this);
  }

  bool eventFilter(QObject *watched, QEvent *event) override {
    const QEvent::Type type = event->type();
    if (type == QEvent::Show || type == QEvent::Hide)
      for (Ancestor &ancestor : ancestors)
        if (ancestor.widget == watched)
          ancestor.shown = type == QEvent::Show;
    if (!canRunStep())
      return false;
    onEvent(watched, type);
    hasGivenUp = hasGivenUp && type != QEvent::ShowToParent;
    const bool own = watched == widget;
    switch (type) {
    case QEvent::ShowToParent: // The end of show(), after the program's own showEvent.
      updateNow();
      break;
    case QEvent::ParentChange:
    case QEvent::HideToParent:
      if (own || type == QEvent::ParentChange)
        runStep([this] { checkAndWatch(); });
      updateSoon();
      break;
    case QEvent::Move:
    case QEvent::Resize:
    case QEvent::LayoutRequest:
      updateSoon();
      return followChange(static_cast<QWidget *>(watched), event);
    case QEvent::Paint: // The only sign of many changes, such as a new text.
      if (own || watched == intendedParent())
        updateSoon();
      break;
    default:
      break;
    }
    return false;
  }

protected:
  /// As enforce, for a widget that is ready. While it is changing, this must leave the items of
  /// layouts alone. Once it is settled, it is on screen and all around it is laid out.
  virtual CheckResult change(Moment moment) = 0;
  /// Without a need for geometry, there is no settled check, and a change counts as seen at once.
  virtual bool needsGeometry() const { return true; }
  /// Puts right what a layout has undone, perhaps in the middle of its pass.
  virtual void maintain() {}
  /// Any event of the widget or an ancestor that this effect did not cause.
  virtual void onEvent(QObject *, QEvent::Type) {}

  /// The parent that the program gave the widget.
  virtual QWidget *intendedParent() const { return widget->parentWidget(); }

  bool wouldBeSeen() const override { return widget->isVisible(); }

  /// Whether the effect can be applied to the widget as it is. One with no parent may yet get one.
  virtual CheckResult readiness() {
    if (!widget->isWindow())
      return CheckResult::holds();
    return widget->isVisible() || widget->parentWidget()
               ? CheckResult::refused("it is a top-level window")
               : CheckResult::waits();
  }

  /// Refuses after an attempt that moved things, and makes no other until the next show. Trying
  /// again at the repaint that the attempt itself causes would never end.
  CheckResult giveUp(const char *reason) {
    hasGivenUp = true;
    return CheckResult::refused(reason);
  }

  /// Only a widget that would be seen gets a settled check.
  bool isExercised(Moment moment) const override {
    return needsGeometry() ? moment == Moment::Settled : wouldBeSeen();
  }

  QWidget *const widget;

private:
  struct Ancestor {
    QPointer<QWidget> widget;
    bool shown;
  };

  CheckResult enforce(Moment moment) override {
    if (moment == Moment::Settled)
      return change(moment);
    const CheckResult ready = readiness();
    isReady = ready.isHeld;
    return isReady ? change(moment) : ready;
  }

  void update() override {
    checkAndWatch();
    if (!isReady || hasGivenUp || !wouldBeSeen() || isShowUnderWay() || mustPause())
      return;
    onBehalfOfProgram([this] { finishLayouts(widget->isWindow() ? widget : intendedParent()); });
    if (needsGeometry())
      check(Moment::Settled);
  }

  /// Finishing the layouts lets Qt go on to events posted meanwhile. With a program that undoes the
  /// effect each time, processEvents() would never return. A timer tells that the event loop still
  /// runs.
  bool mustPause() {
    if (++rounds == MostRounds / 8)
      loopTimer.start(0, this);
    return rounds > MostRounds;
  }

  void timerEvent(QTimerEvent *) override {
    loopTimer.stop();
    if (rounds > MostRounds)
      updateSoon();
    rounds = 0;
  }

  /// Whether the event is out of date, because maintaining the effect resized the widget once more.
  bool followChange(const QWidget *changed, const QEvent *event) {
    if (hasGivenUp || !wouldBeSeen())
      return false;
    runStep([this] { maintain(); });
    return event->type() == QEvent::Resize && !changed->isWindow() &&
           static_cast<const QResizeEvent *>(event)->size() != changed->size();
  }

  void checkAndWatch() {
    check(Moment::Changing);
    std::vector<Ancestor> now;
    for (QWidget *next = widget->isWindow() ? nullptr : intendedParent(); next;
         next = next->isWindow() ? nullptr : next->parentWidget()) {
      const auto known = std::find_if(ancestors.begin(), ancestors.end(),
                                      [next](const Ancestor &old) { return old.widget == next; });
      if (known == ancestors.end()) {
        next->installEventFilter(this);
        now.push_back(Ancestor{next, next->isVisible()});
      } else {
        now.push_back(*known);
        ancestors.erase(known);
      }
    }
    for (const Ancestor &old : ancestors)
      if (old.widget)
        old.widget->removeEventFilter(this);
    ancestors.swap(now);
  }

  /// Qt shows children before their parent, and some parents lay them out only afterwards.
  bool isShowUnderWay() const {
    return std::any_of(ancestors.begin(), ancestors.end(),
                       [](const Ancestor &ancestor) { return !ancestor.shown; });
  }

  std::vector<Ancestor> ancestors;
  bool isReady = false;
  bool hasGivenUp = false;
  enum { MostRounds = 512 };
  int rounds = 0;
  QBasicTimer loopTimer;
};

/// Starts an effect of this kind for the target, which must be a widget.
template <class Kind, class... Arguments>
void startWidgetEffect(const Mutation &mutation, QObject *object, const Arguments &...arguments) {
  if (object && object->isWidgetType())
    ObjectEffect::start<Kind>(markFor(mutation), mutation, static_cast<QWidget *>(object),
                              arguments...);
  else
    mutation.refused(object ? "it is not a widget" : "the site gave no widget");
}

} // namespace qt
} // namespace guimut

#endif
