// Decides what happens at a site. A mutant tree names one mutant and its effect there. The
// schemata build names only the site, and GUIMUT_MUTANT chooses among its mutants at run time.
#ifndef GUIMUT_RUNTIME_SWITCH_H
#define GUIMUT_RUNTIME_SWITCH_H

#include "Log.h"

namespace guimut {

/// `Target` is what the toolkit's hooks hand to its effects.
template <class Target> class Switch {
public:
  typedef void (*Effect)(const Mutation &, Target &);
  /// Gives the effect that the mutant's acronym names, or logs a failure and gives null.
  typedef Effect (*EffectFinder)(const Mutation &);

  Switch(const char *id, Effect always) : mutation(id, strlen(id)), effect(always) {
    mutation.reached();
  }

  /// GUIMUT_MUTANT lists ids between commas; the first that ends in the site's key is switched on.
  Switch(const char *key, EffectFinder find) : effect(nullptr) {
    appendToLog("reached", key);
    const char *list = getenv("GUIMUT_MUTANT");
    const char *match = list ? strstr(list, key) : nullptr;
    if (!match)
      return;
    const char *id = match;
    while (id != list && id[-1] != ',')
      --id;
    mutation = Mutation(id, strcspn(id, ","));
    mutation.reached();
    effect = find(mutation);
  }

  bool isOn() const { return effect != nullptr; }

  void apply(Target &target) const {
    if (effect)
      effect(mutation, target);
  }

private:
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
