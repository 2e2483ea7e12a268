// Decides what happens at a site. A mutant tree names one mutant and its effect there. The
// schemata build names only the site, and GUIMUT_MUTANT chooses among its mutants at run time.
#ifndef GUIMUT_RUNTIME_SWITCH_H
#define GUIMUT_RUNTIME_SWITCH_H

#include "RunningMark.h"

namespace guimut {

/// The whole length, if the text does not hold the character.
inline size_t lengthBefore(char end, const char *text) {
  const char *found = strchr(text, end);
  return found ? static_cast<size_t>(found - text) : strlen(text);
}

inline Mutation switchOn(const char *id, size_t length) {
  const Mutation mutation(id, length);
  mutation.reached();
  return mutation;
}

/// GUIMUT_MUTANT lists ids between commas; the first that ends in the site's key is switched on.
/// The id is empty if none does.
inline Mutation chooseMutant(const char *key) {
  appendToLog(runtime::fact::reached, key);
  const char *list = getenv(runtime::mutantVariable);
  const char *id = list ? strstr(list, key) : nullptr;
  if (!id)
    return Mutation();
  while (id != list && id[-1] != runtime::idSeparator)
    --id;
  return switchOn(id, lengthBefore(runtime::idSeparator, id));
}

/// To record coverage, each site runs an effect that changes nothing, with its key for an id.
inline Mutation chooseEffect(const char *key) {
  const Mutation chosen = chooseMutant(key);
  const char *coverage = getenv(runtime::coverageVariable);
  return coverage && *coverage ? Mutation(key, strlen(key)) : chosen;
}

/// `Target` is what the toolkit's hooks hand to its effects.
template <class Target> class Switch {
public:
  typedef void (*Effect)(const Mutation &, Target &);
  /// Gives the effect that the mutant's acronym names, or logs a failure and gives null.
  typedef Effect (*EffectFinder)(const Mutation &);

  Switch(const char *id, Effect always) : mutation(switchOn(id, strlen(id))), effect(always) {}
  Switch(const char *key, EffectFinder find)
      : mutation(chooseEffect(key)), effect(*mutation.id() ? find(mutation) : nullptr) {}

  bool isOn() const { return effect != nullptr; }
  bool recordsCoverage() const { return isOn() && mutation.isCoverage(); }

  void apply(Target &target) const {
    if (effect)
      run(target);
  }

private:
  __attribute__((noinline)) void run(Target &target) const {
    runMarked(mutation, [this, &target] { effect(mutation, target); });
  }

  Mutation mutation;
  Effect effect;
};

// Placeholders for the arguments of a constructor that can be repeated to make a twin. Any other
// type in a recipe stands for its default value.
struct Parent {};
struct WindowId {};
template <class... Arguments> struct Recipe {};

} // namespace guimut

#endif
