// Wraps an expression that yields a widget or an action, and gives it back unchanged.
#ifndef GUIMUT_RUNTIME_QT_HOOK_H
#define GUIMUT_RUNTIME_QT_HOOK_H

#include "ActionAddedRecorder.h"
#include "Target.h"

#include <type_traits>

namespace guimut {
namespace qt {

template <class Argument> struct RecipeArgument {
  static Argument value(QWidget *) { return Argument(); }
};
template <> struct RecipeArgument<Parent> {
  static QWidget *value(QWidget *parent) { return parent; }
};

template <class... Arguments> class TwinHook;

/// The effect starts in the destructor, after the full expression, because the call that places a
/// widget would undo anything done before it. Members are kept out of line: a schemata build has
/// thousands of sites.
class Hook {
public:
  __attribute__((noinline)) Hook(const char *id, Effect effect) : choice(id, effect) {}
  __attribute__((noinline)) Hook(const char *key, EffectFinder find) : choice(key, find) {}
  Hook(const Hook &) = delete;
  Hook &operator=(const Hook &) = delete;

  __attribute__((noinline)) ~Hook() {
    target.object = subject;
    target.container = container;
    target.actionReceivers = recorder ? &recorder->inOrder : nullptr;
    choice.apply(target);
  }

  template <class Pointee> Pointee *operator()(Pointee *pointer) {
    note(objectBehind(pointer, 0));
    return pointer;
  }
  template <class Handle> Handle operator()(Handle &&handle) {
    note(objectBehind(handle, 0));
    return static_cast<Handle &&>(handle);
  }

  template <class Handle> Hook &in(Handle &&handle) {
    if (choice.isOn())
      container = objectBehind(handle, 0);
    return *this;
  }

  Hook &of(Attribute attribute) {
    target.attribute = attribute;
    return *this;
  }

  template <class... Arguments> TwinHook<Arguments...> twin(Recipe<Arguments...>) {
    return TwinHook<Arguments...>{*this, target};
  }

private:
  __attribute__((noinline)) void note(QObject *object) {
    if (!choice.isOn())
      return;
    subject = object;
    recorder.reset(ActionAddedRecorder::watch(object));
  }

  Switch<Target> choice;
  Target target = Target();
  // The rest of the expression may delete them.
  QPointer<QObject> subject;
  QPointer<QObject> container;
  QScopedPointer<ActionAddedRecorder> recorder;
};

/// A hook that also knows how to construct the class of its expression.
template <class... Arguments> class TwinHook {
public:
  Hook &hook;
  Target &target;

  template <class Pointee> Pointee *operator()(Pointee *pointer) {
    learn<Pointee>();
    return hook(pointer);
  }
  template <class Handle> Handle operator()(Handle &&handle) {
    learn<typename std::remove_reference<decltype(*handle)>::type>();
    return hook(static_cast<Handle &&>(handle));
  }

private:
  template <class Class> static QObject *construct(QWidget *parent) {
    static_cast<void>(parent);
    return new Class(RecipeArgument<Arguments>::value(parent)...);
  }
  template <class Class> void learn() {
    target.construct = construct<typename std::remove_cv<Class>::type>;
    target.constructible = &Class::staticMetaObject;
  }
};

} // namespace qt
} // namespace guimut

#endif
