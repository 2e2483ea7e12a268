// The item's text is drawn by the other of Qt Quick's two renderers.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/ObjectEffect.h"

namespace guimut::quick {

class RerenderedText : public ImmediateEffect {
public:
  using ImmediateEffect::ImmediateEffect;

private:
  CheckResult enforce(Moment moment) override {
    if (auto *item = qobject_cast<QQuickItem *>(subject); item && !hasText)
      switchRenderer(item);
    // A control may make its label only when it is shown.
    return hasText                     ? CheckResult::holds()
           : moment == Moment::Settled ? CheckResult::refused("it shows no text")
                                       : CheckResult::waits();
  }

  void switchRenderer(QQuickItem *item) {
    constexpr int byQt = 0, byPlatform = 1;
    if (isAny(item, {"QQuickText", "QQuickTextInput", "QQuickTextEdit"})) {
      item->setProperty("renderType",
                        item->property("renderType").toInt() == byQt ? byPlatform : byQt);
      hasText = true;
    }
    for (QQuickItem *child : item->childItems())
      switchRenderer(child);
  }

  bool hasText = false;
};

inline void mwl(const Mutation &mutation, Target &target) {
  ObjectEffect::start<RerenderedText>(mutation, target);
}

} // namespace guimut::quick
