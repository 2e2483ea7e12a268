// lib/Relay is a library that is preloaded into every process of a build or a test, where it takes
// the place of the C library's functions for files, programs, IPC and variables. Protocol/Relay.h
// says what it does for guimut. It needs nothing but the C library, and enforces nothing. This
// header has the macros that define each replacement.
#pragma once

#include <atomic>

#include <dlfcn.h>

namespace guimut::relay {

template <class Function> Function *nextFunction(std::atomic<void *> &known, const char *name) {
  if (!known)
    known = dlsym(RTLD_NEXT, name);
  return reinterpret_cast<Function *>(known.load());
}

} // namespace guimut::relay

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and lists of parameters.

/// Starts the definition of `name`. The system's headers rename and inline some of these functions,
/// so each has a name of its own in C++.
#define GUIMUT_REPLACE(Result, name, parameters)                                                   \
  extern "C" [[gnu::visibility("default")]] Result relayed##name parameters __asm__(#name);        \
  Result relayed##name parameters

/// The function that `name` took the place of.
#define GUIMUT_NEXT(name)                                                                          \
  [] {                                                                                             \
    static std::atomic<void *> known;                                                              \
    return guimut::relay::nextFunction<decltype(relayed##name)>(known, #name);                     \
  }()

/// Defines `name` as a call of the original with these arguments.
#define GUIMUT_WRAP(Result, name, parameters, arguments)                                           \
  GUIMUT_REPLACE(Result, name, parameters) { return GUIMUT_NEXT(name) arguments; }

/// The same for `name` and `name64`.
#define GUIMUT_WRAP_BOTH(Result, name, parameters, arguments)                                      \
  GUIMUT_WRAP(Result, name, parameters, arguments)                                                 \
  GUIMUT_WRAP(Result, name##64, parameters, arguments)

// NOLINTEND(bugprone-macro-parentheses)
