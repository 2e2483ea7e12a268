// How a schemata build finds the effect that a mutant's acronym names: in a table that it compiled
// itself, or in guimut's library of effects for its toolkit.
#ifndef GUIMUT_RUNTIME_EFFECT_LIBRARY_H
#define GUIMUT_RUNTIME_EFFECT_LIBRARY_H

#include "Switch.h"

#include <dlfcn.h>

namespace guimut {

template <class Target> struct NamedEffect {
  const char *acronym;
  typename Switch<Target>::Effect effect;
};

template <class Target, size_t Count>
typename Switch<Target>::Effect effectNamedBy(const Mutation &mutation,
                                              const NamedEffect<Target> (&table)[Count]) {
  const size_t length = lengthBefore(runtime::keySeparator, mutation.id());
  for (const NamedEffect<Target> &row : table)
    if (strlen(row.acronym) == length && strncmp(row.acronym, mutation.id(), length) == 0)
      return row.effect;
  mutation.failed("no operator has this acronym");
  return nullptr;
}

template <class Target>
typename Switch<Target>::Effect loadEffect(const Mutation &mutation, const char *toolkit) {
  const char *folder = getenv(runtime::effectsVariable);
  if (!folder) {
    mutation.failed("GUIMUT_EFFECTS does not name the folder of the effects library");
    return nullptr;
  }
  char path[4096];
  snprintf(path, sizeof path, "%s/%s%s%s", folder, runtime::effectLibraryPrefix, toolkit,
           runtime::effectLibrarySuffix);
  void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
  void *finder = library ? dlsym(library, GUIMUT_EFFECT_LIBRARY_ENTRY) : nullptr;
  if (!finder) {
    const char *reason = dlerror();
    mutation.failed(reason ? reason : path);
    return nullptr;
  }
  return reinterpret_cast<typename Switch<Target>::EffectFinder>(finder)(mutation);
}

} // namespace guimut

#endif
