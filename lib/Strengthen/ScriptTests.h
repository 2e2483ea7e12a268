// A toolkit whose GUIs have a language of their own writes its checks in that language too. It does
// so with `NAME::strengthenScripts`, in lib/Toolkits/NAME/Assertions.
#pragma once

#include "Strengthen/Search/Search.h"
#include "Strengthen/Strengthen.h"
#include "Workspace/Workspace.h"

namespace guimut {

struct StrengthenInput {
  const CampaignPlan &plan;
  const Suite &suite;
  /// The missed ones are all of one language.
  const Aims &aims;
  const OutputLayout &layout;
  Workspace &workspace;
  JobRunner &runner;
  Observer &observer;
  /// Whether actions that no test takes may be tried.
  bool mayTry;
};

/// Adds the files that its patch changes to `patched`.
using ScriptStrengthener = llvm::Expected<Strengthening>(const StrengthenInput &input,
                                                         Overlay &patched);

#define GUIMUT_TOOLKIT(id, stored, folder, title)
#define GUIMUT_SCRIPT_TOOLKIT(id, stored, folder, title)                                           \
  namespace folder {                                                                               \
  ScriptStrengthener strengthenScripts;                                                            \
  }
#include "AllToolkits.def"

/// Null unless the toolkit is scripted.
inline ScriptStrengthener *scriptStrengthenerOf(Toolkit toolkit) {
  static constexpr ScriptStrengthener *all[] = {
#define GUIMUT_TOOLKIT(id, stored, folder, title) nullptr,
#define GUIMUT_SCRIPT_TOOLKIT(id, stored, folder, title) folder::strengthenScripts,
#include "AllToolkits.def"
      nullptr};
  return all[static_cast<int>(toolkit)];
}

/// The string literals of all the project's code and forms.
Literals readLiterals(NameList translators, const Workspace &workspace);

} // namespace guimut
