#pragma once

#include "Model/Site.h"

#include <string_view>

namespace guimut {

enum class OperatorClass { Removing, Adding, Modifying };
enum class TestsShould { Detect, Tolerate };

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
};

} // namespace guimut
