#pragma once

#include "Campaign/Building/Recipe.h"
#include "Campaign/Layout.h"
#include "Campaign/Test.h"
#include "Model/Mutant.h"

namespace guimut {

struct PlannedMutant {
  Mutant mutant;
  /// It is within the sample, the shard and so on.
  bool selected = false;
  /// It is not in the shared build, so nobody knows beforehand which tests reach it.
  bool ownBuild = false;
};

/// All that it takes to judge any mutant once the build and the baseline are done.
struct CampaignPlan {
  std::string root;
  /// Only those that matter from here on are stored.
  Settings settings;
  BuildRecipe recipe;
  unsigned jobs = 1;
  /// Each program is followed by its cases.
  std::vector<Test> tests;
  std::vector<PlannedMutant> mutants;
  std::vector<SkippedSite> skipped;
  /// What the shards of one campaign have in common: a digest for each thing's name.
  std::map<std::string, std::string> identity;
  bool sampled = false;
  /// Its results come from shards, and are taken as they stand.
  bool merged = false;

  /// Whether a difference in the GUI's state is enough to kill the mutant.
  bool stateKills(const Mutant &mutant) const {
    return settings.oracle == Oracle::State && !mutant.tolerated;
  }
};

/// Leaves out how to build and test, which may hold secrets: the recipe, the environment and the
/// tests' commands. Those stay with the workspace.
llvm::Error writePlan(const Layout &layout, const CampaignPlan &plan);
llvm::Error writeCommands(const Layout &layout, const CampaignPlan &plan);
/// Adds them to a plan that was read.
llvm::Error readCommands(const Layout &layout, CampaignPlan &plan);
/// The tests of the last baseline, whole. None if they are lost.
std::vector<Test> recallTests(const Layout &layout);

/// With `onlyId`, all other mutants are passed over; an empty one gives none.
llvm::Expected<CampaignPlan> readPlan(const Layout &layout,
                                      const std::optional<std::string> &onlyId = {});

} // namespace guimut
