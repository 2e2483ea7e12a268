// Finds out which tests a change may have made weaker. Any edit on the tests' side may affect them
// all, unless it lies within the bodies of known cases, or in the main source of a known program.
#pragma once

#include "Campaign/Since/CodeChange.h"
#include "Campaign/Since/FileSides.h"
#include "Campaign/Since/Renames.h"

namespace guimut {

/// The own names of each test program's cases.
using CasesByProgram = std::map<std::string, std::vector<std::string>>;

class TestChanges {
public:
  TestChanges(const ProjectFiles &project, FileSides &sides, llvm::ArrayRef<ChangedFile> changes,
              CasesByProgram known);

  void addCode(const ChangedFile &file, const CodeChange &change);
  /// For a file that is neither code nor a form.
  void addOther(const ChangedFile &file);

  /// `test` is a program, or a case that runs by itself. Of a program, the cases after `lastCase`
  /// do not count.
  bool affects(const std::string &test, const std::string &lastCase = "") const;
  bool removesCase() const;

  /// The files on the tests' side that have changed.
  std::vector<std::string> files;
  /// The names of the program's files that a build file did not have before.
  std::set<std::string> newlyBuilt;

private:
  void addTestCode(const ChangedFile &file, const CodeChange &change);
  bool buildsOtherwise(const ChangedFile &file);
  bool namesProgramFile(llvm::StringRef word);
  bool isNamedInBuild(const std::string &file) const;
  bool isUsedByTestCode(const std::set<std::string> &functions, const std::string &file);
  void affectAll(const ChangedFile &file);

  const ProjectFiles &project;
  FileSides &sides;
  const Renames renames;
  const CasesByProgram known;
  std::set<std::string> knownCases, comeOrGo;

  bool affectsAll = false;
  std::set<std::string> cases, programs;
};

} // namespace guimut
