#pragma once

#include "Model/Suggestion.h"
#include "Store/Plan.h"

namespace guimut {

/// What `strengthen` has found.
struct SavedSuggestions {
  /// They hold for as long as the campaign's sources do.
  Suggestions suggestions;

  // The rest is of the last patch, and outlives the campaign.

  std::vector<std::string> patchedFiles;
  /// A digest of the project's sources with the patch in them.
  std::string patchedSources;
  /// The mutants that it was made for, and why each is left, unless it is killed.
  std::map<std::string, std::string> tried;
};

SavedSuggestions loadSuggestions(const OutputLayout &layout, const CampaignPlan &plan);
llvm::Error saveSuggestions(const OutputLayout &layout, const CampaignPlan &plan,
                            const SavedSuggestions &saved);

} // namespace guimut
