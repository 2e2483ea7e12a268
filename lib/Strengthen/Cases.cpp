#include "Strengthen/Cases.h"

#include "Suite/Frameworks/Framework.h"

namespace guimut {

static std::vector<const Test *> casesOf(const Test &program, const Suite &suite) {
  std::vector<const Test *> cases;
  for (const Test &test : suite.all())
    if (test.program == program.name)
      cases.push_back(&test);
  return cases;
}

/// The neighbour's name may have its class before it.
static std::string caseNameOf(const WrittenBlock &block, const Test &program,
                              const TestIndex &index, const Suite &suite) {
  const std::string &neighbour = index.places[block.block.place].function->name;
  const Test &seenIn = *block.checks.front()->scenario->test;
  for (const Test *test : seenIn.isCase() ? std::vector{&seenIn} : casesOf(program, suite))
    if (const std::string name = test->ownName();
        name == neighbour || name.ends_with("::" + neighbour) || name.ends_with("/" + neighbour))
      return name.substr(0, name.size() - neighbour.size()) + block.function;
  return seenIn.isCase() && !block.isNewFunction ? seenIn.ownName() : "";
}

BlockTests testsOf(const WrittenBlock &block, const TestIndex &index, const Suite &suite) {
  const Test &seenIn = *block.checks.front()->scenario->test;
  const Test &program = seenIn.isCase() ? *suite.programOf(seenIn) : seenIn;
  return {&program, seenIn.isCase() ? caseNameOf(block, program, index, suite) : ""};
}

Test withCases(const Test &program, llvm::ArrayRef<std::string> cases, const Suite &suite) {
  const std::vector<const Test *> known = casesOf(program, suite);
  const Framework &framework = *frameworkNamed(program.framework);
  Test test = *known.front();
  // Choosing a case has added to the command's end.
  Step chosen;
  framework.select(chosen, test.ownName());
  test.step.arguments.resize(test.step.arguments.size() - chosen.arguments.size());
  framework.select(test.step, cases);
  test.step.cases = cases;
  test.step.mayFail = program.step.mayFail;
  test.seconds = program.seconds + static_cast<double>(cases.size()) / 2;
  test.serial = program.serial;
  return test;
}

Test withNewCases(const Test &program, llvm::ArrayRef<const WrittenBlock *> blocks,
                  const TestIndex &index, const Suite &suite) {
  std::vector<std::string> names;
  bool hasAll = true;
  for (const Test *test : casesOf(program, suite)) {
    if (!suite.isUsable(*test) && !test->ordered) {
      hasAll = false;
      continue;
    }
    names.push_back(test->ownName());
    for (const WrittenBlock *block : blocks)
      if (const std::string name = caseNameOf(*block, program, index, suite);
          block->isNewFunction && name.ends_with(block->function) &&
          name.substr(0, name.size() - block->function.size()) +
                  index.places[block->block.place].function->name ==
              test->ownName())
        names.push_back(name);
  }
  if (!hasAll)
    return withCases(program, names, suite);
  Test whole = program;
  // Where a framework has no steady order, the program's command lists its cases.
  if (!names.empty() && !frameworkNamed(program.framework)->orderArguments.empty())
    return withCases(program, names, suite);
  whole.step.cases = names;
  whole.seconds += static_cast<double>(blocks.size()) / 2;
  return whole;
}

} // namespace guimut
