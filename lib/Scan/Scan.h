// Finds the sites of a project: the places that create or place a widget, set up a window, connect
// a listener or compute a value. A scan selects the files, plans which sources to parse and with
// which flags, parses them side by side with Clang, and merges what the parses saw. Each site comes
// with the edits that wrap it and a key that outlives edits elsewhere. What looks like a site but
// cannot be edited safely is given back as skipped, with the reason. The scan changes no file of
// the project, knows no operator, and knows a toolkit only through its ToolkitScanner.
#pragma once

#include "Model/Mutant.h"
#include "Scan/FunctionName.h"
#include "Support/Files.h"

#include <functional>
#include <set>

namespace guimut {

struct ScanRequest {
  fs::path root;
  /// Relative to the root, and sorted.
  std::vector<std::string> files;
  /// The files and folders whose sites are wanted, relative to the root; "." is all of it.
  std::vector<std::string> paths;
  std::vector<std::string> exclude;
  /// Also finds the sites of the classic operators.
  bool expressions = false;
  /// The same for settings and pairs of listeners.
  bool behaviour = false;

  std::optional<fs::path> database;
  /// Takes the place of that file's own text.
  std::optional<std::string> databaseText;
  /// The user did not name the database, so one that knows none of the sources is passed over.
  bool databaseWasFound = false;
  /// The database describes this copy of the project.
  std::optional<fs::path> databaseSources;
  /// Headers in that copy which are up to date, and so need no stand-in.
  std::set<fs::path> generatedInCopy;
  std::vector<std::string> flags;

  unsigned jobs = 1;
  /// Where each file's sites are kept for the next scan.
  std::optional<fs::path> cache;
  std::function<void(size_t done, size_t total)> onProgress;
};

struct ParseFailure {
  std::string file;
  std::string diagnostics;
};

struct ScanResult {
  std::vector<Site> sites;
  SiteHandlers handlers;
  std::vector<SkippedSite> skipped;
  std::vector<ParseFailure> failures;
  /// What the scan assumed or left out, in whole sentences.
  std::vector<std::string> notes;
  size_t parsedFiles = 0;
  /// The files in which it looked for sites.
  std::set<std::string> files;
  /// The header that defines the root class of each toolkit that the sources use.
  std::set<std::string> toolkitHeaders;
};

llvm::Expected<ScanResult> scan(const ScanRequest &request);

} // namespace guimut
