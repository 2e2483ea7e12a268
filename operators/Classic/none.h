// What the classic operators put in place of an expression. With no mutant on, each gives the type
// and the value that the expression has, and evaluates its operands once.
#ifndef GUIMUT_OPERATORS_CLASSIC_NONE_H
#define GUIMUT_OPERATORS_CLASSIC_NONE_H

#include "../../lib/Runtime/Switch.h"

#include <type_traits>

namespace guimut {
namespace classic {

/// The variants that ids name, as in ROR_le-3f9a1c2e.
enum class Op {
  Off,
  Add,
  Sub,
  Mul,
  Div,
  Rem,
  And,
  Or,
  Xor,
  Shl,
  Shr,
  Eq,
  Ne,
  Lt,
  Le,
  Gt,
  Ge,
  Up,
  Down,
  Stay,
  Not,
  Neg,
  Inv,
  PreUp,
  PreDown,
  PostUp,
  PostDown
};

inline Op variantNamedBy(const Mutation &mutation) {
  static const char *const names[] = {"",    "add", "sub",   "mul",     "div",    "rem",     "and",
                                      "or",  "xor", "shl",   "shr",     "eq",     "ne",      "lt",
                                      "le",  "gt",  "ge",    "up",      "down",   "stay",    "not",
                                      "neg", "inv", "preup", "predown", "postup", "postdown"};
  char name[16] = "";
  sscanf(mutation.id(), "%*[A-Z]_%15[a-z]", name);
  for (unsigned at = 1; at < sizeof names / sizeof *names; ++at)
    if (strcmp(names[at], name) == 0)
      return static_cast<Op>(at);
  mutation.failed("no classic operator has this variant");
  return Op::Off;
}

/// Which mutant of one site is on, if any.
class Choice {
public:
  /// `name` is a mutant's id in a tree, and the site's key in the schemata.
  explicit Choice(const char *name)
      : mutation(strchr(name, runtime::keySeparator) ? switchOn(name, strlen(name))
                                                     : chooseMutant(name)),
        op(*mutation.id() ? variantNamedBy(mutation) : Op::Off), differed(false) {
    if (isOn())
      mutation.applied();
  }

  bool isOn() const { return op != Op::Off; }
  /// Until then the program's state is the original's, so what the original computes is safe.
  bool hasDiffered() const { return __atomic_load_n(&differed, __ATOMIC_RELAXED); }
  /// A mutant is exercised once it gives what the original would not.
  void differs(bool does = true) {
    if (does && !hasDiffered() && !__atomic_exchange_n(&differed, true, __ATOMIC_RELAXED))
      mutation.exercised();
  }

  const Mutation mutation;
  const Op op;

private:
  bool differed;
};

/// Sites run in hot loops, so each decides once.
template <unsigned Key> Choice &at(const char *name) {
  static Choice choice(name);
  return choice;
}

template <class T> T calculate(Op op, T left, T right, std::false_type /*integral*/) {
  return op == Op::Add   ? left + right
         : op == Op::Sub ? left - right
         : op == Op::Mul ? left * right
                         : left / right;
}

template <class T> T calculate(Op op, T left, T right, std::true_type /*integral*/) {
  switch (op) {
  case Op::Rem:
    return left % right;
  case Op::And:
    return left & right;
  case Op::Or:
    return left | right;
  case Op::Xor:
    return left ^ right;
  case Op::Shl:
    return left << right;
  case Op::Shr:
    return left >> right;
  default:
    return calculate(op, left, right, std::false_type());
  }
}

template <class T> bool relate(Op op, T left, T right) {
  switch (op) {
  case Op::Eq:
    return left == right;
  case Op::Ne:
    return left != right;
  case Op::Lt:
    return left < right;
  case Op::Le:
    return left <= right;
  case Op::Gt:
    return left > right;
  default:
    return left >= right;
  }
}

/// It is made with braces, which evaluate the left operand first as compilers do for an operator.
template <class T> struct Binary {
  Choice &choice;
  Op original;
  T left;
  T right;

  T value() const {
    const T result =
        calculate(choice.isOn() ? choice.op : original, left, right, std::is_integral<T>());
    if (choice.isOn() && !choice.hasDiffered())
      choice.differs(result != calculate(original, left, right, std::is_integral<T>()));
    return result;
  }

  bool holds() const {
    const bool unchanged = relate(original, left, right);
    const bool result = choice.isOn() ? relate(choice.op, left, right) : unchanged;
    choice.differs(result != unchanged);
    return result;
  }
};

/// Three of these turn && into ||, and back, with the short circuit that the other has.
inline bool flip(Choice &choice, bool truth) {
  choice.differs(choice.isOn());
  return truth != choice.isOn();
}

template <class T> T complement(T number, std::true_type /*integral*/) {
  return static_cast<T>(~number);
}
template <class T> T complement(T number, std::false_type /*integral*/) { return number; }

/// Inserts a - or a ~, or cancels one.
template <class T> T invert(Choice &choice, T number) {
  if (!choice.isOn())
    return number;
  const T result =
      choice.op == Op::Neg ? static_cast<T>(-number) : complement(number, std::is_integral<T>());
  choice.differs(result != number);
  return result;
}

template <class T> T fetch(Choice &choice, T &variable) {
  if (choice.op < Op::PreUp)
    return invert(choice, variable);
  choice.differs();
  return choice.op == Op::PreUp     ? ++variable
         : choice.op == Op::PreDown ? --variable
         : choice.op == Op::PostUp  ? variable++
                                    : variable--;
}

/// Stands for the variable that ++, -- or a compound assignment changes.
template <class T> class Changed {
public:
  Changed(Choice &site, T &changed) : choice(site), variable(changed) {}

  T &operator++() { return step(Op::Up); }
  T &operator--() { return step(Op::Down); }
  T operator++(int) { return stepAfter(Op::Up); }
  T operator--(int) { return stepAfter(Op::Down); }
  template <class R> T &operator+=(R right) { return assign(Op::Add, right); }
  template <class R> T &operator-=(R right) { return assign(Op::Sub, right); }
  template <class R> T &operator*=(R right) { return assign(Op::Mul, right); }
  template <class R> T &operator/=(R right) { return assign(Op::Div, right); }
  template <class R> T &operator%=(R right) { return assign(Op::Rem, right); }
  template <class R> T &operator&=(R right) { return assign(Op::And, right); }
  template <class R> T &operator|=(R right) { return assign(Op::Or, right); }
  template <class R> T &operator^=(R right) { return assign(Op::Xor, right); }
  template <class R> T &operator<<=(R right) { return assign(Op::Shl, static_cast<int>(right)); }
  template <class R> T &operator>>=(R right) { return assign(Op::Shr, static_cast<int>(right)); }

private:
  T &step(Op original) {
    choice.differs(choice.isOn());
    const Op op = choice.isOn() ? choice.op : original;
    return op == Op::Up ? ++variable : op == Op::Down ? --variable : variable;
  }
  T stepAfter(Op original) {
    const T before = variable;
    step(original);
    return before;
  }
  template <class R> T &assign(Op original, R right) {
    // Not +, which Qt 6 deletes for its flags.
    typedef decltype(variable * right) Common;
    const Binary<Common> operands = {choice, original, static_cast<Common>(variable),
                                     static_cast<Common>(right)};
    return variable = static_cast<T>(operands.value());
  }

  Choice &choice;
  T &variable;
};

template <class T> Changed<T> change(Choice &choice, T &variable) {
  return Changed<T>(choice, variable);
}

} // namespace classic
} // namespace guimut

#endif
