// What the effects on the size of a window or a pop-up share. They act once it is on screen, and
// look at the result a frame later, when the display has resized it and its layouts have followed.
#pragma once

#include "Geometry.h"
#include "ObjectEffect.h"

namespace guimut::quick {

class WindowEffect : public ObjectEffect {
public:
  WindowEffect(const Mutation &given, const Target &target, double by = 1)
      : ObjectEffect(given, target), factor(by) {}

protected:
  /// Gives the new size, or an empty one after setting `refusal`.
  virtual QSizeF prepare(QSizeF size) = 0;
  /// At each frame once the size has changed.
  virtual void maintain() {}

  /// The parts that the window or pop-up itself lays out.
  QList<QQuickItem *> parts() const {
    QList<QQuickItem *> all = place->childItems();
    all.removeAll(itemAt(subject, "background"));
    all.erase(std::remove_if(all.begin(), all.end(), std::not_fn(takesRoom)), all.end());
    return all;
  }

  /// Keeps all in it where it is now.
  void pinParts() {
    for (QQuickItem *part : parts())
      new Pin(part, Pin::Both, this);
    place->setClip(place->parentItem());
  }

  QSizeF size() const { return window() ? QSizeF(window()->size()) : place->size(); }

  void resize(QSizeF wanted) {
    QWindow *own = window();
    if (!own) {
      subject->setProperty("width", wanted.width());
      subject->setProperty("height", wanted.height());
      return;
    }
    own->setMinimumSize(own->minimumSize().boundedTo(wanted.toSize()));
    own->setMaximumSize(own->maximumSize().expandedTo(wanted.toSize()));
    // A view may be set to take the size of its root, and not the other way round.
    if (auto *root = qobject_cast<QQuickItem *>(subject))
      root->setSize(wanted);
    own->resize(wanted.toSize());
  }

  /// By which its sides are to grow or shrink.
  const double factor;
  const char *refusal = nullptr;
  QSizeF original;

private:
  /// Null for a pop-up.
  QWindow *window() const { return place->parentItem() ? nullptr : place->window(); }

  QQuickItem *findPlace() const override {
    const auto *item = qobject_cast<QQuickItem *>(subject);
    return item ? item->parentItem() : rootItemOf(subject);
  }

  CheckResult enforce(Moment moment) override {
    if (moment != Moment::Settled)
      return CheckResult::waits();
    if (qobject_cast<QQuickItem *>(subject) && (!window() || !window()->inherits("QQuickView")))
      return CheckResult::refused("it is not the root of a view");
    if (original.isEmpty() && !size().isEmpty()) {
      original = size();
      if (const QSizeF wanted = prepare(original); !refusal) {
        resize(wanted);
        place->window()->update();
        return CheckResult::begun();
      }
    }
    if (!refusal && place->size() != original)
      maintain();
    if (refusal)
      return CheckResult::refused(refusal);
    return size() != original ? CheckResult::holds()
           : window()         ? CheckResult::waits()
                              : CheckResult::refused("its window leaves it no other size");
  }
};

} // namespace guimut::quick
