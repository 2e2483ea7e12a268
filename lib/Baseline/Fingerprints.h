#pragma once

#include "Baseline/SourceDigests.h"
#include "Suite/Test.h"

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
  /// Gives a program both its fingerprints. `earlier` are the last campaign's tests.
  void stamp(Test &program, const std::string &definition, llvm::ArrayRef<Test> earlier);

private:
  const Workspace &workspace;
  Places places;
  std::string common;
  /// The variables that the sources name, which a program may read without getenv.
  std::set<std::string> variables;
  InputDigester digester;
  SourceDigester sources;
};

} // namespace guimut
