// Loads the relay (Protocol/Relay.h) into a run, and reads back what it logged. The settings and
// the logs are files in the run's own folder.
#pragma once

#include "Platform/PathRules.h"
#include "Platform/Process.h"

#include <set>

namespace guimut {

struct RelayOptions {
  PathRules rules;
  bool notesUses = false;
  /// The run has no IPC of its own, so the relay is to keep its objects apart.
  bool separatesIpc = false;
};

/// Adds the relay to the environment, whose variables for guimut it will pass on.
llvm::Error addRelay(Environment &environment, const fs::path &folder, const RelayOptions &options);

/// The absolute paths that a run used or tried to use, and the variables that it asked for.
struct Uses {
  /// Of these it wanted to know only whether they exist, and as what.
  std::set<std::string> looked;
  std::set<std::string> read;
  std::set<std::string> written;
  /// Programs and shared libraries.
  std::set<std::string> loaded;
  std::set<std::string> variables;
  bool network = false;

  void add(Uses more);
  /// Whether it wrote to the path, or to anything below it.
  bool wroteWithin(const std::string &path) const;
};

/// `rules` are applied to each path.
Uses readUses(const fs::path &folder, const PathRules &rules);

/// Removes the System V objects and the named semaphores that the run made.
void removeIpcObjects(const fs::path &folder);

} // namespace guimut
