// The hook at each of two listeners that may change places.
#ifndef GUIMUT_RUNTIME_WX_SWAP_H
#define GUIMUT_RUNTIME_WX_SWAP_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "Hooks.h"

namespace guimut {
namespace wx {

class Swap : public Link {
public:
  using Link::Link;

  Swap &first() {
    target.isFirst = true;
    return *this;
  }
  Swap &second() { return *this; }

  /// This binds closer to an event table's entry than the `+` of the entry's own link.
  wxEventTableEntry operator*(const wxEventTableEntry &entry) { return *this + entry; }
};

} // namespace wx
} // namespace guimut

#endif
