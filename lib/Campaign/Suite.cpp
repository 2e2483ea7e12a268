#include "Campaign/Suite.h"

#include "Campaign/Disk.h"
#include "Campaign/JsonFields.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

static constexpr auto flakyFields = [](auto &test, auto field) {
  field("name", test.name);
  field("problem", test.problem);
  field("stamp", test.stamp);
  field("source_stamp", test.sourceStamp);
};

llvm::Error Suite::markFlaky(const Layout &layout, const Test &test) {
  return writeFile(layout.flaky() / (digest(test.name) + ".json"),
                   formatStored("guimut-flaky-test", writeFields(test, flakyFields)));
}

Suite::Suite(const Layout &layout, const CampaignPlan &plan) : tests(plan.tests) {
  for (const fs::path &path : filesIn(layout.flaky(), ".json")) {
    const std::optional<Test> marked = recall<Test>(path, "guimut-flaky-test", flakyFields);
    const Test *test = marked ? find(marked->name) : nullptr;
    if (test && (test->stamp == marked->stamp || test->sourceStamp == marked->sourceStamp))
      flaky[test->name] = marked->problem;
  }
  for (const Test &test : tests)
    usable.push_back(problemOf(test).empty() && !(test.isCase() && test.ordered));
}

const Test *Suite::find(const std::string &name) const {
  const auto found = std::ranges::find(tests, name, &Test::name);
  return found == tests.end() ? nullptr : &*found;
}

llvm::ArrayRef<Test> Suite::casesOf(const Test &program) const {
  return llvm::ArrayRef(&program + 1, tests.data() + tests.size())
      .take_while([&](const Test &next) { return next.program == program.name; });
}

std::string Suite::problemOf(const Test &test) const {
  if (const auto found = flaky.find(test.name); found != flaky.end())
    return found->second;
  for (const Test &member : casesOf(test))
    if (flaky.contains(member.name))
      return "includes the flaky " + member.name;
  if (test.problem.empty() && test.isCase() && test.ordered)
    if (const std::string problem = problemOf(*find(test.program)); !problem.empty())
      return "runs only as part of " + test.program + ", which " + problem;
  return test.problem;
}

std::vector<const Test *> Suite::testsFor(const PlannedMutant &planned) const {
  auto reaches = [&](const Test &test) {
    return planned.ownBuild || test.reaches(planned.mutant.site->key);
  };
  std::vector<const Test *> chosen;
  for (const Test &program : tests) {
    if (program.isCase())
      continue;
    std::vector<const Test *> cases;
    bool someDoNot = false;
    for (const Test &member : casesOf(program))
      if (isUsable(member) && reaches(member))
        cases.push_back(&member);
      else
        someDoNot |= isUsable(member);
    if (isUsable(program) && reaches(program) && (program.ordered || cases.empty() || !someDoNot))
      chosen.push_back(&program);
    else
      llvm::append_range(chosen, cases);
  }
  return chosen;
}

std::vector<const Test *> Suite::partsOf(llvm::ArrayRef<const Test *> chosen,
                                         const PlannedMutant &planned) const {
  std::vector<const Test *> parts;
  for (const Test *test : chosen) {
    const size_t before = parts.size();
    for (const Test &member : casesOf(*test))
      if (isUsable(member) && member.reaches(planned.mutant.site->key))
        parts.push_back(&member);
    if (test->ordered || parts.size() == before)
      parts.push_back(test);
  }
  std::ranges::sort(parts, {}, [](const Test *test) { return std::pair(test->seconds, test); });
  return parts;
}

std::vector<const Test *> Suite::quickProgramsOf(llvm::ArrayRef<const Test *> chosen) const {
  constexpr double mostExtraSeconds = 1;
  std::map<const Test *, double> seconds;
  for (const Test *test : chosen)
    if (test->isCase())
      seconds[find(test->program)] += test->seconds;
  std::vector<const Test *> programs;
  for (const auto &[program, ofCases] : seconds)
    if (isUsable(*program) && program->seconds <= ofCases + mostExtraSeconds)
      programs.push_back(program);
  return programs;
}

std::vector<std::string> Suite::namesReaching(const std::string &key) const {
  auto counts = [&](const Test &test) { return isUsable(test) && test.reaches(key); };
  std::vector<std::string> names;
  for (const Test &test : tests) {
    if (!test.isCase() && counts(test) && !test.ordered && llvm::any_of(casesOf(test), counts))
      continue;
    if (counts(test))
      names.push_back(test.name);
  }
  return names;
}

std::vector<TestRecord> Suite::records() const {
  std::vector<TestRecord> records;
  for (const Test &test : tests)
    if (casesOf(test).empty())
      records.push_back({test.name, problemOf(test), test.seconds});
  return records;
}

} // namespace guimut
