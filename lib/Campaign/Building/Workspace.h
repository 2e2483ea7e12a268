#pragma once

#include "Campaign/Building/Recipe.h"
#include "Emit/Emit.h"
#include "Process/Process.h"

namespace guimut {

/// The digest of each of the project's files, by its path relative to the root.
using FileDigests = std::map<std::string, std::string>;

llvm::Expected<FileDigests> digestProject(const fs::path &root, const fs::path &output);

/// A copy of the project in which guimut builds. It is kept between campaigns, and only files whose
/// bytes changed are written, so builds stay incremental whatever the user's file times say.
class Workspace {
public:
  Workspace(fs::path folder, fs::path root, BuildRecipe recipe, unsigned jobs);

  /// The copy of the root, under the root's own name.
  fs::path sources() const { return folder / root.filename(); }
  /// CMake's build folder, or empty.
  fs::path buildFolder() const;

  /// Brings the copy up to date, apart from the files that an overlay has replaced.
  llvm::Error sync(const FileDigests &files);
  /// Puts this overlay in place of the last, whose files come back from `originals` or the root.
  llvm::Error place(const Overlay &overlay, const fs::path &originals);

  llvm::Error configure();
  /// A build that fails is an Ending; an error is trouble on guimut's side.
  llvm::Expected<Ending> build();

  struct Manifest {
    FileDigests copied;
    std::vector<std::string> overlaid;
    /// Stands for the place and the recipe that the copy was made for.
    std::string configuration;
  };

private:
  Manifest readManifest() const;
  llvm::Error writeManifest(const Manifest &manifest) const;
  void touchForHandwrittenBuild(const Manifest &manifest, bool allSources) const;
  llvm::Expected<Ending> runTool(std::vector<std::string> arguments) const;

  fs::path folder;
  fs::path root;
  BuildRecipe recipe;
  unsigned jobs;
};

/// The lines of a failed build's output that say why, with the project's own paths.
std::string summariseBuildFailure(llvm::StringRef output, const fs::path &sources);

} // namespace guimut
