// The window or pop-up is larger or smaller, and its items stay as they were.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/WindowEffect.h"

namespace guimut::quick {

class FrozenWindow : public WindowEffect {
public:
  using WindowEffect::WindowEffect;

private:
  QSizeF prepare(QSizeF before) override {
    if (parts().isEmpty())
      refusal = "it has no items";
    pinParts();
    return before * factor;
  }
};

inline void ewwnar(const Mutation &mutation, Target &target) {
  ObjectEffect::start<FrozenWindow>(mutation, target, expansion);
}

inline void rwwnar(const Mutation &mutation, Target &target) {
  ObjectEffect::start<FrozenWindow>(mutation, target, reduction);
}

} // namespace guimut::quick
