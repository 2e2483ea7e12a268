#pragma once

#include "Scan/CompileDatabase.h"
#include "Scan/ProjectFiles.h"

#include "llvm/Support/VirtualFileSystem.h"

#include <mutex>

namespace guimut {

/// Makes what a toolkit's code generators would have made, when a parse asks for it and the build
/// has not.
class GeneratedFiles {
public:
  /// `upToDate` are those that the build of the copy is known to have made of the present sources.
  GeneratedFiles(const ProjectFiles &project, std::set<fs::path> upToDate);
  GeneratedFiles(const GeneratedFiles &) = delete;
  ~GeneratedFiles();

  /// The folder to search last for headers. It exists only in the file systems made here.
  static constexpr const char *searchFolder = "/guimut-generated";

  /// What one parse made use of.
  struct Use {
    std::vector<std::string> forms;
    std::string problems;
  };

  /// A view of the disk with a working folder of its own. `use` must outlive it.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> fileSystem(const ParseCommand &command, Use &use);

private:
  class View;
  std::string resolve(const std::string &path, const ParseCommand &command, Use &use);

  const ProjectFiles &project;
  const std::set<fs::path> upToDate;
  llvm::SmallString<128> folder;
  std::mutex mutex;
};

} // namespace guimut
