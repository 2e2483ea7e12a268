#pragma once

#include "Model/Site.h"

#include <memory>
#include <optional>

namespace guimut {

struct Mutant {
  /// The acronym and the site's key, as in "REW-3f9a1c2e".
  std::string id;
  std::string acronym;
  std::string description;
  /// The folder under operators/ that holds the effect.
  std::string operatorFolder;
  /// Good tests pass on this mutant, so it counts towards robustness and not the score.
  bool tolerated = false;
  /// Set when the user exempted the mutant.
  std::optional<std::string> ignoreReason;
  std::shared_ptr<const Site> site;
};

/// A site, or one operator at a site, that gets no mutant.
struct SkippedSite {
  Location location;
  std::string reason;
  /// Empty when no operator takes the site.
  std::string acronym;

  auto operator<=>(const SkippedSite &) const = default;
};

/// All that a scan yields, in the order of the source.
struct Catalogue {
  std::vector<Mutant> mutants;
  std::vector<SkippedSite> skipped;
};

} // namespace guimut
