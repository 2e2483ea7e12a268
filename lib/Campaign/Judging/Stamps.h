#pragma once

#include "Campaign/Building/Workspace.h"
#include "Campaign/Plan.h"

namespace guimut {

/// Gives the output folder its key (Layout::key), unless it has one.
llvm::Error makeKey(const Layout &layout);

/// Works out the digests that tell whether a test has changed (see Test::stamp).
class Stamper {
public:
  Stamper(const Layout &layout, const CampaignPlan &plan, const Workspace &workspace,
          const FileDigests &files);

  /// Stands for a test as its driver lists it, with the settings and guimut's own files.
  std::string definitionOf(const Test &listed);
  std::string stamp(const std::string &definition, const Inputs &inputs);
  /// Takes the project's files and the build's inputs in place of the workspace's files.
  std::string sourceStamp(const std::string &definition, const Inputs &inputs);

private:
  const Workspace &workspace;
  std::string common;
  std::string project;
  /// The variables that the sources name, which a program may read without getenv.
  std::set<std::string> variables;
  InputDigester digester;
};

} // namespace guimut
