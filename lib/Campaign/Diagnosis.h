#pragma once

#include "Campaign/Campaign.h"

namespace guimut {

struct Diagnosis {
  enum Level { Fine, Advice, Missing };

  Level level;
  std::string subject;
  std::string text;
};

/// Checks what a campaign needs, without building anything or writing to the project.
std::vector<Diagnosis> diagnoseCampaign(const CampaignRequest &request,
                                        const std::optional<fs::path> &database);

} // namespace guimut
