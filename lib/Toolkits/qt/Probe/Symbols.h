// The names of Qt's symbols, which differ in a Qt that was built into a namespace. The loader uses
// this too, so it needs the C library alone.
#pragma once

#include <cstdio>

#define GUIMUT_SPELL(name) #name
#define GUIMUT_SPELL_MACRO(name) GUIMUT_SPELL(name)

namespace guimut::probe {

struct QtSymbol {
  /// `rest` is what follows "_ZN" in a plain Qt, and must refer back to none of its own parts.
  explicit QtSymbol(const char *rest) {
#ifdef QT_NAMESPACE
    constexpr char scope[] = GUIMUT_SPELL_MACRO(QT_NAMESPACE);
    snprintf(name, sizeof name, "_ZN%zu%s%s", sizeof scope - 1, scope, rest);
#else
    snprintf(name, sizeof name, "_ZN%s", rest);
#endif
  }

  char name[256];
};

} // namespace guimut::probe
