// The rules need the outside world for three things, and reach it only by returning a Request.
// Whoever calls them carries that out, adds the answer to the History, and calls them again.
#pragma once

#include "Execute/Run.h"

#include <deque>
#include <variant>

namespace guimut {

/// Compare what the GUI did with what it did in the baseline.
struct CompareRequest {
  using Answer = Comparison;

  Traces ofMutant;
  /// New runs of the original, to be added to the baseline's.
  Traces ofOriginal = {};
};

using Request = std::variant<BuildRequest, RunRequest, CompareRequest>;
using Answer = std::variant<BuildResult, RunResult, Comparison>;

/// The answers to all requests so far, in order.
using History = std::deque<Answer>;

/// Lets a rule be written as the plain sequence of runs that it is, and still be a pure function.
///
/// The rule starts from its beginning at each call. Being deterministic, it asks what it asked
/// before, and gets the answers from the history. The first request beyond the history is the one
/// to carry out next. That request and any later ones get blank answers, and whatever the rule
/// makes of those is thrown away.
class HistoryReader {
public:
  explicit HistoryReader(const History &history) : history(history) {}

  template <class Kind> const typename Kind::Answer &ask(Kind request) {
    static const typename Kind::Answer blank{};
    if (used < history.size())
      return std::get<typename Kind::Answer>(history[used++]);
    if (!unanswered)
      unanswered = std::move(request);
    return blank;
  }

  /// The request to carry out next, if the history was too short.
  const std::optional<Request> &next() const { return unanswered; }

private:
  const History &history;
  size_t used = 0;
  std::optional<Request> unanswered;
};

} // namespace guimut
