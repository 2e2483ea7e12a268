#pragma once

#include "Report/Suggest/Locator.h"

namespace guimut {

/// What an assertion could be about, by the paths of a trace.
struct Topic {
  enum Form {
    Exists,
    HasValue,
    /// Its parent has so many children of its class.
    HasCount,
    IsInsideWindow,
    /// It does not overlap the other widget.
    IsApart,
  };

  Form form;
  llvm::StringRef path;
  std::string property = {};
  llvm::StringRef otherPath = {};
};

/// It can be both written as code and tried on any step of any trace.
struct Assertion {
  Topic topic;
  /// For HasCount, the last search finds what is counted.
  Locator locator;
  Locator otherLocator = {};
  const Getter *getter = nullptr;
  /// As JSON.
  std::string expected = {};
  /// The value is a password, so only whether there is one is asked, and `expected` is a flag.
  bool asksIfFilled = false;
};

/// The assertion on the topic that is true of the original, if test code can make one. A widget
/// that only the mutant has is looked up there.
std::optional<Assertion> makeAssertion(const Topic &topic, const GuiState &original,
                                       const std::optional<GuiState> &mutant,
                                       llvm::function_ref<bool(llvm::StringRef path)> isSteady);

/// Whether the assertion would pass there. No answer where the trace does not tell.
std::optional<bool> tryAssertion(const Assertion &assertion, const GuiState &gui);

/// "items:2:0" for the first cell in which two values of "items" differ, if they are flat tables.
std::optional<std::string> firstDifferingCell(llvm::StringRef expected, llvm::StringRef actual);

} // namespace guimut
