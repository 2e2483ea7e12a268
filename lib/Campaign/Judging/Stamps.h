#pragma once

#include "Campaign/Building/Workspace.h"
#include "Campaign/Plan.h"

namespace guimut {

/// Works out the digests that tell whether a test has changed (see Test::stamp).
class Stamper {
public:
  Stamper(const CampaignPlan &plan, fs::path sources, const FileDigests &files);

  /// Stands for a test as its driver lists it, with the settings and guimut's own files.
  std::string definitionOf(const Test &listed);
  std::string stamp(const std::string &definition, llvm::ArrayRef<std::string> reads);
  std::string sourceStamp(const std::string &definition) const {
    return digest(definition + project);
  }

private:
  const std::string &digestOnce(const fs::path &path);

  fs::path sources;
  std::string common;
  std::string project;
  std::map<fs::path, std::string> digests;
};

} // namespace guimut
