#pragma once

#include "Baseline/Stability.h"
#include "Suite/Frameworks/Framework.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

/// One test as its runner lists it, and the cases of its program.
struct TestGroup {
  TestStability whole;
  std::string definition;
  std::vector<TestStability> cases = {};
  bool reused = false;
  /// It is as the last campaign left it, but some of its cases are yet to be repeated.
  bool resumed = false;
  /// Those that its program may be written with.
  std::vector<const Framework *> frameworks = {};
  std::vector<std::string> plainArguments = {};
  /// How many cases the whole run has in it.
  size_t members = 0;

  /// Only for a program that has been split.
  const Framework &framework() const { return *frameworkNamed(whole.test.framework); }

  /// Makes the step of the program, or of one of its cases, run these cases.
  void select(Step &step, llvm::ArrayRef<std::string> names) const {
    step.arguments = plainArguments;
    llvm::append_range(step.arguments, framework().orderArguments);
    framework().select(step, names);
  }
};

/// Whether --exclude-tests names the test or case.
bool isExcluded(const Settings &settings, const std::string &name);

/// Gives the group its cases, once its program has had its first run.
llvm::Error splitIntoCases(TestGroup &group, const Settings &settings, StabilityCheck &stability,
                           Executor &executor);

/// Takes the cases that cannot be trusted out of the whole run. Gives whether any were in it.
llvm::Expected<bool> narrowToUsableCases(TestGroup &group, StabilityCheck &stability);

} // namespace guimut
