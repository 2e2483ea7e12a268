#pragma once

#include "Model/Site.h"

#include <string_view>

namespace guimut {

enum class OperatorClass { Removing, Adding, Modifying, Classic };
enum class TestsShould { Detect, Tolerate };

/// One of several mutants that an operator makes of one site.
struct Variant {
  /// Follows the acronym in the id, as in ROR_le.
  std::string name;
  std::string description;
};

/// What guimut knows of one acronym. Its effects are qt.h and wx.h in its folder.
struct Operator {
  std::string_view acronym;
  /// An expanding and a reducing form share a folder.
  std::string_view folder = acronym;
  std::string_view name;
  OperatorClass kind;
  TestsShould testsShould = TestsShould::Detect;
  /// The sites that it takes have this role.
  Role role;
  /// Menus, their entries and tools count as widgets.
  bool takesItems = false;
  /// A mutant's description, with {} for the widget, window or listener.
  std::string_view description;
  /// Why a mutant at this site is known to be useless, or null.
  const char *(*declines)(const Site &) = nullptr;
  /// Without this, a site that it takes gets one mutant.
  std::vector<Variant> (*variants)(const Site &) = nullptr;
};

} // namespace guimut
