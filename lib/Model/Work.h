#pragma once

#include "Model/Observer.h"

#include <mutex>

namespace guimut {

/// Tells an observer of a piece of work, which lasts as long as this object. A single long step
/// needs no more than its name. Any thread may advance it.
class Work {
public:
  Work(Observer &observer, std::string name, std::string items = "",
       std::optional<size_t> total = std::nullopt)
      : observer(observer), state{std::move(name), std::move(items), 0, total} {
    observer.workAdvanced(state);
  }

  ~Work() {
    state.hasEnded = true;
    observer.workAdvanced(state);
  }

  void advance(size_t done, std::optional<size_t> total,
               std::optional<double> share = std::nullopt) {
    const std::lock_guard guard(mutex);
    state.done = done;
    state.total = total;
    state.share = share;
    observer.workAdvanced(state);
  }

  /// One more item is done, which was that share of the whole.
  void finishItem(std::optional<double> itsShare = std::nullopt) {
    const std::lock_guard guard(mutex);
    ++state.done;
    if (itsShare)
      state.share = state.share.value_or(0) + *itsShare;
    observer.workAdvanced(state);
  }

private:
  Observer &observer;
  std::mutex mutex;
  WorkState state;
};

} // namespace guimut
