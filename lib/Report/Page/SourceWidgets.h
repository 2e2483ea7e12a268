#pragma once

#include "Report/Page/SiteWidgets.h"

namespace guimut {

/// A widget as the source has it, with the sites that make it, place it and listen to it. A loop's
/// widgets are one, and so are those of all objects of a class. Each site belongs to exactly one,
/// so their mutants add up to the campaign's.
struct SourceWidget {
  /// Never empty. No two of one scope have the same.
  std::string name;
  /// Empty for the one that stands for a scope as a whole, and is named after it.
  std::string scope;
  /// The one that stands for its scope, which may have no sites.
  size_t whole = 0;
  bool hasSites = false;
  bool isItem = false;
  /// It stands for a class, or for a function, that has no paths but those of what holds its
  /// widgets.
  bool isGuessed = false;
  bool isClass = false;
  Paths paths;
  TraceSet traces;
};

struct SourceWidgets {
  std::vector<SourceWidget> widgets;
  llvm::StringMap<size_t> bySite;
};

SourceWidgets findSourceWidgets(const Results &results, const Records &records);

} // namespace guimut
