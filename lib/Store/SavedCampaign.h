#pragma once

#include "Store/ResultStore.h"
#include "Store/SavedSuggestions.h"

namespace guimut {

/// The last campaign in an output folder, finished or not, whether `run` or lit did the work: its
/// results, and the files that it keeps beside them for reports.
class SavedCampaign {
public:
  static llvm::Expected<SavedCampaign> open(const fs::path &output);

  Results results(Detail detail) const;
  /// From now on, its results say of these mutants that they are new misses, and of no other.
  llvm::Error saveNewMisses(const std::set<std::string> &ids) const;
  const std::optional<ScanExtent> &extent() const { return plan.extent; }
  bool isOfNamedMutants() const { return !plan.settings.only.empty(); }
  std::vector<std::string> ids() const;
  /// Of one of the ids.
  Result result(const std::string &id) const;

  Suggestions suggestions() const { return loadSuggestions(layout, plan).suggestions; }

  fs::path projectRoot() const { return plan.root; }
  /// A copy of the root with the files that have sites, as they were when the campaign began.
  fs::path originalSources() const { return layout.originals(); }
  llvm::Expected<std::string> patch(const std::string &id) const;

  /// A folder for each test, with its run on the original that has pictures. That of a program
  /// is left out if it is large, its cases have their own, and none of the results names it.
  std::vector<fs::path> baselineTraces(llvm::ArrayRef<Result> results) const;
  /// A folder with one run of the test that shows the mutant best. Only mutants that the tests
  /// missed have one, as far as max-kept-size allows.
  fs::path mutantTraces(const std::string &id) const { return layout.kept() / id; }
  /// Holds the pictures that traces name; of a mutant's long run, those near its first mismatches.
  fs::path pictureFolder() const { return layout.pictures(); }
  /// The output of the test that killed the mutant, or of its failed build, if there is such.
  fs::path mutantLog(const std::string &id) const { return layout.log(id); }

private:
  SavedCampaign(OutputLayout layout, CampaignPlan plan)
      : layout(std::move(layout)), plan(std::move(plan)) {}

  OutputLayout layout;
  CampaignPlan plan;
};

} // namespace guimut
