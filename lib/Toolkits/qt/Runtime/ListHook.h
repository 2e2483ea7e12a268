// Wraps an expression that yields a list of actions, and gives it back unchanged.
#ifndef GUIMUT_RUNTIME_QT_LIST_HOOK_H
#define GUIMUT_RUNTIME_QT_LIST_HOOK_H

#include "ActionAddedRecorder.h"
#include "Target.h"

namespace guimut {
namespace qt {

/// As with Hook, the effect starts after the full expression. It starts once for each action.
class ListHook {
public:
  __attribute__((noinline)) ListHook(const char *id, Effect effect) : choice(id, effect) {}
  __attribute__((noinline)) ListHook(const char *key, EffectFinder find) : choice(key, find) {}
  ListHook(const ListHook &) = delete;
  ListHook &operator=(const ListHook &) = delete;

  __attribute__((noinline)) ~ListHook() {
    // The effect says that an empty list gave it nothing.
    if (choice.isOn() && subjects.isEmpty())
      subjects.append(QPointer<QObject>());
    for (const QPointer<QObject> &subject : subjects) {
      Target target = Target();
      target.object = subject;
      target.actionReceivers = recorder ? &recorder->inOrder : nullptr;
      choice.apply(target);
    }
  }

  __attribute__((noinline)) QList<QAction *> operator()(const QList<QAction *> &actions) {
    if (!choice.isOn() || actions.isEmpty())
      return actions;
    for (const QAction *action : actions)
      subjects.append(asObject(action));
    recorder.reset(ActionAddedRecorder::watch(subjects.first()));
    return actions;
  }

private:
  Switch<Target> choice;
  QList<QPointer<QObject>> subjects;
  QScopedPointer<ActionAddedRecorder> recorder;
};

} // namespace qt
} // namespace guimut

#endif
