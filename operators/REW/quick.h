// The object leaves its scene, menu or list, and lookups by name no longer find it.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/Building.h"
#include "../../lib/Toolkits/quick/Runtime/ObjectEffect.h"

namespace guimut::quick {

class RemovedObject : public ImmediateEffect {
public:
  using ImmediateEffect::ImmediateEffect;

private:
  CheckResult enforce(Moment) override {
    auto *item = qobject_cast<QQuickItem *>(subject);
    if (!isRemoved || (item && item->parentItem())) {
      QQuickItem *shown = itemOf(subject);
      const Entry entry = entryOf(subject);
      if (item && !entry.container && !item->parentItem())
        return CheckResult::waits();
      wasVisible |=
          !shown || shown->isVisible() || !shown->parentItem() || !shown->parentItem()->isVisible();
      formerPlace = entry.container ? placeOfEntries(entry)
                    : item          ? item->parentItem()
                                    : placeOf(subject);
      if (entry.container)
        QMetaObject::invokeMethod(entry.container, "takeItem", Q_ARG(int, entry.index));
      else if (!item && !removeFromProperties(subject))
        return CheckResult::refused("it is in no menu, list or property that can do without it");
      if (shown)
        shown->setParentItem(nullptr);
      if (!std::exchange(isRemoved, true)) {
        disown(subject);
        if (item)
          checkOnChangeOf(item, "parent");
        if (shown && shown != subject)
          disown(shown);
      }
      findAndWatch(/*again=*/true);
    }
    return item && item->parentItem() ? CheckResult::refused("its parent takes it back")
                                      : CheckResult::holds();
  }

  static QQuickItem *placeOfEntries(const Entry &entry) {
    auto *bar = qobject_cast<QQuickItem *>(entry.container);
    return bar ? bar : rootItemOf(entry.container);
  }

  QQuickItem *findPlace() const override {
    return isRemoved ? formerPlace.data() : placeOf(subject);
  }

  bool wouldBeSeen() const override { return wasVisible && isOnScreen(place); }

  QPointer<QQuickItem> formerPlace;
  bool isRemoved = false, wasVisible = false;
};

inline void rew(const Mutation &mutation, Target &target) {
  ObjectEffect::start<RemovedObject>(mutation, target);
}

} // namespace guimut::quick
