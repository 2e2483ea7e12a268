#include "Store/KillRecords.h"

#include "Config/Properties.h"
#include "Model/JsonFields.h"
#include "Store/ResultStore.h"
#include "Store/TestMarks.h"
#include "Support/FileTree.h"
#include "Support/Text.h"

namespace guimut {
namespace {

constexpr llvm::StringLiteral killRecordFormat = "guimut-kills";

constexpr auto killRecordFields = [](auto &record, auto field) {
  field("files", record.files);
  field("cases", record.cases);
  field("witnesses", record.witnesses);
  field("failing_cases", record.failingCases);
};

fs::path killRecordFolder(const OutputLayout &layout) { return layout.campaign() / "kills"; }

/// A record's name begins with this. Variables may hold secrets, so they go in with the key.
std::string digestOfJudging(const OutputLayout &layout, const CampaignPlan &plan) {
  const Settings &settings = plan.settings;
  std::string text = settingsText(settings, ChoosesTests) +
                     (settings.oracle == Oracle::State ? "\nstate" : "\ntests");
  for (const std::string &variable : settings.environment)
    text += readFileOrEmpty(layout.key()) + variable;
  return digest(replaced(text, plan.root, ""));
}

std::optional<std::vector<std::string>>
witnessesOf(const KnownOutcome &known, const PlannedMutant &planned, const Suite &suite) {
  const Verdict verdict = known.outcome.verdict;
  if (verdict == Verdict::NotRun || verdict == Verdict::Error || verdict == Verdict::Ignored ||
      (verdict == Verdict::Killed && !known.killer))
    return std::nullopt;
  std::vector<std::string> names;
  if (verdict == Verdict::Killed)
    names = {known.killer->name};
  if (verdict == Verdict::Invalid || verdict == Verdict::Equivalent)
    for (const Test *part :
         suite.partsOf(suite.testsFor(planned.siteToReach()), planned.mutant.site->key))
      if (names.size() < 2)
        names.push_back(part->name);
  return names;
}

void keepNewest(const fs::path &folder, llvm::StringRef extension) {
  constexpr size_t mostKept = 4;
  std::vector<fs::path> paths = filesIn(folder, extension);
  std::ranges::sort(paths, std::greater(),
                    [](const fs::path &path) { return fs::last_write_time(path); });
  for (const fs::path &path : llvm::drop_begin(paths, std::min(mostKept, paths.size())))
    removeTree(path);
}

} // namespace

llvm::Error saveKillRecord(const OutputLayout &layout, const CampaignPlan &plan,
                           const FileDigests &files) {
  // Many small runs must not push out the record of a whole one.
  const bool isPart = !plan.settings.only.empty() || !plan.settings.since.empty() || plan.sampled;
  const char *extension = isPart ? ".part" : ".whole";
  FileDigests spelt;
  for (const auto &[file, bytes] : files)
    spelt[validUtf8(file)] = bytes;
  const fs::path path =
      killRecordFolder(layout) /
      (digestOfJudging(layout, plan) + "-" + digest(jsonText(storedValue(spelt))) + extension);
  KillRecord record =
      recall<KillRecord>(path, killRecordFormat, killRecordFields).value_or(KillRecord());
  record.files = std::move(spelt);
  const Suite suite = loadSuite(layout, plan.tests);
  record.cases.clear();
  for (const Test &test : plan.tests)
    if (test.isCase())
      record.cases[test.program].push_back(test.ownName());
  for (const PlannedMutant &planned : plan.mutants) {
    const std::optional<KnownOutcome> known = findOutcome(layout, plan, suite, planned);
    auto witnesses = known ? witnessesOf(*known, planned, suite) : std::nullopt;
    if (!witnesses)
      continue;
    const std::string &id = planned.mutant.id;
    record.witnesses[id] = std::move(*witnesses);
    record.failingCases.erase(id);
    if (known->killer && known->killer->name != known->outcome.killingTest)
      record.failingCases[id] = known->outcome.killingTest;
  }
  if (record.witnesses.empty())
    return llvm::Error::success();
  if (llvm::Error failure =
          writeFile(path, formatStored(killRecordFormat, writeFields(record, killRecordFields))))
    return failure;
  keepNewest(path.parent_path(), extension);
  return llvm::Error::success();
}

std::vector<KillRecord> loadKillRecords(const OutputLayout &layout, const CampaignPlan &plan) {
  std::vector<KillRecord> records;
  for (const char *extension : {".whole", ".part"})
    for (const fs::path &path : filesIn(killRecordFolder(layout), extension))
      if (path.filename().native().starts_with(digestOfJudging(layout, plan)))
        if (std::optional<KillRecord> record =
                recall<KillRecord>(path, killRecordFormat, killRecordFields))
          records.push_back(std::move(*record));
  return records;
}

} // namespace guimut
