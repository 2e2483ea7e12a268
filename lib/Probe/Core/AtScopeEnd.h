#pragma once

namespace guimut::probe {

/// Runs an action when its scope ends, also when the program throws through the probe.
template <class Action> struct AtScopeEnd {
  Action action;
  ~AtScopeEnd() { action(); }
};
template <class Action> AtScopeEnd(Action) -> AtScopeEnd<Action>;

} // namespace guimut::probe
