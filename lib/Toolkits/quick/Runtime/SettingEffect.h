// What the effects at settings have in common. At a binding or an assignment they change or skip
// the update. A constant they change once, when the object is complete; the program may set it
// again.
#pragma once

#include "../../../Runtime/Captions.h"
#include "ObjectEffect.h"
#include "Properties.h"

namespace guimut::quick {

class InitialValueEffect : public ImmediateEffect {
public:
  InitialValueEffect(const Mutation &given, const Target &target, const QVariant &other)
      : ImmediateEffect(given, target), path(target.property), constant(target.given),
        wrong(other) {}

  static inline bool isWriting = false;

private:
  CheckResult enforce(Moment) override {
    const QQmlProperty property = propertyAt(subject, path);
    if (!std::exchange(hasTried, true)) {
      if (!property.isWritable())
        return CheckResult::refused("its type has no such property");
      // Whoever uses the component may have set another value, or the site gives what is there
      // anyway.
      const QVariant before = property.read();
      if ((constant.isValid() && !isSameValue(constant, before)) || isSameValue(wrong, before))
        return CheckResult::waits();
      isWriting = true;
      property.write(wrong);
      isWriting = false;
      if (path == "echoMode")
        keepSecret(subject);
      wrong = property.read();
      isInForce = true;
      if (property.hasNotifySignal() && !path.contains('.'))
        checkOnChangeOf(subject, path.toLatin1());
    }
    // `visible` and `enabled` also follow the parent, so a change does not tell that they were set.
    isInForce = isInForce &&
                (path == "visible" || path == "enabled" || isSameValue(wrong, property.read()));
    return isInForce ? CheckResult::holds() : CheckResult::waits();
  }

  QQuickItem *findPlace() const override {
    QQuickItem *own = placeOf(subject);
    return path == "visible" && own == subject && own->parentItem() ? own->parentItem() : own;
  }

  bool wouldBeSeen() const override {
    return (path == "visible" && subject->isWindowType()) || isOnScreen(place);
  }

  const QString path;
  const QVariant constant;
  QVariant wrong;
  bool hasTried = false, isInForce = false;
};

/// The site gives this value.
inline void giveInstead(const Mutation &mutation, const Target &target, const QVariant &other) {
  if (!target.update)
    return ObjectEffect::start<InitialValueEffect>(mutation, target, other);
  mutation.applied();
  if (isSameValue(target.given, other))
    return;
  mutation.exercised();
  markAsMutated(target.object, mutation);
  target.update->other = other;
}

/// The site sets nothing. An update that would change nothing goes on, so that a test in which the
/// original changed nothing there runs the same with the mutant.
inline void leaveUnset(const Mutation &mutation, const Target &target) {
  if (!target.update)
    return giveInstead(mutation, target, blankValue(target.object, target.property, target.given));
  mutation.applied();
  if (!target.update->changes)
    return;
  mutation.exercised();
  markAsMutated(target.object, mutation);
  target.update->isSkipped = true;
}

/// The same, and what was set earlier goes too.
inline void takeAway(const Mutation &mutation, const Target &target) {
  if (target.update && !target.update->changes)
    return mutation.applied();
  if (target.update && target.property == "echoMode" && target.given.toInt() != 0)
    keepSecret(target.object);
  giveInstead(mutation, target, blankValue(target.object, target.property, target.given));
}

template <std::wstring (*Rewrite)(const std::wstring &)>
void rewriteText(const Mutation &mutation, const Target &target) {
  const QString text = target.given.toString();
  giveInstead(mutation, target,
              text.isEmpty() ? target.given
                             : QString::fromStdWString(Rewrite(text.toStdWString())));
}

} // namespace guimut::quick
