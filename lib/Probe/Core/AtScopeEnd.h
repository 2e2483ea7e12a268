#pragma once

namespace guimut::probe {

/// Calls a function when its scope ends, also when the program throws through the probe.
template <class Function> struct AtScopeEnd {
  Function function;
  ~AtScopeEnd() { function(); }
};
template <class Function> AtScopeEnd(Function) -> AtScopeEnd<Function>;

} // namespace guimut::probe
