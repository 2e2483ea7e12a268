// Has the copy's build make the headers that a scan needs, and nothing else. A whole build would be
// wasted, since the schemata change its sources afterwards. Only Ninja can be asked for this.
#pragma once

#include "Project/Project.h"
#include "Workspace/Workspace.h"

namespace guimut {

class GeneratedHeaders {
public:
  GeneratedHeaders(const Project &project, Workspace &workspace, const FileDigests &files)
      : project(project), workspace(workspace), files(files) {}

  /// The scan has stand-ins for the headers of forms. They mostly do, but lack what a project adds
  /// to its own. `Cheap` are the forms for whose headers the build would compile nothing.
  enum class Forms { Cheap, All };

  /// The names of the headers that the sources to scan include, and that the build of the compile
  /// database generates. None as long as the user's build has them all up to date.
  std::set<std::string> foresee(Forms forms) const;

  /// Brings the copy's headers of these names up to date. Gives whether any was not yet asked for.
  llvm::Expected<bool> generate(const std::set<std::string> &names);
  /// Those that are known to be up to date.
  const std::set<fs::path> &generated() const { return made; }

private:
  std::set<std::string> includedOf(std::set<std::string> names) const;

  const Project &project;
  Workspace &workspace;
  const FileDigests &files;
  std::set<fs::path> asked, made;
};

} // namespace guimut
