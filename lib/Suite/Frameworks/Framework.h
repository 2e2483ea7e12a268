// A framework's adapter knows how to list and choose the cases of a program, and how to read what
// the program prints. The exit code alone says whether a run passed.
#pragma once

#include "Suite/Frameworks/Output.h"
#include "Suite/Test.h"

namespace guimut {

using CaseNames = std::vector<std::string>;

struct Framework {
  const char *name;
  /// Any of these texts in a program's file gives the framework away.
  std::vector<const char *> signatures;
  /// Options that may be on the command line of a program that is split. Any other word might
  /// choose cases itself.
  const char *harmlessArguments;

  /// Turns a step that runs all cases into one that lists those.
  void (*askForList)(Step &step);
  /// Gives none if some case could not be chosen without another.
  CaseNames (*parseList)(llvm::StringRef output);
  /// Turns a step that runs all cases into one that runs these.
  void (*select)(Step &step, llvm::ArrayRef<std::string> cases);
  std::unique_ptr<OutputReader> (*makeReader)();

  /// What a program prints when it has no case of the chosen name. A program's own chatter can pass
  /// for part of its list until it is run as a case.
  const char *noSuchCase = nullptr;
  /// Added to a listing, they leave the cases that may print a failure and yet pass.
  std::vector<std::string> mayFailArguments = {};
  /// They give the cases the same order in every run.
  std::vector<std::string> orderArguments = {};
};

const Framework &boostTestFramework();
const Framework &catch2Framework();
const Framework &catch3Framework();
const Framework &doctestFramework();
const Framework &googleTestFramework();
const Framework &qtTestFramework();
const Framework &qtQuickTestFramework();

llvm::ArrayRef<const Framework *> allFrameworks();
const Framework *frameworkNamed(llvm::StringRef name);

/// Those that the step's program may be written with, if the step runs all its cases and can be
/// split. There can be several, as when a Qt Test program uses GoogleMock.
std::vector<const Framework *> findFrameworks(const Step &step);

template <class Reader> std::unique_ptr<OutputReader> makeOutputReader() {
  return std::make_unique<Reader>();
}

} // namespace guimut
