// Tells which of a project's files its tests may depend on for what they check. Nothing is built
// yet, and no two machines may differ in this, so it goes by names and #include lines alone. What
// is in doubt is taken to be on the tests' side.
#pragma once

#include "Config/Settings.h"
#include "Scan/ProjectFiles.h"

namespace guimut {

/// Whether a file with this name is taken to be no stray one, even before git is told of it.
bool isProjectWork(const std::string &file);

bool isCode(llvm::StringRef file);

class FileSides {
public:
  /// `scanned` are the files in which sites were looked for.
  FileSides(ProjectFiles &project, const Settings &settings, const std::set<std::string> &scanned,
            const std::set<std::string> &withSites)
      : project(project), settings(settings), scanned(scanned), withSites(withSites) {}

  /// Code or a form that belongs to the program, and is no test or helper of one.
  bool isOfProgram(const std::string &file);
  /// The code that is not.
  std::vector<std::string> testCode();

  /// A document, a tool's settings or a file outside the root, that no test and no build names.
  bool isInert(const std::string &file);

private:
  void sortCode();
  std::set<std::string> closureOf(std::set<std::string> files,
                                  llvm::function_ref<bool(const std::string &)> mayEnter);
  const std::string &textOfTests();

  ProjectFiles &project;
  const Settings &settings;
  const std::set<std::string> &scanned, &withSites;
  std::optional<std::set<std::string>> program;
  std::optional<std::string> testText;
};

} // namespace guimut
