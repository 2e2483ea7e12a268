// What the effects at settings have in common. At a call they change or skip the update. Where a
// form or a constructor has set the attribute, they change it once; the program may set it again.
#ifndef GUIMUT_RUNTIME_QT_SETTING_EFFECT_H
#define GUIMUT_RUNTIME_QT_SETTING_EFFECT_H

#include "Attributes.h"
#include "Call.h"
#include "ItemEffect.h"

#include <string>

namespace guimut {
namespace qt {

class InitialValueEffect : public ObjectEffect {
public:
  typedef void (*Change)(QObject *, Attribute);

  InitialValueEffect(const Mutation &given, QObject *object, Attribute which, Change how)
      : ObjectEffect(given, object), attribute(which), change(how) {
    // An action shows in widgets that it has yet to be put in.
    watched = object->isWidgetType() && !actionOf(object) ? object : QCoreApplication::instance();
    watched->installEventFilter(this);
  }

  bool eventFilter(QObject *, QEvent *event) override {
    // Other filters and the program's own showEvent may still set the attribute.
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::Paint ||
        (event->type() == QEvent::Hide && watched == subject))
      updateNow();
    wasShown = wasShown || (watched == subject && event->type() == QEvent::Show);
    return false;
  }

private:
  CheckResult enforce(Moment) override {
    if (!wrong.isValid()) {
      const QVariant before = readAttribute(subject, attribute);
      if (!before.isValid())
        return stop(CheckResult::refused("its class has no such property"));
      change(subject, attribute);
      wrong = readAttribute(subject, attribute);
      // The site may give what the widget has anyway, or an icon that the theme lacks.
      if (wrong == before)
        return stop(CheckResult::waits());
    }
    if (!isCumulative(attribute) && readAttribute(subject, attribute) != wrong)
      return stop(CheckResult::waits());
    return wouldBeSeen() ? stop(CheckResult::holds()) : CheckResult::holds();
  }

  CheckResult stop(CheckResult last) {
    watched->removeEventFilter(this);
    return last;
  }

  bool wouldBeSeen() const override {
    // A widget that the change hides gets no event of its own.
    if (attribute == Attribute::Visible)
      return true;
    if (const QAction *action = actionOf(subject)) {
      const QList<QWidget *> containers = containersOf(action);
      return std::any_of(containers.begin(), containers.end(), [this](const QWidget *container) {
        return attribute == Attribute::Shortcut
                   ? container->window()->isVisible() || container->inherits("QMenu")
                   : container->isVisible();
      });
    }
    const QWidget *widget = qobject_cast<QWidget *>(
        subject->isWidgetType() && attribute != Attribute::PartLabel ? subject : subject->parent());
    return wasShown || (widget && widget->isVisible());
  }

  const Attribute attribute;
  const Change change;
  QObject *watched;
  QVariant wrong;
  bool wasShown = false;
};

inline void changeInitialValue(const Mutation &mutation, const Target &target,
                               InitialValueEffect::Change change) {
  if (target.object)
    ObjectEffect::start<InitialValueEffect>(markFor(mutation), mutation, target.object,
                                            target.attribute, change);
  else
    mutation.refused("the site gave no widget");
}

/// The site sets nothing.
inline void leaveUnset(const Mutation &mutation, Target &target) {
  if (target.update)
    skip(mutation, *target.update);
  else
    changeInitialValue(mutation, target, clearAttribute);
}

/// The same, and what an earlier call has set goes too.
inline void takeAway(const Mutation &mutation, Target &target) {
  leaveUnset(mutation, target);
  const Update<QString> *update = target.update;
  if (!update || !update->isSkipped || update->isOfPart)
    return;
  if (isBound(update->attribute))
    openRange(target.object, update->attribute, update->bottom, update->top);
  else
    clearAttribute(target.object, update->attribute);
}

/// The site sets another text.
template <std::wstring (*Rewrite)(const std::wstring &)>
void rewriteText(const Mutation &mutation, Target &target) {
  if (target.update)
    return replace(mutation, *target.update->text,
                   QString::fromStdWString(Rewrite(target.update->text->toStdWString())));
  changeInitialValue(mutation, target, [](QObject *object, Attribute attribute) {
    const std::wstring text = readAttribute(object, attribute).toString().toStdWString();
    writeText(object, attribute, QString::fromStdWString(Rewrite(text)));
  });
}

} // namespace qt
} // namespace guimut

#endif
