// Builds ask git for their version, and tests tidy up with it. Left alone, git would walk up from
// the copy into the user's repository. So the copy gets repositories of its own, with the user's
// branches, tags and index. They read the user's objects, and have no hook and nowhere to push.
#pragma once

#include "Platform/Process.h"
#include "Workspace/Digests.h"

namespace guimut {

/// The top of the work tree that tracks files of the project, or else the project's root.
fs::path findWorkTree(const fs::path &root);

/// Keeps git from following variables, as a hook has them, to the user's repository.
Environment withoutGitVariables();

/// Gives `copy` a repository like the one that `original` is in, and does the same for the
/// submodules among `files`, which are relative to `root`. Gives the folders of objects they read.
llvm::Expected<std::vector<std::string>> mirrorRepositories(const fs::path &original,
                                                            const fs::path &copy,
                                                            const fs::path &root,
                                                            const FileDigests &files);

} // namespace guimut
