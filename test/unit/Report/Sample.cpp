#include "Sample.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <gtest/gtest.h>

namespace guimut::sample {

static Result resultAt(const std::string &id, Location location, Verdict verdict) {
  auto site = std::make_shared<Site>();
  site->key = id.substr(id.find('-') + 1);
  site->location = std::move(location);
  site->function = "build";
  site->widget = "ok";
  Result made;
  made.mutant.id = id;
  made.mutant.acronym = id.substr(0, id.find('-'));
  made.mutant.description = "change ok";
  made.mutant.site = std::move(site);
  made.outcome.verdict = verdict;
  if (verdict == Verdict::Killed || verdict == Verdict::Survived)
    made.outcome.tests = {"login"};
  if (verdict == Verdict::Killed) {
    made.outcome.killedBy = KilledBy::Test;
    made.outcome.killingTest = "login";
    made.outcome.seconds = 0.25;
  }
  return made;
}

Result result(const std::string &id, unsigned line, Verdict verdict) {
  return resultAt(id, {"src/login.cpp", line, 3, line, 9}, verdict);
}

Mismatch mismatch(const std::string &property, const std::string &expected,
                  const std::string &actual) {
  Mismatch made;
  made.rank = 1;
  made.widget = "window/ok";
  made.property = property;
  made.test = "login";
  made.step = 2;
  made.event = "click";
  made.expected = expected;
  made.actual = actual;
  return made;
}

Results campaign() {
  Results all;
  all.results = {result("REW-1", 10, Verdict::Killed),     result("SWI-2", 20, Verdict::Survived),
                 result("REW-3", 30, Verdict::NotCovered), result("MWA-4", 40, Verdict::Killed),
                 result("SWI-5", 50, Verdict::Error),      result("REW-6", 60, Verdict::Ignored)};
  all.results[1].outcome.state = State::Differs;
  all.results[1].outcome.mismatches = {mismatch("visible", "true", "false")};
  all.results[3].mutant.tolerated = true;
  all.results[4].outcome.reason = "no display";
  all.results[5].mutant.ignoreReason = "decoration";
  all.tests.resize(2);
  all.tests[0].name = "login";
  all.tests[1].name = "clock";
  all.tests[1].problem = "is flaky";
  return all;
}

Results partialCampaign() {
  Results results;
  results.results = {result("REW-1", 1, Verdict::Killed), result("REW-2", 2, Verdict::NotRun),
                     result("SWI-3", 3, Verdict::NotRun), result("SWI-4", 4, Verdict::Ignored),
                     result("MWA-5", 5, Verdict::NotRun), result("MWA-6", 6, Verdict::NotRun)};
  results.results[4].mutant.tolerated = results.results[5].mutant.tolerated = true;
  return results;
}

Results awkwardCampaign() {
  Results all;
  all.results = {resultAt("REW-1", {"a, b:%.cpp", 1, 1, 2, 5}, Verdict::Survived)};
  all.results[0].mutant.description = awkwardText;
  return all;
}

Records noRecords() {
  Records records;
  records.root = records.sources = records.pictures = "/absent/shop";
  records.mutantTraces = [](const std::string &) { return Records::TraceList(); };
  return records;
}

std::string jsonAt(llvm::StringRef document, llvm::StringRef path) {
  llvm::Expected<llvm::json::Value> whole = llvm::json::parse(document);
  if (!whole)
    return toString(whole.takeError());
  const llvm::json::Value *value = &*whole;
  for (; value && !path.empty(); path = path.split(' ').second) {
    const llvm::StringRef key = path.split(' ').first;
    if (const llvm::json::Array *array = value->getAsArray())
      value = std::stoul(key.str()) < array->size() ? &(*array)[std::stoul(key.str())] : nullptr;
    else
      value = value->getAsObject() ? value->getAsObject()->get(key) : nullptr;
  }
  return value ? llvm::formatv("{0}", *value).str() : "absent";
}

Folder::Folder() : path(fs::path(testing::TempDir()) / ("report" + std::to_string(getpid()))) {}

} // namespace guimut::sample
