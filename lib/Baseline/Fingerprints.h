#pragma once

#include "Suite/Test.h"
#include "Workspace/Workspace.h"

namespace guimut {

/// Gives the output folder its key (OutputLayout::key), unless it has one.
llvm::Error makeKey(const OutputLayout &layout);

/// Works out the digests that tell whether a test has changed (see Test::fingerprint).
class Fingerprinter {
public:
  Fingerprinter(const OutputLayout &layout, const Settings &settings, const Workspace &workspace,
                const FileDigests &files);

  /// Stands for a test as its runner lists it, with the settings and guimut's own files.
  std::string definitionOf(const Test &listed);
  std::string fingerprint(const std::string &definition, const Inputs &inputs);
  /// Takes the project's files and the build's inputs in place of the workspace's files.
  std::string sourceFingerprint(const std::string &definition, const Inputs &inputs);

private:
  const Workspace &workspace;
  std::string common;
  std::string project;
  /// The variables that the sources name, which a program may read without getenv.
  std::set<std::string> variables;
  InputDigester digester;
};

} // namespace guimut
