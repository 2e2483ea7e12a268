// The plain values that the search for QML checks hands to the writer and the proof.
#pragma once

#include "Strengthen/Check.h"
#include "Toolkits/quick/Assertions/TestFiles.h"

namespace guimut::quick {

/// A place, and the expression that is asked there.
using QmlQuestion = std::pair<int, std::string>;
/// As JSON.
using QmlAnswers = std::map<QmlQuestion, std::string>;

/// What a user could do at a place.
struct Offer {
  int place;
  /// For the test's name, as in "clickClear".
  std::string name;
  std::vector<std::string> inputs;
};

struct QmlScenario : Scenario {
  /// Of a trial.
  Offer offer = {};
  /// Those of the original that a check may spell out.
  QmlAnswers answers = {};
  std::vector<Offer> offers = {};
};

struct QmlCheck {
  const QmlScenario *scenario;
  QmlQuestion question;
  std::set<const Mutant *> kills = {};
  std::optional<Hindrance> ruledOut = {};

  /// Checks with the same one are written together.
  Block block() const { return {question.first, scenario->isTrial() ? scenario : nullptr}; }
};

using QmlChecks = std::vector<QmlCheck *>;

/// Views make their delegates, and layouts place their items, only before a frame is drawn.
inline constexpr const char *settle = "wait(50);";

} // namespace guimut::quick
