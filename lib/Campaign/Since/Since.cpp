#include "Campaign/Since/Since.h"

#include "Campaign/Since/ChangedHandlers.h"
#include "Campaign/Since/TestChanges.h"
#include "Store/Gate.h"
#include "Store/KillRecords.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

/// The mutants that a guimut.accepted lists. After a rename, an entry may stand for any of several.
struct Listing {
  std::set<std::string> surely, perhaps;
};

Listing listedIn(const AcceptedFile &accepted, const CampaignPlan &plan) {
  Results allMissed;
  for (const PlannedMutant &planned : plan.mutants)
    if (!planned.mutant.tolerated)
      allMissed.results.push_back({planned.mutant, plainOutcome(Verdict::Survived)});
  const std::set<std::string> unlisted =
      compareWithAccepted(accepted, allMissed, plan.extent, plan.root).newMisses;
  std::set<std::string> exact, rivals;
  for (const AcceptedEntry &entry : accepted.entries)
    exact.insert(entry.id + entry.description);
  for (const Result &result : allMissed.results)
    if (unlisted.contains(result.mutant.id))
      rivals.insert(result.mutant.acronym + result.mutant.description);
  Listing listing;
  std::set<std::string> contested;
  for (const Result &result : allMissed.results) {
    const Mutant &mutant = result.mutant;
    if (unlisted.contains(mutant.id))
      continue;
    if (const std::string likeness = mutant.acronym + mutant.description;
        rivals.contains(likeness) &&
        !exact.contains(mutant.id + acceptedEntryOf(mutant).description))
      contested.insert(likeness);
    else
      listing.surely.insert(mutant.id);
  }
  for (const Result &result : allMissed.results)
    if (listing.surely.contains(result.mutant.id) ||
        contested.contains(result.mutant.acronym + result.mutant.description))
      listing.perhaps.insert(result.mutant.id);
  return listing;
}

/// All that the records of the base say together.
KillRecord recordOfBase(std::vector<KillRecord> records, const fs::path &root, FileDigests base,
                        llvm::ArrayRef<ChangedFile> changes, FileSides &sides) {
  const std::optional<std::set<std::string>> tracked =
      records.empty() ? std::nullopt : expectedToOptional(trackedFiles(root));
  if (!tracked)
    return {};
  std::set<std::string> atBase = *tracked;
  for (const ChangedFile &change : changes)
    base.erase(change.path);
  for (const ChangedFile &change : changes)
    if (!change.oldPath.empty() && !change.oldPath.starts_with("../")) {
      base[change.oldPath] = change.oldDigest;
      atBase.insert(change.oldPath);
    }
  KillRecord joined;
  for (KillRecord &record : records) {
    std::vector<FileDigests::value_type> differing;
    std::ranges::set_symmetric_difference(record.files, base, std::back_inserter(differing));
    if (llvm::all_of(llvm::make_first_range(differing), [&](const std::string &file) {
          return file == acceptedFileName || (!isProjectWork(file) && !atBase.contains(file)) ||
                 sides.isInert(file);
        })) {
      joined.cases.merge(record.cases);
      for (const auto &[id, name] : record.failingCases)
        if (!joined.witnesses.contains(id))
          joined.failingCases[id] = name;
      joined.witnesses.merge(record.witnesses);
    }
  }
  return joined;
}

bool losesWitnesses(const std::string &id, const TestChanges &tests, const KillRecord &record) {
  const std::vector<std::string> &witnesses = record.witnesses.at(id);
  const std::string lastCase = record.failingCases.contains(id) ? record.failingCases.at(id) : "";
  return !witnesses.empty() && llvm::all_of(witnesses, [&](const std::string &test) {
    return tests.affects(test, lastCase);
  });
}

class ChangeWeigher {
public:
  ChangeWeigher(const CampaignPlan &plan, const FileDigests &files) : plan(plan), files(files) {
    request.root = plan.root;
    llvm::append_range(request.files, llvm::make_first_range(files));
    for (const PlannedMutant &planned : plan.mutants)
      withSites.insert(planned.mutant.site->location.file);
  }

  llvm::Error weigh(const SiteHandlers &handlers, const OutputLayout &layout) {
    FileWeights weights;
    for (const std::string &file : request.files)
      weights[file] = withSites.contains(file) ? FileWeight::HasSites
                      : isProjectWork(file)    ? FileWeight::Counts
                                               : FileWeight::MayBeStray;
    llvm::Expected<std::vector<ChangedFile>> changes =
        filesChangedSince(plan.root, plan.settings.since, weights);
    if (!changes)
      return changes.takeError();
    if (changes->empty())
      return llvm::Error::success();

    ProjectFiles project(request);
    FileSides sides(project, plan.settings, plan.extent ? plan.extent->files : withSites,
                    withSites);
    // Each machine has other records, and shards must agree.
    const KillRecord record =
        plan.settings.shard.count > 1 || plan.settings.fresh
            ? KillRecord()
            : recordOfBase(loadKillRecords(layout, plan), plan.root, files, *changes, sides);
    TestChanges tests(project, sides, *changes, record.cases);
    std::set<FunctionName> functions;
    const ChangedFile *ofAccepted = nullptr;
    for (const ChangedFile &file : *changes)
      if (file.name() == acceptedFileName) {
        ofAccepted = &file;
      } else if (isCode(file.name()) && !sides.isInert(file.name())) {
        const CodeChange change(plan.root, file);
        for (const Hunk &hunk : change.hunks)
          lines[file.path].push_back(change.reachesEverywhere ? LineRange() : hunk.after);
        functions.merge(change.changedFunctions());
        tests.addCode(file, change);
      } else {
        tests.addOther(file);
      }
    for (const std::string &file : request.files)
      if (tests.newlyBuilt.contains(fs::path(file).filename()))
        lines[file] = {LineRange()};
    listeners = listenersOf(functions, handlers, project);
    testFiles = tests.files;
    if (llvm::Error failure = readListings(ofAccepted))
      return failure;
    for (const PlannedMutant &planned : plan.mutants)
      if (!planned.mutant.ignoreReason)
        choose(planned.mutant, tests, record);
    findUnaffectedCases(tests, record);
    return llvm::Error::success();
  }

