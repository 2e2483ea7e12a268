// What the evaluation of mutants has found out about tests, saved for later runs of the campaign
// and for lit's other processes.
#pragma once

#include "Suite/Suite.h"
#include "Support/OutputLayout.h"

namespace guimut {

/// The tests without those that are marked as flaky. A mark holds until its test changes.
Suite loadSuite(const OutputLayout &layout, llvm::ArrayRef<Test> tests);
llvm::Error markFlaky(const OutputLayout &layout, const Test &test, const TestStatus &status);

/// The tests that have had their extra runs on the original since the campaign was prepared.
TestList loadRechecked(const OutputLayout &layout, llvm::ArrayRef<Test> tests);
llvm::Error markRechecked(const OutputLayout &layout, const Test &test);

} // namespace guimut
