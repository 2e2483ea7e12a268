// A window whose size changes while its widgets stay as they were.
#ifndef GUIMUT_RUNTIME_QT_FROZEN_WINDOW_H
#define GUIMUT_RUNTIME_QT_FROZEN_WINDOW_H

#include "WindowEffect.h"

namespace guimut {
namespace qt {

/// The layout goes on working, in the rectangle that it had: the window's margins make up the
/// difference. A layout that is switched off would also lose the widgets that appear later.
class FrozenWindow : public WindowEffect {
public:
  using WindowEffect::WindowEffect;

protected:
  /// The size that stands for the one which the program gave the window.
  virtual QSize sizeFor(const QSize &own) = 0;

private:
  struct Place {
    QPointer<QWidget> child;
    QRect geometry;
  };

  CheckResult change(Moment moment) override {
    if (moment != Moment::Settled)
      return CheckResult::waits();
    if (const char *reason = size.isValid() ? nullptr : freeze())
      return CheckResult::refused(reason);
    if (widget->size() != size)
      force(size, true);
    maintain();
    const bool stayed = std::all_of(held.begin(), held.end(), [](const Place &place) {
      return !place.child || place.child->geometry() == place.geometry;
    });
    return widget->size() == size && stayed ? CheckResult::holds()
                                            : giveUp("the program undoes the change of size");
  }

  /// Null, or why to give up.
  const char *freeze() {
    std::vector<Place> places;
    for (QWidget *child : visibleChildren(widget))
      places.push_back(Place{child, child->geometry()});
    if (const char *reason = places.empty() ? "the window has no widgets" : prepare())
      return reason;
    size = sizeFor(widget->size());

    QLayout *layout = widget->layout();
    const QSize growth = size - widget->size();
    if (layout && layout->isEnabled()) {
      layout->setEnabled(false);
      // The safe area would raise negative margins to zero.
      widget->setAttribute(Qt::WA_ContentsMarginsRespectsSafeArea, false);
      widget->setContentsMargins(widget->contentsMargins() +
                                 QMargins(0, 0, growth.width(), growth.height()));
      force(size, true);
      layout->setEnabled(true);
    }
    force(size, true);

    // These are placed by the window's own code, and have to be held by force.
    for (const Place &place : places)
      if (place.child && place.child->geometry() != place.geometry) {
        place.child->installEventFilter(this);
        held.push_back(place);
      }
    return nullptr;
  }

  void maintain() override {
    for (const Place &place : held)
      if (place.child && place.child->parentWidget() == widget)
        place.child->setGeometry(place.geometry);
  }

  QSize size;
  std::vector<Place> held;
};

} // namespace qt
} // namespace guimut

#endif
