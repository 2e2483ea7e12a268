#include "Suite/Suite.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

Suite::Suite(llvm::ArrayRef<Test> tests) : tests(tests) { findUsable(); }

void Suite::findUsable() {
  usable.clear();
  for (const Test &test : tests)
    usable.push_back(statusOf(test).isUsable() && !(test.isCase() && test.ordered));
}

Suite Suite::withFlaky(const Test &test, TestStatus status) const {
  Suite smaller = *this;
  smaller.flaky[&test] = std::move(status);
  smaller.findUsable();
  return smaller;
}

const Test *Suite::find(llvm::StringRef name) const {
  const Test *found = llvm::find_if(tests, [&](const Test &test) { return test.name == name; });
  return found == tests.end() ? nullptr : found;
}

const Test *Suite::programOf(const Test &test) const {
  const Test *program = &test;
  while (program->isCase())
    --program;
  return program == &test ? nullptr : program;
}

llvm::ArrayRef<Test> Suite::casesOf(const Test &program) const {
  return llvm::ArrayRef(&program + 1, tests.data() + tests.size())
      .take_while([&](const Test &next) { return next.program == program.name; });
}

bool Suite::hasIndependentCases(const Test &test) const {
  return !test.ordered && !casesOf(test).empty();
}

TestList Suite::usableCasesOf(const Test &program) const {
  TestList cases;
  for (const Test &member : casesOf(program))
    if (isUsable(member))
      cases.push_back(&member);
  return cases;
}

TestStatus Suite::statusOf(const Test &test) const {
  if (const auto found = flaky.find(&test); found != flaky.end())
    return found->second;
  for (const Test &member : casesOf(test))
    if (flaky.contains(&member))
      return {TestStatus::Flaky, "includes the flaky " + member.name};
  if (test.status.isUsable() && test.isCase() && test.ordered)
    if (const TestStatus whole = statusOf(*programOf(test)); !whole.isUsable())
      return {whole.kind, "runs only as part of " + test.program + ", which " + whole.reason};
  return test.status;
}

TestList Suite::testsFor(std::optional<llvm::StringRef> site) const {
  auto reaches = [&](const Test &test) { return !site || test.reaches(*site); };
  TestList chosen;
  for (const Test &program : tests) {
    if (program.isCase())
      continue;
    TestList cases;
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

TestList Suite::partsOf(llvm::ArrayRef<const Test *> chosen, llvm::StringRef site) const {
  TestList parts;
  for (const Test *test : chosen) {
    const size_t before = parts.size();
    for (const Test &member : casesOf(*test))
      if (isUsable(member) && member.reaches(site))
        parts.push_back(&member);
    if (test->ordered || parts.size() == before)
      parts.push_back(test);
  }
  std::ranges::sort(parts, {}, [](const Test *test) { return std::pair(test->seconds, test); });
  return parts;
}

TestList Suite::quickProgramsOf(llvm::ArrayRef<const Test *> chosen) const {
  constexpr double mostExtraSeconds = 1;
  std::map<const Test *, double> seconds;
  for (const Test *test : chosen)
    if (test->isCase())
      seconds[programOf(*test)] += test->seconds;
  TestList programs;
  for (const auto &[program, ofCases] : seconds)
    if (isUsable(*program) &&
        (program->mayBeOrdered || program->seconds <= ofCases + mostExtraSeconds))
      programs.push_back(program);
  return programs;
}

std::vector<std::string> Suite::namesReaching(llvm::StringRef site) const {
  auto counts = [&](const Test &test) { return isUsable(test) && test.reaches(site); };
  std::vector<std::string> names;
  for (const Test &test : tests) {
    if (!test.isCase() && counts(test) && !test.ordered && llvm::any_of(casesOf(test), counts))
      continue;
    if (counts(test))
      names.push_back(test.name);
  }
  return names;
}

TestList Suite::smallestTests() const {
  TestList smallest;
  for (const Test &test : tests)
    if (casesOf(test).empty())
      smallest.push_back(&test);
  return smallest;
}

std::vector<TestRecord> Suite::records() const {
  std::vector<TestRecord> records;
  for (const Test *test : smallestTests())
    records.push_back({test->name, statusOf(*test).reason, test->seconds});
  return records;
}

} // namespace guimut
