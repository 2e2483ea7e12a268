// Keeps `visible` or `enabled` false. The program's bindings stay, so each try to set it is
// noticed.
#pragma once

#include "ObjectEffect.h"

namespace guimut::quick {

class HeldFlag : public ImmediateEffect {
public:
  HeldFlag(const Mutation &given, const Target &target, const char *name)
      : ImmediateEffect(given, target), property(name), held(holderOf(subject, name)) {
    if (held)
      checkOnChangeOf(held, property);
  }

private:
  /// An action in a menu cannot be hidden itself, and a menu's `visible` says whether it is open.
  static QObject *holderOf(QObject *object, const char *name) {
    const bool hasIt = object->metaObject()->indexOfProperty(name) >= 0;
    return hasIt && !object->inherits("QQuickMenu") ? object : itemOf(object);
  }

  CheckResult enforce(Moment) override {
    if (!held)
      return CheckResult::refused("nothing on screen stands for it");
    if (held->property(property).toBool()) {
      wasWanted = true;
      held->setProperty(property, false);
    }
    markAsMutated(held, mutation);
    return held->property(property).toBool() ? CheckResult::refused("its class does not allow it")
                                             : CheckResult::holds();
  }

  QQuickItem *findPlace() const override {
    QQuickItem *own = placeOf(subject);
    const bool isHidden = own && own == held && strcmp(property, "visible") == 0;
    return isHidden && own->parentItem() ? own->parentItem() : own;
  }

  bool wouldBeSeen() const override { return wasWanted && isOnScreen(place); }

  const char *const property;
  const QPointer<QObject> held;
  bool wasWanted = false;
};

} // namespace guimut::quick
