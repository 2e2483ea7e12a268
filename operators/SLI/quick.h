// Each of two controls runs the other's handler.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/Target.h"

#include <QPointer>
#include <QQmlEngine>
#include <QQmlExpression>

#include <map>

namespace guimut::quick {

/// One of the two controls, for as long as that lives.
class SwappedHandler : public QObject {
public:
  static void add(const Mutation &mutation, const Target &target) {
    auto *own = new SwappedHandler(target);
    all()[{mutation.id(), target.object}] = own;
    // The two of one instance of their component have the same context.
    for (const auto &[key, other] : all())
      if (other && key.first == mutation.id() && !other->partner &&
          other->isFirst != own->isFirst &&
          qmlContext(other->control) == qmlContext(own->control)) {
        own->partner = other;
        other->partner = own;
        return mutation.applied();
      }
  }

  static void fire(const Mutation &mutation, const Target &target) {
    const auto own = all().find({mutation.id(), target.object});
    if (own == all().end() || !own->second || !own->second->partner)
      return;
    callListener(mutation, target, 0);
    *target.instead = [other = own->second->partner] {
      QQmlExpression(qmlContext(other->control), other->control, other->code).evaluate();
    };
  }

private:
  explicit SwappedHandler(const Target &target)
      : control(target.object), code(target.code), isFirst(target.isFirst) {
    connect(control, &QObject::destroyed, this, [this] { delete this; });
  }

  /// Never freed, since controls may outlive the statics.
  static std::map<std::pair<QByteArray, QObject *>, QPointer<SwappedHandler>> &all() {
    static auto *const handlers =
        new std::map<std::pair<QByteArray, QObject *>, QPointer<SwappedHandler>>;
    return *handlers;
  }

  QObject *const control;
  const QString code;
  const bool isFirst;
  QPointer<SwappedHandler> partner;
};

inline void sli(const Mutation &mutation, Target &target) {
  if (target.calls)
    SwappedHandler::fire(mutation, target);
  else if (target.object)
    SwappedHandler::add(mutation, target);
}

} // namespace guimut::quick
