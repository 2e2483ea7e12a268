#pragma once

#include "Model/Observer.h"
#include "Store/Plan.h"
#include "Strengthen/TestIndex.h"
#include "Strengthen/ToolkitAssertions.h"
#include "Suite/Suite.h"
#include "Workspace/Workspace.h"

namespace guimut {

struct ProjectTests {
  std::vector<TestFile> files;
  /// With the path of the test file that each would best be tried in.
  std::vector<std::pair<WindowClass, std::string>> windows;
  bool everyFileParsed = true;
  /// Those of the missed listeners.
  std::set<std::string> events = {};
};

/// Parses the sources of the campaign's usable tests, and the classes of the missed mutants. It
/// fails if there are no tests that parse.
llvm::Expected<ProjectTests> readProjectTests(const CampaignPlan &plan, const Suite &suite,
                                              const ToolkitAssertions &toolkit,
                                              llvm::ArrayRef<const Mutant *> missed,
                                              const Workspace &workspace, Observer &observer);

} // namespace guimut
