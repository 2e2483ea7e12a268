// The window or pop-up is larger or smaller, and its layouts and anchors follow.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/WindowEffect.h"

namespace guimut::quick {

class ResizedWindow : public WindowEffect {
public:
  using WindowEffect::WindowEffect;

private:
  QSizeF prepare(QSizeF before) override {
    for (QQuickItem *item : contentsOf(place))
      if (encloses(areaOf(place), sceneRect(item)) && !canScroll(item))
        inView.append(item);
    return before * factor;
  }

  static bool canScroll(const QQuickItem *item) {
    return item && (item->inherits("QQuickFlickable") || canScroll(item->parentItem()));
  }

  void maintain() override {
    if (std::ranges::any_of(std::exchange(inView, {}), [this](QQuickItem *item) {
          return item && item->isVisible() && !encloses(areaOf(place), sceneRect(item));
        })) {
      refusal = "an item would be lost from view";
      resize(original);
    }
  }

  QList<QPointer<QQuickItem>> inView;
};

inline void ewwar(const Mutation &mutation, Target &target) {
  ObjectEffect::start<ResizedWindow>(mutation, target, expansion);
}

inline void rwwar(const Mutation &mutation, Target &target) {
  ObjectEffect::start<ResizedWindow>(mutation, target, reduction);
}

} // namespace guimut::quick
