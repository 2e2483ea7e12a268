// The item turns magenta. One that has no colour, not even of a background, fades.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/ObjectEffect.h"

#include <QColor>

namespace guimut::quick {

class RecolouredItem : public ImmediateEffect {
public:
  using ImmediateEffect::ImmediateEffect;

private:
  static bool hasColour(const QObject *object) {
    return object && object->property("color").userType() == QMetaType::QColor;
  }

  CheckResult enforce(Moment) override {
    auto *item = qobject_cast<QQuickItem *>(subject);
    if (!item)
      return CheckResult::refused("it is no item");
    if (!painted) {
      QQuickItem *background = itemAt(item, "background");
      painted =
          !hasColour(item) && hasColour(background) && background->isVisible() ? background : item;
      property = hasColour(painted) ? "color" : "opacity";
      const bool isMagenta = painted->property("color").value<QColor>() == Qt::magenta;
      wrong = hasColour(painted) ? QVariant(QColor(isMagenta ? Qt::green : Qt::magenta)) : faint;
      checkOnChangeOf(painted, property);
    }
    // What the program has faded out stays so.
    if (painted->property(property) != wrong && (hasColour(painted) || painted->opacity() > faint))
      painted->setProperty(property, wrong);
    return painted->property(property) == wrong ? CheckResult::holds() : CheckResult::waits();
  }

  static constexpr qreal faint = 0.375;
  QPointer<QQuickItem> painted;
  const char *property = "";
  QVariant wrong;
};

inline void mwa(const Mutation &mutation, Target &target) {
  ObjectEffect::start<RecolouredItem>(mutation, target);
}

} // namespace guimut::quick
