// A finding is one thing to do that would catch a group of missed mutants, such as to check that a
// button is visible, or to open a dialog. Each missed mutant is in exactly one. Findings are made
// from the results alone, so every format lists the same ones in the same order.
#pragma once

#include "Model/Results.h"

#include "llvm/ADT/ArrayRef.h"

namespace guimut {

/// Tells the id of a finding from that of a mutant.
inline constexpr const char *findingPrefix = "F-";

struct Finding {
  /// As in "F-3f9a1c". It rests on the names of the class and the widget, and on no line or file.
  std::string id;
  /// "No test checks that saveButton is visible". Like `widget` and `advice`, it holds users' text.
  std::string title;
  /// The widget that it is about; or the class, form or function, if it is about all of theirs.
  std::string widget;
  /// What to write, in a sentence.
  std::string advice;
  /// They point into the results. The first shows the finding best.
  std::vector<const Result *> mutants;
  /// That of the first mutant; or where a class or form begins, if no test opens or shows it.
  Location location;
  /// It is only about how the GUI looks.
  bool isCosmetic = false;
  /// How many of its mutants guimut.accepted does not list, in a campaign that was held against it.
  unsigned newMutants = 0;
};

/// The most urgent first: those with new mutants, then by what a user would lose, then by size.
std::vector<Finding> collectFindings(const Results &results);

/// How many of them a campaign ends with.
inline constexpr size_t leadingFindings = 10;

/// All; or those with new mutants, if the campaign was held against guimut.accepted.
llvm::ArrayRef<Finding> findingsToActOn(const Results &results, llvm::ArrayRef<Finding> findings);

/// Its first mutant has survived only in bundles, so it has no mismatches yet.
inline bool needsStateOfFirst(const Finding &finding) {
  const Outcome &outcome = finding.mutants.front()->outcome;
  return outcome.verdict == Verdict::Survived && outcome.bundled;
}

/// "41 mutants", or "3 mutants, 2 new".
std::string describeSize(const Finding &finding);

} // namespace guimut
