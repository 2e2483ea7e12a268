#include "Workspace/OwnBuild.h"

#include "Support/Error.h"

namespace guimut {

static llvm::Expected<Ending> buildWith(Workspace &workspace, const Overlay &overlay) {
  if (llvm::Error failure = workspace.place(overlay))
    return failure;
  llvm::Expected<Ending> ending = workspace.build();
  if (ending)
    ending->output = maskSecrets(ending->output, workspace.recipe().secrets);
  return ending;
}

llvm::Expected<std::optional<BuildProblem>>
buildAlone(Workspace &workspace, const OutputLayout &layout, const Mutant &mutant) {
  if (!workspace.recover())
    return makeError("the workspace in " + workspace.folder().string() +
                     " is damaged; run again, and guimut makes it anew");
  llvm::Expected<Overlay> overlay = emitMutant(layout.originals(), mutant);
  if (!overlay)
    return overlay.takeError();
  llvm::Expected<Ending> build = buildWith(workspace, *overlay);
  if (!build)
    return build.takeError();
  if (build->succeeded())
    return std::nullopt;
  // Only if the original builds here, and the mutant then fails again, is the mutant to blame.
  llvm::Expected<Ending> original = buildWith(workspace, {});
  if (!original)
    return original.takeError();
  if (!original->succeeded())
    return makeError("the project does not build in " + workspace.sources().string() + ":\n" +
                     summariseBuildFailure(original->output, workspace.sources()));
  if (llvm::Error failure = buildWith(workspace, *overlay).moveInto(*build))
    return failure;
  if (build->succeeded())
    return std::nullopt;
  if (findRuntimeFault(build->output) == RuntimeFault::Anywhere ||
      runtimeDoesNotLink(build->output))
    return runtimeDoesNotBuild(build->output, workspace.sources());
  const std::string summary = summariseBuildFailure(build->output, workspace.sources());
  return BuildProblem{llvm::StringRef(summary).split('\n').first.trim().str(), build->output};
}

} // namespace guimut
