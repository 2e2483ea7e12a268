#pragma once

#include "Model/PlannedMutant.h"
#include "Model/ScanExtent.h"
#include "Suite/Test.h"
#include "Support/OutputLayout.h"
#include "Workspace/Recipe.h"

namespace guimut {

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
  std::optional<ScanExtent> extent;
  /// Its mutants were chosen with --since, so there may well be none.
  std::optional<bool> isOfChanges;
  /// What the shards of one campaign have in common: a digest for each thing's name.
  std::map<std::string, std::string> identity;
  /// The keys of the sites that any shard selects, so that all have the same build and baseline.
  /// They are not stored.
  std::set<std::string> chosenSites;
  /// The build has hooks at only some of the sites. This is not stored either.
  bool hasFewSites = false;
  /// What --since knows of its base, which is not stored: the test to try first on each mutant, and
  /// the cases that need run only as part of their programs.
  std::map<std::string, std::string> formerKillers;
  std::set<std::string> untriedCases;
  bool sampled = false;
  /// Its results come from shards, and are taken as they stand.
  bool merged = false;
  /// What it takes to parse and build the tests again: the user's flags and compile database, and
  /// the targets, unless all were built. They stay with the workspace.
  std::optional<std::vector<std::string>> parsingFlags, builtTargets;
  std::optional<std::string> database;

  std::string sourcesDigest() const {
    return identity.contains("sources") ? identity.at("sources") : "";
  }
};

/// Leaves out how to build and test, which may hold secrets: the recipe, the environment and the
/// tests' commands. Those stay with the workspace.
llvm::Error writePlan(const OutputLayout &layout, const CampaignPlan &plan);
llvm::Error writeCommands(const OutputLayout &layout, const CampaignPlan &plan);
/// Adds them to a plan that was read.
llvm::Error readCommands(const OutputLayout &layout, CampaignPlan &plan);

struct SavedCommands {
  /// Has nothing else.
  CampaignPlan plan;
  /// Where the output folder was when they were written.
  fs::path output;
};

std::optional<SavedCommands> recallCommands(const OutputLayout &layout);
/// The tests of the last baseline. Without the workspace they have their fingerprints and what they
/// reach, but no command and no input.
std::vector<Test> recallTests(const OutputLayout &layout);

/// With `onlyId`, all other mutants are passed over; an empty one gives none. The root is where the
/// project is now (Relocation.h).
llvm::Expected<CampaignPlan> readPlan(const OutputLayout &layout,
                                      const std::optional<std::string> &onlyId = {});

} // namespace guimut
