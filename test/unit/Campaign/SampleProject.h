#pragma once

#include "Platform/Process.h"
#include "Platform/TemporaryFolder.h"
#include "Support/Text.h"

#include <gmock/gmock.h>

namespace guimut {

/// A project's root in a temporary folder, which also has room for what lies beside it.
class SampleProject : public testing::Test {
protected:
  SampleProject() { fs::create_directory(root); }

  /// An @ in the text stands for the root.
  void write(const std::string &file, llvm::StringRef text) const {
    cantFail(writeFile(root / file, replaced(text, "@", root.native())));
  }

  /// Runs a script in the root, and gives what it prints.
  std::string run(const std::string &script) const {
    const Ending ending = cantFail(runProcess({.arguments = shellCommand("set -e\n" + script),
                                               .folder = root,
                                               .environment = {{"GIT_CONFIG_GLOBAL", "/dev/null"},
                                                               {"GIT_AUTHOR_NAME", "test"},
                                                               {"GIT_COMMITTER_NAME", "test"},
                                                               {"EMAIL", "test@localhost"}}}));
    EXPECT_TRUE(ending.succeeded()) << script << "\n" << ending.output;
    return ending.output;
  }

  const TemporaryFolder around = cantFail(TemporaryFolder::make("guimut-test"));
  const fs::path root = realPath(around.path()) / "app";
};

} // namespace guimut
