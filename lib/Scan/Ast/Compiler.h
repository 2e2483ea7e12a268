#pragma once

#include "Scan/CompileDatabase.h"

#include "clang/Frontend/FrontendAction.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace guimut {

/// Runs Clang on the command, with function bodies skipped where the action's consumer agrees.
/// Gives the errors, if any.
std::string runClang(const ParseCommand &command,
                     llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files,
                     clang::FrontendAction &action,
                     llvm::function_ref<void(clang::CompilerInvocation &)> adjust);

void addFilesRead(const clang::SourceManager &sources, std::set<std::string> &files);

} // namespace guimut
