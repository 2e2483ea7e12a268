#pragma once

#include "Project/Project.h"

namespace guimut {

struct Diagnosis {
  enum Level { Fine, Advice, Missing };

  Level level;
  std::string subject;
  std::string text;
};

/// Checks what a campaign needs, without building anything or writing to the project.
std::vector<Diagnosis> diagnoseCampaign(const Project &project);

} // namespace guimut
