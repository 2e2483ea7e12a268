// A window whose size changes by a factor, with its widgets following.
#ifndef GUIMUT_RUNTIME_QT_FLEXIBLEWINDOW_H
#define GUIMUT_RUNTIME_QT_FLEXIBLEWINDOW_H

#include "WindowKeeper.h"

namespace guimut {
namespace qt {

/// Tests should tolerate this, so no widget may be lost from view, and a program or test that
/// later asks for a size of its own gets it.
class FlexibleWindow : public WindowKeeper {
public:
  FlexibleWindow(const Mutation &given, QWidget *kept, double by)
      : WindowKeeper(given, kept), factor(by) {}

protected:
  /// Called once, before the window is resized. False if it has refused.
  virtual bool prepareContents() { return true; }

  /// Zero and the largest size both mean that there is no limit.
  QSize scaledLimit(const QSize &limit) const {
    const auto scaled = [this](int length) {
      return length >= QWIDGETSIZE_MAX ? length : qMin(qRound(length * factor), QWIDGETSIZE_MAX);
    };
    return QSize(scaled(limit.width()), scaled(limit.height()));
  }

  const double factor;

private:
  struct Place {
    QPointer<QWidget> part;
    QRect geometry;
    bool wasWhole;
  };

  void notice(QObject *watched, QEvent::Type type) override {
    if (watched == widget && type == QEvent::ShowToParent)
      justShown = true;
  }

  void arrange() override {
    const QSize now = widget->size();
    const bool reshown = justShown;
    justShown = false;
    if (hopeless)
      return;
    if (!size.isValid() || (reshown && now != size && now != natural)) {
      hopeless = !resizeFrom(now);
      if (hopeless)
        return;
    } else if (neededSize() != needed) {
      followContents();
    } else if (now != size && (now == natural || isAdjusted())) {
      force(size, fixed);
      if (widget->size() != size)
        return giveUp("the program undoes the change of size");
    }
    if (widget->size() == size)
      holds(true);
  }

  /// Whether the size is that of adjustSize(): the hint, or 200 by 100 at least if it can expand.
  bool isAdjusted() const {
    const QSize hint = widget->sizeHint(), least = hint.expandedTo(QSize(200, 100));
    return (widget->width() == hint.width() || widget->width() == least.width()) &&
           (widget->height() == hint.height() || widget->height() == least.height());
  }

  /// The size that the layout's constraint would have insisted on.
  QSize neededSize() const {
    const QLayout *layout = widget->layout();
    return !layout ? QSize() : hugsContents ? layout->totalSizeHint() : layout->totalMinimumSize();
  }

  /// The constraint is off, yet a window must still grow when it shows more.
  void followContents() {
    const QSize before = needed;
    needed = neededSize();
    const QSize next = hugsContents ? size + needed - before
                                    : widget->size().expandedTo(needed * qMin(factor, 1.0));
    if (next != widget->size()) {
      size = next;
      force(size, fixed);
    }
  }

  bool resizeFrom(const QSize &now) {
    const bool first = !size.isValid();
    natural = now;
    size = (now * factor).expandedTo(QSize(1, 1));
    fixed = widget->minimumSize() == widget->maximumSize();
    std::vector<Place> places{Place{widget, widget->geometry(), false}};
    for (QWidget *part : partsOf(widget))
      places.push_back(Place{part, part->geometry(), isWhole(part)});
    if (first && widget->layout()) {
      hugsContents = widget->layout()->sizeConstraint() == QLayout::SetFixedSize;
      widget->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    }
    if (first && !prepareContents())
      return false;

    resizeWith(places);
    // Minimum sizes give way, but only down to half of what the widgets had.
    for (double share = reduction; share > 0.5 && cutsAny(places); share *= reduction) {
      for (const Place &place : places)
        if (place.part && place.part != widget)
          place.part->setMinimumSize(
              place.part->minimumSize().boundedTo(place.geometry.size() * share));
      resizeWith(places);
    }
    needed = neededSize();
    if (widget->size() == size && !cutsAny(places))
      return true;
    mutation.refused(widget->size() == size ? "its widgets do not fit the smaller window"
                                            : "the program undoes the change of size");
    force(natural, fixed);
    resizeLooseChildren(places);
    return false;
  }

  void resizeWith(const std::vector<Place> &places) {
    for (auto place = places.rbegin(); place != places.rend(); ++place)
      if (place->part && place->part->layout())
        place->part->layout()->activate();
    force(size, fixed);
    resizeLooseChildren(places);
  }

  /// Where neither a layout nor the container's code moves the children, they go in proportion.
  static void resizeLooseChildren(const std::vector<Place> &places) {
    for (const Place &outer : places) {
      const QWidget *container = outer.part;
      if (!container || container->layout() ||
          inheritsAny(container, {"QSplitter", "QTabWidget", "QAbstractScrollArea"}))
        continue;
      const double across = double(container->width()) / qMax(1, outer.geometry.width());
      const double down = double(container->height()) / qMax(1, outer.geometry.height());
      for (const Place &inner : places) {
        const QRect &was = inner.geometry;
        if (inner.part && inner.part->parentWidget() == container)
          inner.part->setGeometry(int(was.x() * across), int(was.y() * down),
                                  qMax(1, int(was.width() * across)),
                                  qMax(1, int(was.height() * down)));
      }
    }
  }

  /// What a scroll area cuts off can still be reached.
  static bool isWhole(const QWidget *part) {
    return isViewport(part->parentWidget()) ||
           (!part->size().isEmpty() && part->parentWidget()->rect().contains(part->geometry()));
  }

  static bool cutsAny(const std::vector<Place> &places) {
    return std::any_of(places.begin(), places.end(), [](const Place &place) {
      return place.wasWhole && place.part && place.part->isVisible() && !isWhole(place.part);
    });
  }

  /// The window's size without the effect, and with it.
  QSize natural, size;
  QSize needed;
  bool fixed = false, hugsContents = false, justShown = false, hopeless = false;
};

} // namespace qt
} // namespace guimut

#endif
