#pragma once

#include "Scan/Ast/Frontend.h"

#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Lex/Preprocessor.h"

namespace guimut {

struct Preamble {
  fs::path header;
  llvm::SmallVector<char, 0> bytes;
  std::set<std::string> inputs;
  /// Every identifier that the headers mention.
  llvm::StringSet<> names;

  /// The disk with the precompiled header on it.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
  layOver(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> disk) const;
  static void load(clang::CompilerInvocation &invocation);

  /// Sets `fits` once the file includes the header itself, unless something before that would have
  /// given the header another meaning, or has asked whether it was included.
  void watch(clang::Preprocessor &preprocessor, bool &fits) const;
};

} // namespace guimut
