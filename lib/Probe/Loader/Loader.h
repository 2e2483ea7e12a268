// The loader is the one library that is preloaded into every process of a test. Most of those have
// no GUI, so it needs the C library alone and does nothing by itself.
//
// Each toolkit adds a file to it (lib/Toolkits/<name>/Probe/Loader.cpp) that takes the place of a
// few of the toolkit's functions. When the program calls one, that file knows which probe fits,
// loads it with the functions below, and calls the original.
#pragma once

#include <cstring>

/// Starts the definition of a function that hides the toolkit's own.
#define GUIMUT_EXPORT extern "C" __attribute__((visibility("default")))

namespace guimut::probe {

/// The definition that the loader hides, or null.
void *findOriginal(const char *symbol);

/// The same for the loader's function at that address.
void *findOriginalOf(void *hook);

/// The definition that a function or a member function of the loader hides. A pointer to a member
/// that is not virtual begins with its address.
template <class Hook> Hook hiddenBy(Hook hook) {
  void *address = nullptr;
  memcpy(static_cast<void *>(&address), static_cast<void *>(&hook), sizeof address);
  address = findOriginalOf(address);
  memcpy(static_cast<void *>(&hook), static_cast<void *>(&address), sizeof address);
  return hook;
}

bool isTraced();

/// Opens the probe for "qt5" or the like. Null if nobody is recording, or if that probe is not
/// installed, which guimut is then told.
void *loadProbe(const char *toolkit);
/// The same for a probe that another can stand in for, so that nobody is told.
void *tryProbe(const char *toolkit);

/// Tells the runtime, if that is recording coverage, one of the facts of runtime::coverage.
void reportTouch(void *object, const char *fact);

} // namespace guimut::probe
