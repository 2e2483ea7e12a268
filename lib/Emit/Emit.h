// Turns mutants into source text. The scan has already decided where each site's edits go, so this
// fills in the mutant, applies the edits and adds the runtime's headers. The result is an overlay:
// the changed and added files, in memory. It holds one mutant, or all of them as schemata. Every
// line keeps its number and every other byte stays. Nothing here parses C++ or changes the project.
#pragma once

#include "Model/Mutant.h"
#include "Support/Files.h"

#include "llvm/ADT/ArrayRef.h"

#include <map>

namespace guimut {

/// The bytes of changed and added files, by their paths relative to the project root.
using Overlay = std::map<std::string, std::string>;

/// The folder that an overlay adds to the project, for the runtime's headers.
inline constexpr const char *runtimeFolderName = "guimut-runtime";

/// The files of one mutant, which is always switched on.
llvm::Expected<Overlay> emitMutant(const fs::path &root, const Mutant &mutant);

enum class EffectLinkage {
  /// A switched-on mutant loads guimut's own library of effects from the folder that
  /// GUIMUT_EFFECTS names. Far quicker to build, but only for the toolkit that guimut was built
  /// with.
  Loaded,
  /// The effects are compiled into every file that has a site.
  Inline,
};

/// The files that hold all the mutants at once, for GUIMUT_MUTANT to choose from.
llvm::Expected<Overlay> emitSchemata(const fs::path &root, llvm::ArrayRef<Mutant> mutants,
                                     EffectLinkage linkage);

/// A patch that `git apply` and `patch -p1` take at the project root.
llvm::Expected<std::string> formatPatch(const fs::path &root, const Overlay &overlay);
llvm::Expected<std::string> formatPatch(const fs::path &root, const Mutant &mutant);

/// The folder of guimut's libraries, as a script's import may have it between quotes.
std::string libraryUrl();

struct InsertedLines {
  /// The start of a line.
  unsigned offset;
  std::string text;
};

/// One file's part of such a patch. The insertions are in order.
std::string formatInsertions(const std::string &file, llvm::StringRef original,
                             llvm::ArrayRef<InsertedLines> insertions);

llvm::Error writeOverlay(const Overlay &overlay, const fs::path &folder);

} // namespace guimut