  std::string summary() const {
    const std::string changes = "The changes since " + printable(plan.settings.since);
    if (affected.chosen.empty())
      return changes + " affect no mutant";
    const std::string wordings[] = {"in changed code", "whose handler has changed",
                                    "no longer accepted", "that a changed test may have caught",
                                    "accepted, which a changed test may now catch"};
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto &[cause, count] : counts)
      parts.push_back(std::to_string(count) + " " + wordings[cause]);
    return changes + " affect " + std::to_string(affected.chosen.size()) + " of " +
           counted(plan.mutants.size(), "mutant") + ": " + llvm::join(parts, "; ") +
           (counts.rbegin()->first >= WasCaught ? " (" + printable(firstFew(testFiles)) + ")" : "");
  }

  AffectedMutants affected;

private:
  enum Cause { InChangedCode, HasChangedHandler, NoLongerAccepted, WasCaught, MayBeCaught };

  llvm::Error readListings(const ChangedFile *ofAccepted) {
    if (lines.empty() && testFiles.empty() && !ofAccepted)
      return llvm::Error::success();
    if (files.contains(acceptedFileName)) {
      llvm::Expected<AcceptedFile> accepted = readAccepted(fs::path(plan.root) / acceptedFileName);
      if (!accepted)
        return accepted.takeError();
      listed = listedIn(*accepted, plan).surely;
    }
    if (!ofAccepted || ofAccepted->oldPath.empty())
      return llvm::Error::success();
    if (const std::optional<AcceptedFile> old =
            expectedToOptional(parseAccepted(ofAccepted->oldText, acceptedFileName)))
      wasListed = listedIn(*old, plan).perhaps;
    else // The change mends a garbled file, which may have listed anything.
      for (const PlannedMutant &planned : plan.mutants)
        wasListed.insert(planned.mutant.id);
    return llvm::Error::success();
  }

  bool isChanged(const Location &span) const {
    const auto found = lines.find(span.file);
    return found != lines.end() && llvm::any_of(found->second, [&](const LineRange &range) {
             return range.overlaps(span.line, span.endLine);
           });
  }

  /// With --min-score, every verdict counts.
  bool isOnlyGated() const { return plan.settings.failOnNew == true && !plan.settings.minScore; }

  std::optional<Cause> causeFor(const Mutant &mutant, const TestChanges &tests,
                                const KillRecord &record) const {
    const Site &site = *mutant.site;
    if (isChanged(site.location) ||
        llvm::any_of(site.context, [&](const Location &span) { return isChanged(span); }))
      return InChangedCode;
    if (listeners.contains(site.key))
      return HasChangedHandler;
    const bool isListed = listed.contains(mutant.id);
    if (!isListed && wasListed.contains(mutant.id))
      return NoLongerAccepted;
    if (testFiles.empty())
      return std::nullopt;
    if (record.witnesses.contains(mutant.id) ? losesWitnesses(mutant.id, tests, record) : !isListed)
      return WasCaught;
    return isListed && isOnlyGated() ? std::optional(MayBeCaught) : std::nullopt;
  }

  void choose(const Mutant &mutant, const TestChanges &tests, const KillRecord &record) {
    const std::optional<Cause> cause = causeFor(mutant, tests, record);
    if (!cause)
      return;
    ++counts[*cause];
    affected.chosen.insert(mutant.id);
    if (isOnlyGated() && plan.settings.only.empty() &&
        (mutant.tolerated || listed.contains(mutant.id)))
      affected.dispensable.insert(mutant.id);
    if (const auto witness = record.witnesses.find(mutant.id);
        witness != record.witnesses.end() && !witness->second.empty())
      affected.formerKillers[mutant.id] = witness->second.front();
  }

  void findUnaffectedCases(const TestChanges &tests, const KillRecord &record) {
    if (tests.removesCase() || llvm::any_of(affected.chosen, [&](const std::string &id) {
          return !affected.dispensable.contains(id) && !affected.formerKillers.contains(id);
        }))
      return;
    for (const auto &[program, names] : record.cases)
      for (const std::string &name : names)
        if (!tests.affects(caseName(program, name)))
          affected.unaffectedCases.insert(caseName(program, name));
    for (const std::string &killer : llvm::make_second_range(affected.formerKillers))
      affected.unaffectedCases.erase(killer);
  }

  const CampaignPlan &plan;
  const FileDigests &files;
  ScanRequest request;
  std::set<std::string> withSites;

  std::map<std::string, std::vector<LineRange>> lines;
  /// The keys of sites, and the ids of mutants.
  std::set<std::string> listeners, listed, wasListed;
  std::vector<std::string> testFiles;
  std::map<Cause, size_t> counts;
};

} // namespace

llvm::Expected<AffectedMutants>
findAffectedMutants(const CampaignPlan &plan, const SiteHandlers &handlers,
                    const FileDigests &files, const OutputLayout &layout, Observer &observer) {
  ChangeWeigher weigher(plan, files);
  if (llvm::Error failure = weigher.weigh(handlers, layout))
    return failure;
  observer.stage(weigher.summary());
  return std::move(weigher.affected);
}

} // namespace guimut
