// A window whose size changes while its widgets stay as they were.
#ifndef GUIMUT_RUNTIME_QT_FROZENWINDOW_H
#define GUIMUT_RUNTIME_QT_FROZENWINDOW_H

#include "WindowKeeper.h"

namespace guimut {
namespace qt {

/// The layout goes on working, in the rectangle that it had: the window's margins make up the
/// difference. A layout that is switched off would also lose the widgets that appear later.
class FrozenWindow : public WindowKeeper {
public:
  using WindowKeeper::WindowKeeper;

protected:
  /// The window's new size; or it refuses and gives an invalid one.
  virtual QSize chooseSize() = 0;

private:
  struct Place {
    QPointer<QWidget> child;
    QRect geometry;
  };

  void arrange() override {
    if (!size.isValid() && !freeze())
      return;
    if (widget->size() != size)
      force(size, true);
    follow();
    const bool stayed = std::all_of(held.begin(), held.end(), [](const Place &place) {
      return !place.child || place.child->geometry() == place.geometry;
    });
    if (widget->size() == size && stayed)
      holds(true);
    else
      giveUp("the program undoes the change of size");
  }

  bool freeze() {
    std::vector<Place> places;
    for (QWidget *child : visibleChildren(widget))
      places.push_back(Place{child, child->geometry()});
    if (places.empty()) {
      mutation.refused("the window has no widgets");
      return false;
    }
    size = chooseSize();
    if (!size.isValid())
      return false;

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
    return true;
  }

  void follow() override {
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
