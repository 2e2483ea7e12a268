// Chooses among the candidates, and writes those into the test files.
#pragma once

#include "Model/Suggestion.h"
#include "Toolkits/quick/Assertions/Checks.h"

namespace guimut::quick {

/// The checks of one place, or one new test.
struct QmlBlock {
  const CheckPlace *place;
  QmlChecks checks;
  /// The one that it is in, or is.
  std::string function;
  /// Its lines in the patched file, and the line of each check.
  unsigned firstLine = 0, lastLine = 0;
  std::map<unsigned, QmlCheck *> byLine = {};

  const QmlScenario &scenario() const { return *checks.front()->scenario; }
};

struct QmlPatch {
  std::vector<QmlBlock> blocks;
  Overlay files = {};
  std::string text = {};
  size_t addedLines = 0;
};

/// Few lines that kill all that the candidates kill. Each keeps its place's order.
QmlChecks chooseChecks(const QmlChecks &candidates, llvm::ArrayRef<CheckPlace> places);

QmlPatch writePatch(const QmlChecks &checks, llvm::ArrayRef<CheckPlace> places);

/// The lines of the patch that one of a block's checks needs.
Suggestion suggestionFor(QmlCheck &check, const QmlBlock &block);

} // namespace guimut::quick
