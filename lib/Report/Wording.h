#pragma once

#include "Model/Score.h"

#include "llvm/ADT/StringRef.h"

// The sentences that all formats share. They hold users' text as it is, so each format escapes it.

namespace guimut {

/// "87.5%", or "n/a". Only a whole score reads 100%.
std::string formatPercent(std::optional<double> share);

/// "src/login.cpp:42:5".
std::string formatLocation(const Location &location);

/// The last part of a path if that is a name, and otherwise the path from the nearest name, with
/// the middle of a long one left out.
std::string shortWidgetName(llvm::StringRef path);

/// The two values for people. Long ones are cut to the part where they begin to differ.
std::pair<std::string, std::string> formatValues(const Mismatch &mismatch, unsigned columns = 40);

/// "verifyField.echoMode: Password -> Normal".
std::string describeMismatch(const Mismatch &mismatch);

/// The first real mismatch, or null.
const Mismatch *mainMismatch(const Outcome &outcome);

/// One line on why the mutant got its verdict.
std::string describeCause(const Result &result);

/// "Score: 80.0% (8 caught, 2 missed)", with the interval of a sample.
std::string describeScore(const Scores &scores);

/// "Not run: ...", for the operators that tables leave out, or nothing.
std::string describeOperatorsNotRun(const Scores &scores);

/// "New misses: 2 (66 accepted)", for a campaign that was held against guimut.accepted.
std::string describeNewMisses(const Results &results);

/// "Robustness: ...", or nothing when no mutant is one to tolerate.
std::string describeRobustness(const Scores &scores);

} // namespace guimut
