#pragma once

#include "Campaign/Building/Workspace.h"
#include "Campaign/Observer.h"
#include "Campaign/Plan.h"
#include "Campaign/Running/Worker.h"

namespace guimut {

struct SurveyInput {
  const Layout &layout;
  const CampaignPlan &plan;
  /// The shared one, built.
  const Workspace &workspace;
  const FileDigests &files;
  /// As the driver listed them.
  std::vector<Test> tests;
  /// The last campaign's tests. Those that have not changed are not run again.
  std::vector<Test> earlier;
};

/// The baseline: runs the tests on the original, to learn which can be trusted, which cases they
/// have, which sites those reach, and what the GUI does meanwhile.
llvm::Expected<std::vector<Test>> surveyTests(SurveyInput input, Workers &workers,
                                              Observer &observer);

} // namespace guimut
