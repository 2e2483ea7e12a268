// Takes the place of a toolkit's function, given by its symbol, and reports the widget that a call
// finds or is made on. Each toolkit lists its functions in a LoaderTouches.cpp.
#pragma once

#include "Probe/Loader/Loader.h"
#include "Protocol/Runtime.h"

#include <cstdint>

namespace guimut::probe {

// NOLINTBEGIN(bugprone-macro-parentheses): it is a definition, and no product.
/// A function that gives the object that it found. Its arguments fill at most five words.
#define GUIMUT_LOOK_UP(symbol)                                                                     \
  GUIMUT_EXPORT void *symbol(uintptr_t a, uintptr_t b, uintptr_t c, uintptr_t d, uintptr_t e) {    \
    static void *original = findOriginal(#symbol);                                                 \
    void *found = reinterpret_cast<decltype(&(symbol))>(original)(a, b, c, d, e);                  \
    reportTouch(found, runtime::coverage::lookedUp);                                               \
    return found;                                                                                  \
  }
// NOLINTEND(bugprone-macro-parentheses)

/// A toolkit's string. With a destructor it is returned as that is: in the caller's memory.
struct ReturnedObject {
  ~ReturnedObject();
};

/// A member function with at most one argument, of a word.
#define GUIMUT_TOUCH(Result, symbol, fact)                                                         \
  __attribute__((visibility("default"))) Result touch##symbol(                                     \
      void *self, uintptr_t argument) __asm__(#symbol);                                            \
  Result touch##symbol(void *self, uintptr_t argument) {                                           \
    static void *original = findOriginal(#symbol);                                                 \
    reportTouch(self, runtime::coverage::fact);                                                    \
    return reinterpret_cast<decltype(&touch##symbol)>(original)(self, argument);                   \
  }

} // namespace guimut::probe
