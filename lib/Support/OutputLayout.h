#pragma once

#include "Support/Files.h"

namespace guimut {

/// Stands in stored commands for a workspace's copy of the project root.
inline constexpr const char *workspaceToken = "@GUIMUT_WORKSPACE@";

/// Where a campaign keeps things in the output folder. `campaign/` is all that reports and merges
/// read; the workspaces can be made again.
struct OutputLayout {
  fs::path output;

  fs::path campaign() const { return output / "campaign"; }
  fs::path plan() const { return campaign() / "plan.jsonl"; }
  fs::path result(const std::string &id) const { return campaign() / "results" / (id + ".json"); }
  /// The misses that guimut.accepted did not list, if the campaign was held against that.
  fs::path newMisses() const { return campaign() / "new-misses.json"; }
  fs::path suggestions() const { return campaign() / "suggestions.json"; }
  fs::path flaky() const { return campaign() / "flaky"; }
  fs::path baseline() const { return campaign() / "baseline"; }
  fs::path coverage(const std::string &test) const {
    return campaign() / "coverage" / (digest(test) + ".json");
  }
  fs::path pictures() const { return campaign() / "pictures"; }
  fs::path kept() const { return campaign() / "kept"; }
  /// The files that have sites, as they were scanned.
  fs::path originals() const { return campaign() / "originals"; }
  fs::path log(const std::string &name) const { return campaign() / "logs" / (name + ".log"); }
  /// Holds the output of the run for which a test was left out.
  fs::path testLog(const std::string &test) const { return log("test-" + digest(test)); }
  /// The path as messages give it, from the output folder's own name down.
  std::string shown(const fs::path &path) const {
    return path.lexically_relative(output.parent_path());
  }
  fs::path patch(const std::string &id) const { return output / "mutants" / id / "mutant.patch"; }
  fs::path testsPatch() const { return output / "tests.patch"; }
  fs::path lit() const { return output / "lit"; }

  /// Holds the build that all mutants share.
  fs::path sharedWorkspace() const { return output / "workspace" / "shared"; }
  /// Remembers the sites that break that build.
  fs::path leftOut() const { return output / "workspace" / "left-out.json"; }
  /// Holds one mutant at a time.
  fs::path singleWorkspace() const { return output / "workspace" / "single"; }
  /// Marks the tests that any process of this campaign has run again before their first kill.
  fs::path rechecked() const { return output / "workspace" / "rechecked"; }
  /// How to build and test. Options and commands may hold secrets, so they stay out of campaign/.
  fs::path commands() const { return output / "workspace" / "commands.json"; }
  /// A random text in each digest of such secrets, so that none can be guessed from a fingerprint.
  fs::path key() const { return output / ".key"; }
  fs::path compilerCache() const { return output / "workspace" / "ccache"; }
  /// Holds the probes that were built for the project's own toolkit.
  fs::path probeCache() const { return output / "workspace" / "probes"; }
  /// A link to those that the campaign uses. Without it, it uses guimut's own.
  fs::path probes() const { return probeCache() / "current"; }
  /// Grows by a byte whenever what a test left is undone.
  fs::path restorations() const { return output / "workspace" / "restorations"; }
  fs::path lock(const std::string &name) const { return output / "workspace" / "locks" / name; }

  std::string temporaryPrefix() const { return "guimut-" + digest(output.native()).substr(0, 8); }
  /// Whether the path is in the folder of one of this campaign's runs or displays.
  bool isTemporary(llvm::StringRef path) const { return path.contains("/" + temporaryPrefix()); }
};

} // namespace guimut
