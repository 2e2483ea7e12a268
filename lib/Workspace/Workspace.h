// The workspace is a copy of the user's project, in which guimut builds and runs the tests. This
// part owns that copy and its build, and knows no particular test and no verdict.
//
// It promises that the user's sources and build folder are only read, and that the copy can always
// be put back as its last build left it. It is kept between campaigns, and only files whose bytes
// changed are written, so builds stay incremental whatever the user's file times say. The price is
// disk space: a snapshot holds a second copy of every file but the objects.
#pragma once

#include "Emit/Emit.h"
#include "Model/Work.h"
#include "Support/OutputLayout.h"
#include "Workspace/BuildGraph.h"
#include "Workspace/BuildSystems/BuildSystem.h"
#include "Workspace/Digests.h"
#include "Workspace/Inputs.h"
#include "Workspace/Recipe.h"
#include "Workspace/Snapshot.h"

namespace guimut {

/// Each change ends with a snapshot, to which it returns after a test or an accident.
class Workspace {
public:
  Workspace(OutputLayout layout, fs::path folder, BuildRecipe recipe, unsigned jobs);

  /// Another workspace of the same project.
  Workspace inFolder(fs::path other) const { return {layout, std::move(other), how, jobs}; }

  /// Who is told how far its copying and building are.
  void reportTo(Observer &chosen) { observer = &chosen; }

  const fs::path &folder() const { return top; }
  /// The copy of the root, under the root's own name.
  fs::path sources() const;
  /// Empty if a command of the user's builds.
  fs::path buildFolder() const;
  const BuildRecipe &recipe() const { return how; }
  const Snapshot &snapshot() const { return saved; }

  /// Takes it as another process left it, to run tests in.
  llvm::Error attach();
  /// Undoes whatever happened since the last snapshot. If that cannot be done, the workspace is
  /// removed, and the result is false.
  bool recover();
  void discard();

  /// Brings the copy up to date, apart from the files that an overlay has replaced. The files come
  /// from `model` or else from the project, and `files` gets the digests of what was really copied.
  llvm::Error sync(FileDigests &files, const Workspace *model = nullptr);
  /// Where a file of the project is as it was copied, whatever overlay is in place.
  fs::path unmutated(const std::string &file) const;
  /// Puts this overlay in place of the last.
  llvm::Error place(const Overlay &overlay);

  /// Adds these versions of test files to the overlay, in place of those that it was last given.
  llvm::Error amend(const Overlay &tests);
  /// Whether its tests are not the project's, and so must judge no mutant.
  bool isAmended() const { return manifest.amended.has_value(); }
  const FileDigests &copiedFiles() const { return manifest.copied; }

  llvm::Error configure();
  /// Configures, and reads what the build would do. Only Ninja's files tell.
  llvm::Expected<std::optional<BuildGraph>> graph();
  /// Makes these targets of the graph, or with none all that the recipe names. A build that fails
  /// is an Ending; an error is trouble on guimut's side.
  llvm::Expected<Ending> build(llvm::ArrayRef<std::string> targets = {});

  /// Runs a command that is to change nothing, in the sandbox of a build.
  llvm::Expected<Ending> inspect(std::vector<std::string> arguments, const fs::path &folder) const;

  /// What the build has read, apart from the project's sources and the system's files.
  const Inputs &buildInputs() const { return manifest.inputs; }

  /// Whether the build made the file, rather than finding it among the project's.
  bool hasBuilt(const fs::path &path) const;

  /// The sandbox of a test, or of a build, with what they need in `environment`.
  SandboxOptions confine(Environment &environment, bool forBuild = false) const;

  struct Manifest {
    FileDigests copied;
    std::vector<std::string> overlaid;
    /// Those of them that `amend` has added.
    std::optional<std::vector<std::string>> amended;
    /// Stands for the place and the recipe that the copy was made for.
    std::string configuration;
    /// Stands for the files that it was last configured with. Empty if that must be done again.
    std::string configured;
    /// What the build has read that it may not know to depend on, and the digest of that.
    Inputs inputs;
    std::string inputDigest;
    /// The digest of what it has read of git's, which the other leaves out, and whether it read any
    /// of that after configuring.
    std::optional<std::string> gitDigest;
    std::optional<bool> buildReadsGit;
    std::vector<std::string> gitObjects;
    /// The root of the project that was copied last.
    std::optional<std::string> root;
  };

private:
  void readManifest();
  llvm::Error commit();
  llvm::Error copyFile(const std::string &file, FileDigests &files, const Workspace *model);
  void removeFile(const std::string &file);
  void touchForHandwrittenBuild(bool allSources) const;
  void removeProducts(const fs::path &folder);
  std::string digestInputs() const;
  std::string digestGitInputs() const;
  void noteInputs(const Uses &uses);
  fs::path compilerCache() const;
  llvm::Expected<Ending> runConfined(std::vector<std::string> arguments, const fs::path &folder,
                                     const Environment &display, Uses &uses,
                                     Work *work = nullptr) const;
  /// `doing` names the work.
  llvm::Expected<Ending> runTool(const char *doing, std::vector<std::string> arguments,
                                 const Environment &display);
  BuildPlace placeFor(const char *doing, const Environment &display = {});
  /// A build may start a test program to list its cases, and a GUI program needs a display for
  /// that.
  llvm::Expected<Ending>
  withDisplay(llvm::function_ref<llvm::Expected<Ending>(const Environment &)> action) const;

  OutputLayout layout;
  fs::path top;
  BuildRecipe how;
  unsigned jobs;
  Snapshot saved;
  Manifest manifest;
  Observer *observer = nullptr;
  /// The build files are known to fit the copy as it is.
  bool isRegenerated = false;
};

} // namespace guimut
