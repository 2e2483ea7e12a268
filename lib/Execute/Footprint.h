#pragma once

#include "Platform/Relaying.h"

namespace guimut {

/// What a run would do to the machine if it had no sandbox, in words that are the same for each
/// run: "~/notes.txt", "/usr/bin/gpg", "the network". Temporary files and caches are left out.
struct Footprint {
  /// What it writes, deletes, starts or connects to.
  std::set<std::string> touched;
  /// Documents and programs that it looks for, and may well touch on a machine that has them.
  std::set<std::string> sought;

  void add(const Footprint &more);
};

/// `folder` is the run's own, with its home in it. The project and its build are in `workspace`.
Footprint footprintOf(const Uses &uses, const fs::path &folder, const fs::path &workspace);

} // namespace guimut
