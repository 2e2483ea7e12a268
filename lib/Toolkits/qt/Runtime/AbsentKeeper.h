// Keeps a widget off the screen and out of the widget tree, wherever the program puts it.
#ifndef GUIMUT_RUNTIME_QT_ABSENTKEEPER_H
#define GUIMUT_RUNTIME_QT_ABSENTKEEPER_H

#include "Absence.h"
#include "WidgetKeeper.h"

namespace guimut {
namespace qt {

class AbsentKeeper : public WidgetKeeper {
public:
  using WidgetKeeper::WidgetKeeper;

  bool eventFilter(QObject *watched, QEvent *event) override {
    // A main window fetches its docks back in every layout pass, even one that this keeper runs.
    if (watched == widget && event->type() == QEvent::ParentChange && !isListening() &&
        !widget->isWindow())
      AbsentKeeper::hold();
    return WidgetKeeper::eventFilter(watched, event);
  }

protected:
  bool isAway() const { return absence && absence->isAway(); }

  bool suits() override {
    if (!widget->parentWidget())
      Absence::end(absence);
    // An absent dock that the program floats must not appear either.
    return isAway() || WidgetKeeper::suits();
  }

  void hold() override {
    if (!isAway() || widget->isWindow())
      Absence::begin(absence, widget);
  }

  QWidget *home() const override { return isAway() ? absence->home() : widget->parentWidget(); }

  bool isOnScreen() const override {
    return home() && home()->isVisible() && !isHiddenOnPurpose(widget);
  }

  bool isGone() const { return isAway() && !widget->isVisible() && !widget->isWindow(); }

private:
  QPointer<Absence> absence;
};

} // namespace qt
} // namespace guimut

#endif
