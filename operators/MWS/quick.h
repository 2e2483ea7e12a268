// The item is smaller. A very thin side grows instead.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/Geometry.h"
#include "../../lib/Toolkits/quick/Runtime/ObjectEffect.h"

namespace guimut::quick {

class ResizedItem : public GeometryEffect {
public:
  using GeometryEffect::GeometryEffect;

private:
  static qreal changed(qreal side) {
    constexpr qreal thinnest = 6;
    return side < thinnest ? side + thinnest : std::round(side * shrinkage);
  }

  CheckResult change(QQuickItem *item) override {
    if (!pin) {
      pin = new Pin(item, Pin::Size, this);
      pin->resize({changed(item->width()), changed(item->height())});
    }
    return item->size() == pin->geometry().size() ? CheckResult::holds()
                                                  : CheckResult::refused("its size is put back");
  }

  Pin *pin = nullptr;
};

inline void mws(const Mutation &mutation, Target &target) {
  ObjectEffect::start<ResizedItem>(mutation, target);
}

} // namespace guimut::quick
