// The toolkits that guimut can mutate, whether or not they are installed. Each folder of
// lib/Toolkits lists its versions in a Versions.def, as rows of
//
//   GUIMUT_TOOLKIT(enumerator, name in stored files, folder and namespace, name in messages)
//
// and CMake gathers those into AllToolkits.def. A toolkit whose GUIs are not written in C++ has
// GUIMUT_SCRIPT_TOOLKIT, which is the same wherever it is not defined apart. Only a toolkit's own
// folder and the operators name an enumerator. All other code asks the toolkit's ToolkitScanner or
// ToolkitAssertions.
#pragma once

namespace guimut {

enum class Toolkit {
#define GUIMUT_TOOLKIT(id, stored, folder, title) id,
#include "AllToolkits.def"
  /// For the sites of the classic operators, which need no toolkit.
  None,
};

/// Every toolkit but None.
inline constexpr Toolkit allToolkits[] = {
#define GUIMUT_TOOLKIT(id, stored, folder, title) Toolkit::id,
#include "AllToolkits.def"
};

inline constexpr const char *toolkitNames[] = {
#define GUIMUT_TOOLKIT(id, stored, folder, title) stored,
#include "AllToolkits.def"
    "none"};

/// As results, traces and the file names of libraries have it: "qt5".
inline const char *toolkitName(Toolkit toolkit) { return toolkitNames[static_cast<int>(toolkit)]; }

/// What its versions share: the folder in lib/Toolkits, the namespace of the runtime, and the stem
/// of each operator's effect header.
inline const char *toolkitFolder(Toolkit toolkit) {
  static constexpr const char *folders[] = {
#define GUIMUT_TOOLKIT(id, stored, folder, title) #folder,
#include "AllToolkits.def"
      "none"};
  return folders[static_cast<int>(toolkit)];
}

/// Whether its sites are in a language of its own, which nothing compiles with the runtime.
inline bool isScripted(Toolkit toolkit) {
  static constexpr bool scripted[] = {
#define GUIMUT_TOOLKIT(id, stored, folder, title) false,
#define GUIMUT_SCRIPT_TOOLKIT(id, stored, folder, title) true,
#include "AllToolkits.def"
      false};
  return scripted[static_cast<int>(toolkit)];
}

/// As messages have it, without the version: "wxWidgets".
inline const char *toolkitTitle(Toolkit toolkit) {
  static constexpr const char *titles[] = {
#define GUIMUT_TOOLKIT(id, stored, folder, title) title,
#include "AllToolkits.def"
      "no toolkit"};
  return titles[static_cast<int>(toolkit)];
}

} // namespace guimut
