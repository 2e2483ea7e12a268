// A program holds the path that it was built at, and a hook for each chosen site. So its bytes
// change with the project's place and with the choice of mutants, while its tests do not. These
// digests stand for what the program is made from, and stay the same through both.
#pragma once

#include "Workspace/Places.h"

namespace guimut {

class SourceDigester {
public:
  /// The workspace has been built from `files`.
  SourceDigester(const OutputLayout &layout, const Settings &settings, const Workspace &workspace,
                 const FileDigests &files, const Places &places, InputDigester &digester);

  /// Takes the text of one of the project's sources.
  void noteSource(llvm::StringRef text);

  /// For a test with these inputs. The first digest takes in all the project's sources. If the
  /// build tells what each program is made from, a second leaves out those of other programs.
  std::vector<std::string> digestsOf(const Inputs &inputs);

private:
  /// Inputs in a spelling that holds anywhere.
  struct PortableInputs {
    /// From the root.
    Inputs inProject;
    Inputs outside;
    bool hasRepository = false;
  };

  PortableInputs makePortable(const Inputs &inputs);
  std::string ofProjectPath(const std::string &path, bool isRead) const;
  std::string ofRepository() const;
  std::string ofInputs(const PortableInputs &inputs, const Inputs &outside,
                       const std::set<std::string> &named);
  Inputs placeHere(const Inputs &portable) const;
  PortableInputs inputsOfBuild();
  std::string ofBuild(const PortableInputs &inputs);
  std::string stampOfBuild();
  const std::string &ofSourcesFor(const std::optional<std::set<fs::path>> &used);

  const OutputLayout &layout;
  const Workspace &workspace;
  const Places &places;
  InputDigester &digester;
  /// Without guimut's own files, and without what a build of the user's has left among them.
  FileDigests files;
  std::string configuration, buildStamp;
  /// The real paths for each portable one that was made here.
  std::map<std::string, std::set<std::string>> realPaths;
  std::optional<BuildGraph> graph;
  /// The names of translation units that a source includes.
  std::set<std::string> includedUnits;
  std::map<std::optional<std::set<fs::path>>, std::string> sourcesByPrograms;
};

} // namespace guimut
