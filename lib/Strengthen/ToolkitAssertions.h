// What the code that guimut writes needs of a toolkit, besides what its probe offers to check and
// do (lib/Toolkits/NAME/Probe/Traits.cpp). Each toolkit fills one in, in
// lib/Toolkits/NAME/Assertions.
#pragma once

#include "Model/Toolkit.h"
#include "Scan/Tests/TestCode.h"
#include "Scan/Vocabulary.h"

namespace guimut {

/// Variables as NAME=VALUE between spaces: for twice the pixels, larger letters and another style.
struct DesktopVariables {
  llvm::StringLiteral scale, fontSize, style;
};

struct ToolkitAssertions {
  /// Statements, a line for each, and their headers between spaces.
  struct Code {
    llvm::StringLiteral text, headers;
  };

  /// `literal` is of UTF-8. A text that is compared may need more than one that is an argument.
  std::string (*spellText)(const std::string &literal, bool isCompared, const TestFile &file);
  /// Handles events until CONDITION holds, or for some seconds.
  Code waitUntil;
  /// Defines DialogCloser. While one lives, it closes each modal dialog, and counts it in `closed`.
  Code dialogCloser;
  /// Defines inContextMenu, if the probe offers that.
  Code contextMenuOpener = {"", ""};
  /// An expression of `self` that a stream takes.
  llvm::StringLiteral nameOfWidget;
  /// `self`, an ASCII C string, as an argument for a text.
  llvm::StringLiteral textOfName;
  /// The base classes of all that can be clicked.
  NameList clickableBases;
  /// Headers that any test of a widget has anyway.
  NameList impliedHeaders;
  /// A header, and those that it includes.
  std::vector<std::pair<llvm::StringLiteral, NameList>> umbrellaHeaders;
  /// The classes of the widgets that a harmless mutant adds.
  NameList addedClasses;
  /// Functions and macros whose texts get translated.
  NameList translators;
  DesktopVariables otherDesktops;
};

#define GUIMUT_TOOLKIT(id, stored, folder, title)                                                  \
  namespace folder {                                                                               \
  const ToolkitAssertions &assertions();                                                           \
  }
#define GUIMUT_SCRIPT_TOOLKIT(id, stored, folder, title)
#include "AllToolkits.def"

/// `toolkit` is neither None nor scripted.
inline const ToolkitAssertions &assertionsOf(Toolkit toolkit) {
  static constexpr const ToolkitAssertions &(*all[])() = {
#define GUIMUT_TOOLKIT(id, stored, folder, title) folder::assertions,
#define GUIMUT_SCRIPT_TOOLKIT(id, stored, folder, title) nullptr,
#include "AllToolkits.def"
  };
  return all[static_cast<int>(toolkit)]();
}

} // namespace guimut
