// A window whose size changes by a factor, with its widgets following.
#ifndef GUIMUT_RUNTIME_QT_FLEXIBLE_WINDOW_H
#define GUIMUT_RUNTIME_QT_FLEXIBLE_WINDOW_H

#include "WindowEffect.h"

namespace guimut {
namespace qt {

/// Tests should tolerate this, so no widget may be lost from view, and a program or test that
/// later asks for a size of its own gets it.
class FlexibleWindow : public WindowEffect {
public:
  FlexibleWindow(const Mutation &given, QWidget *object, double by)
      : WindowEffect(given, object), factor(by) {}

protected:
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

  void onEvent(QObject *watched, QEvent::Type type) override {
    if (watched == widget && type == QEvent::ShowToParent)
      justShown = true;
  }

  CheckResult change(Moment moment) override {
    if (moment != Moment::Settled)
      return CheckResult::waits();

    const QSize now = widget->size();
    const bool reshown = justShown;
    justShown = false;
    if (refusal)
      return CheckResult::refused(refusal);
    if (!size.isValid() || (reshown && now != size && now != natural)) {
      refusal = resizeFrom(now);
      if (refusal)
        return CheckResult::refused(refusal);
    } else if (neededSize() != needed) {
      followContents();
    } else if (now != size && (now == natural || isAdjusted())) {
      force(size, fixed);
      if (widget->size() != size)
        return giveUp("the program undoes the change of size");
    }
    return widget->size() == size ? CheckResult::holds() : CheckResult::waits();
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
    return !layout ? QSize() : fitsContents ? layout->totalSizeHint() : layout->totalMinimumSize();
  }

  /// The constraint is off, yet a window must still grow when it shows more.
  void followContents() {
    const QSize before = needed;
    needed = neededSize();
    const QSize next = fitsContents ? size + needed - before
                                    : widget->size().expandedTo(needed * qMin(factor, 1.0));
    if (next != widget->size()) {
      size = next;
      force(size, fixed);
    }
  }

  /// Null, or why to give up.
  const char *resizeFrom(const QSize &now) {
    const bool first = !size.isValid();
    natural = now;
    size = (now * factor).expandedTo(QSize(1, 1));
    fixed = widget->minimumSize() == widget->maximumSize();
    std::vector<Place> places{Place{widget, widget->geometry(), false}};
    for (QWidget *part : partsOf(widget))
      places.push_back(Place{part, part->geometry(), isWhole(part)});
    if (first && widget->layout()) {
      fitsContents = widget->layout()->sizeConstraint() == QLayout::SetFixedSize;
      widget->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    }
    if (const char *reason = first ? prepare() : nullptr)
      return reason;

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
      return nullptr;
    const char *reason = widget->size() == size ? "its widgets do not fit the smaller window"
                                                : "the program undoes the change of size";
    force(natural, fixed);
    resizeLooseChildren(places);
    return reason;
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
  bool fixed = false, fitsContents = false, justShown = false;
  const char *refusal = nullptr;
};

} // namespace qt
} // namespace guimut

#endif
