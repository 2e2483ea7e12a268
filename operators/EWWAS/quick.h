// The window or pop-up is scaled with all that is in it.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/WindowEffect.h"

namespace guimut::quick {

class ScaledWindow : public WindowEffect {
public:
  using WindowEffect::WindowEffect;

private:
  QSizeF prepare(QSizeF before) override {
    for (QQuickItem *part : parts()) {
      new Pin(part, Pin::Both, this);
      transforms.append({new Transform(part, this), part->position()});
    }
    scaleTo(before * factor);
    return before * factor;
  }

  /// The program may resize it later.
  void maintain() override { scaleTo(size()); }

  void scaleTo(QSizeF now) {
    const QSizeF factors(now.width() / original.width(), now.height() / original.height());
    for (const auto &[transform, corner] : transforms)
      transform->set({corner.x() * (factors.width() - 1), corner.y() * (factors.height() - 1)},
                     factors);
  }

  QList<std::pair<Transform *, QPointF>> transforms;
};

inline void ewwas(const Mutation &mutation, Target &target) {
  ObjectEffect::start<ScaledWindow>(mutation, target, expansion);
}

inline void rwwas(const Mutation &mutation, Target &target) {
  ObjectEffect::start<ScaledWindow>(mutation, target, reduction);
}

} // namespace guimut::quick
