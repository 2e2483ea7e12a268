// Watches a widget and its ancestors for the moments at which an effect can and must act.
#ifndef GUIMUT_RUNTIME_QT_WIDGETKEEPER_H
#define GUIMUT_RUNTIME_QT_WIDGETKEEPER_H

#include "Keeper.h"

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
inline void settle(QWidget *widget) {
  for (; widget; widget = widget->isWindow() ? nullptr : widget->parentWidget()) {
    QCoreApplication::sendPostedEvents(widget, QEvent::LayoutRequest);
    if (widget->layout())
      widget->layout()->activate();
  }
}

class WidgetKeeper : public Keeper {
public:
  WidgetKeeper(const Mutation &given, QWidget *kept) : Keeper(given, kept), widget(kept) {
    widget->installEventFilter(this);
  }

  bool eventFilter(QObject *watched, QEvent *event) override {
    const QEvent::Type type = event->type();
    if (type == QEvent::Show || type == QEvent::Hide)
      for (Ancestor &ancestor : ancestors)
        if (ancestor.widget == watched)
          ancestor.shown = type == QEvent::Show;
    if (!isListening())
      return false;
    notice(watched, type);
    resting = resting && type != QEvent::ShowToParent;
    const bool own = watched == widget;
    switch (type) {
    case QEvent::ShowToParent: // The end of show(), after the program's own showEvent.
      act([this] { enforce(); });
      break;
    case QEvent::ParentChange:
    case QEvent::HideToParent:
      if (own || type == QEvent::ParentChange)
        act([this] { holdAndWatch(); });
      enforceSoon();
      break;
    case QEvent::Move:
    case QEvent::Resize:
    case QEvent::LayoutRequest:
      enforceSoon();
      return followChange(static_cast<QWidget *>(watched), event);
    case QEvent::Paint: // The only sign of many changes, such as a new text.
      if (own || watched == home())
        enforceSoon();
      break;
    default:
      break;
    }
    return false;
  }

protected:
  /// The part of the effect that needs no geometry. Qt may be in the middle of placing the widget,
  /// so this must leave the items of layouts alone.
  virtual void hold() {}
  /// The part that needs geometry: the widget is on screen, and all around it is laid out.
  virtual void arrange() {}
  /// Something has moved, perhaps in the middle of a layout pass.
  virtual void follow() {}
  /// Any event of the widget or an ancestor that this keeper did not cause.
  virtual void notice(QObject *, QEvent::Type) {}

  /// The parent that the program gave the widget.
  virtual QWidget *home() const { return widget->parentWidget(); }
  /// Whether the widget is visible, or would be without the effect.
  virtual bool isOnScreen() const { return widget->isVisible(); }

  /// Whether the effect suits the widget as it is now. One with no parent may yet get one.
  virtual bool suits() {
    if (widget->isWindow() && (widget->isVisible() || widget->parentWidget()))
      mutation.refused("it is a top-level window");
    return !widget->isWindow();
  }

  /// Refuses after an attempt that moved things, and rests until the next show. Trying again at
  /// the repaint that the attempt itself causes would never end.
  void giveUp(const char *reason) {
    mutation.refused(reason);
    resting = true;
  }

  void enforce() override {
    if (!holdAndWatch() || resting || !isOnScreen() || isShowUnderWay() || mustPause())
      return;
    onBehalfOfProgram([this] { settle(widget->isWindow() ? widget : home()); });
    arrange();
  }

  QWidget *const widget;

private:
  struct Ancestor {
    QPointer<QWidget> widget;
    bool shown;
  };

  /// Settling lets Qt go on to events posted meanwhile. With a program that undoes the effect each
  /// time, processEvents() would never return. A timer tells that the event loop still turns.
  bool mustPause() {
    if (++rounds == MostRounds / 8)
      turn.start(0, this);
    return rounds > MostRounds;
  }

  void timerEvent(QTimerEvent *) override {
    turn.stop();
    if (rounds > MostRounds)
      enforceSoon();
    rounds = 0;
  }

  /// Whether the event has been overtaken: following it resized the widget once more.
  bool followChange(const QWidget *changed, const QEvent *event) {
    if (resting || !isOnScreen())
      return false;
    act([this] { follow(); });
    return event->type() == QEvent::Resize && !changed->isWindow() &&
           static_cast<const QResizeEvent *>(event)->size() != changed->size();
  }

  bool holdAndWatch() {
    const bool suitable = suits();
    if (suitable)
      hold();
    std::vector<Ancestor> now;
    for (QWidget *next = widget->isWindow() ? nullptr : home(); next;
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
    return suitable;
  }

  /// Qt shows children before their parent, and some parents lay them out only afterwards.
  bool isShowUnderWay() const {
    return std::any_of(ancestors.begin(), ancestors.end(),
                       [](const Ancestor &ancestor) { return !ancestor.shown; });
  }

  std::vector<Ancestor> ancestors;
  bool resting = false;
  enum { MostRounds = 512 };
  int rounds = 0;
  QBasicTimer turn;
};

/// Starts a keeper of this kind for the target, which must be a widget.
template <class Kind, class... Arguments>
void keepWidget(const Mutation &mutation, QObject *object, const Arguments &...arguments) {
  if (object && object->isWidgetType())
    Keeper::start<Kind>(markFor(mutation), mutation, static_cast<QWidget *>(object), arguments...);
  else
    mutation.refused(object ? "it is not a widget" : "the site gave no widget");
}

} // namespace qt
} // namespace guimut

#endif
