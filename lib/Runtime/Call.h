// Stands between a program and one call of a toolkit's setter. The scanner turns
//
//   label->setText(text)
//
// into a call of this hook, with a lambda that has the setter's own parameter types:
//
//   Call(id, effect)(*label, +[](Call &call, QLabel &self, QString value) {
//     if (call.goesOn(Attribute::Label, self, call.isWatched() && self.text() != value, value))
//       self.setText(value);
//   })(text)
//
// So the object and the arguments are evaluated once and converted as before, whether or not the
// effect lets the call go on.
#ifndef GUIMUT_RUNTIME_CALL_H
#define GUIMUT_RUNTIME_CALL_H

#include "../Protocol/Attribute.h"
#include "Amounts.h"
#include "Switch.h"

namespace guimut {

/// A call that is about to be made, as an effect sees it.
template <class Text> struct Update {
  Attribute attribute;
  /// It would leave the object other than it is.
  bool changes;
  /// It is about one of the object's tabs, rows or tools, and not about the object itself.
  bool isOfPart;
  /// The value, if it is of one of these types. An effect may change it.
  bool *flag;
  Text *text;
  /// The numbers of a call that sets a range. For one end of it, both are that end.
  double bottom, top;
  bool isSkipped;
};

/// The compiler does not warn of signs or floating-point numbers in a system header.
template <class One, class Other> bool differ(const One &one, const Other &other) {
  return !(one == other);
}

/// Whether opening the range would let more through than these bounds do.
inline bool canOpen(Attribute attribute, double bottom, double top) {
  return (attribute != Attribute::Maximum && openedBottom(bottom) < bottom) ||
         (attribute != Attribute::Minimum && openedTop(top) > top);
}

/// `Self` is the toolkit's subclass, whose `aim` puts an object into a target.
template <class Self, class Target, class Text> class BasicCall {
  typedef Switch<Target> Choice;
  template <class Type> struct NotDeduced {
    typedef Type Is;
  };

  friend Self;
  __attribute__((noinline)) BasicCall(const char *id, typename Choice::Effect effect)
      : choice(id, effect), keyToLog(nullptr) {}
  __attribute__((noinline)) BasicCall(const char *key, typename Choice::EffectFinder find)
      : choice(key, find), keyToLog(logsOriginal() ? key : nullptr) {}

public:
  template <class Result, class Object, class... Parameters> struct Bound {
    Self &call;
    Object &object;
    Result (*code)(Self &, Object &, Parameters...);
    Result operator()(Parameters... arguments) const {
      return code(call, object, static_cast<Parameters &&>(arguments)...);
    }
  };
  template <class Result, class Object, class... Parameters>
  Bound<Result, Object, Parameters...> operator()(typename NotDeduced<Object>::Is &object,
                                                  Result (*code)(Self &, Object &, Parameters...)) {
    return Bound<Result, Object, Parameters...>{static_cast<Self &>(*this), object, code};
  }
  /// For a static method, whose object is the hook itself.
  template <class Result, class... Parameters>
  Bound<Result, Self, Parameters...> operator()(Result (*code)(Self &, Self &, Parameters...)) {
    return (*this)(static_cast<Self &>(*this), code);
  }

  /// Wraps a text that goes to a function or a dialog with no widget to hand out.
  Text text(Attribute attribute, Text given) {
    goesOn(attribute, static_cast<Self &>(*this), true, given);
    return given;
  }

  /// Whether anybody asks if the call changes something.
  bool isWatched() const { return keyToLog || choice.isOn(); }

  Self &ofPart() {
    update.isOfPart = true;
    return static_cast<Self &>(*this);
  }

  Self &withBounds(double bottom, double top) {
    update.bottom = bottom;
    update.top = top;
    return static_cast<Self &>(*this);
  }

  template <class Object> bool goesOn(Attribute attribute, Object &object, bool changes) {
    if (!isWatched())
      return true;
    Target target = Target();
    Self::aim(target, &object);
    return ask(target, attribute, changes);
  }
  template <class Object>
  bool goesOn(Attribute attribute, Object &object, bool changes, bool &flag) {
    update.flag = &flag;
    return goesOn(attribute, object, changes);
  }
  template <class Object>
  bool goesOn(Attribute attribute, Object &object, bool changes, Text &value) {
    update.text = &value;
    return goesOn(attribute, object, changes);
  }

private:
  static bool logsOriginal() {
    const char *mutants = getenv(runtime::mutantVariable);
    return logFolder() && !(mutants && *mutants);
  }

  __attribute__((noinline)) bool ask(Target &target, Attribute attribute, bool changes) {
    if (keyToLog && changes) {
      char subject[runtime::longestId + 1];
      snprintf(subject, sizeof subject, "%s%c", keyToLog, runtime::changeMark);
      appendToLog(runtime::fact::reached, subject);
    }
    update.attribute = attribute;
    update.changes = changes;
    target.update = &update;
    choice.apply(target);
    return !update.isSkipped;
  }

  Choice choice;
  const char *keyToLog;
  Update<Text> update = Update<Text>();
};

/// Skips a call that would change something, and gives whether it did. Any other goes on, so that a
/// test in which the original changed nothing there runs the same with the mutant.
template <class Text> bool skip(const Mutation &mutation, Update<Text> &update, bool ought = true) {
  mutation.applied();
  update.isSkipped = update.changes && ought;
  if (update.isSkipped)
    mutation.exercised();
  return update.isSkipped;
}

/// Has the call go on with another value.
template <class Value> void replace(const Mutation &mutation, Value &value, const Value &other) {
  mutation.applied();
  if (differ(value, other))
    mutation.exercised();
  value = other;
}

} // namespace guimut

#endif
