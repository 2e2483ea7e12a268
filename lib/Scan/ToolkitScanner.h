// What a toolkit gives the scanner. The scanner knows widgets, items, windows and listeners in
// general, and how they flow through C++. A toolkit says which of its names are those things (its
// Vocabulary), how to find it on this machine and in a parsed file, and which matchers find the
// sites that only it has. It does so with one subclass in lib/Toolkits/NAME/Scan, which
// `NAME::scanner()` returns. That object has no state, and all the threads of a scan share it.
// ToolkitAssertions is the other half of a toolkit's interface, and needs no Clang.
#pragma once

#include "Model/Toolkit.h"
#include "Scan/ProjectFiles.h"
#include "Scan/SettingWords.h"
#include "Scan/Vocabulary.h"

namespace clang {
class ASTContext;
class CallExpr;
class CXXRecordDecl;
class FunctionDecl;
class Preprocessor;
class StringLiteral;
} // namespace clang

namespace guimut {

class Markup;
class MatchRules;
class Unit;
class WidgetSites;

/// XML that describes widgets. Either the build turns each file into a header, or the program loads
/// the files as it runs.
struct MarkupFormat {
  llvm::StringLiteral extension;
  /// Why a file that no parse came upon has no mutants.
  llvm::StringLiteral whyUnused;

  /// A source that includes this header may load any file of the format.
  llvm::StringLiteral loaderHeader = "";

  /// The name of the file that a header is generated from; empty if it is no such header.
  std::string (*fileOfHeader)(llvm::StringRef header) = nullptr;
  /// Generates that header, with the copy of the toolkit that the including source's flags find.
  llvm::Error (*generateHeader)(llvm::ArrayRef<std::string> flags, const fs::path &file,
                                const fs::path &header) = nullptr;
  /// What the generated header includes for this file, and what it includes for any.
  std::vector<IncludeLine> (*includesOf)(const Markup &file) = nullptr;
  llvm::StringLiteral impliedHeader = "";
};

/// How the toolkit's widgets come to be, where toolkits differ.
struct WidgetConventions {
  /// An item can be mutated before anything has placed it.
  bool itemsExistUnplaced = false;
  /// A widget that is constructed without arguments does not exist until a second call.
  bool createsInTwoSteps = false;
  /// A placing method that is given no widget makes the one that it returns.
  bool placingMethodsCreate = false;
  /// The runtime's hook does not compile for a class that is only declared.
  bool hookNeedsDefinedClass = false;
  /// The runtime can construct the toolkit's own classes, so those need no recipe.
  bool runtimeConstructsOwnClasses = false;
  /// A widget cannot be constructed without its parent.
  bool needsParent = false;
  /// An item's shortcut follows a tab in its label.
  bool hasShortcutsInLabels = false;
};

/// For messages about one version.
struct ToolkitPackage {
  /// "Qt 5".
  const char *title;
  /// Debian's development package, and the program that gives its flags.
  const char *name;
  const char *flagsProgram;
};

/// What a parsed file has of a toolkit.
struct ToolkitUse {
  Toolkit version;
  /// The class that listeners belong to. Its header tells which copy of the toolkit this is.
  const clang::CXXRecordDecl *rootClass;
  /// If not empty, the file is no part of the GUI, and its sites are skipped for this reason.
  llvm::StringRef whyNoGui = "";
};

class ToolkitScanner {
public:
  virtual ~ToolkitScanner() = default;

  virtual const Vocabulary &vocabulary() const = 0;
  virtual const SettingWords &settingWords() const = 0;
  virtual WidgetConventions conventions() const = 0;
  /// Null if it has none.
  virtual const MarkupFormat *markupFormat() const = 0;

  // For a project without a compile database.

  /// Whether an #include of that name shows that the project uses the toolkit.
  virtual bool ownsHeader(llvm::StringRef name, const ProjectFiles &project) const = 0;
  /// The version whose headers a folder of the search path holds.
  virtual std::optional<Toolkit> versionInFolder(const fs::path &folder) const = 0;
  /// The version that the text of the build files wants. If that is unsure, a second one follows,
  /// which is tried when the sources do not parse.
  virtual std::vector<Toolkit> likelyVersions(llvm::StringRef buildFiles) const = 0;
  virtual llvm::Expected<std::vector<std::string>>
  installedFlags(Toolkit version, llvm::StringRef buildFiles) const = 0;
  virtual ToolkitPackage packageOf(Toolkit version) const = 0;

  // For a parsed file. It has one toolkit: of those that it uses, the one whose folder sorts last.

  virtual std::optional<ToolkitUse> findUse(clang::ASTContext &ast,
                                            clang::Preprocessor &preprocessor) const = 0;
  /// Adds the matchers for listeners and markup, and for any way to create or show a widget that
  /// the vocabulary cannot express.
  virtual void addMatchers(MatchRules &rules, Unit &unit, WidgetSites &widgets) const = 0;
  /// Whether the function gives back, in another type, the listener that is its last argument.
  virtual bool convertsListener(const clang::FunctionDecl &function) const = 0;

  /// Whether objects of a plain widget's class can also be windows.
  virtual bool mayBeWindow(const clang::CXXRecordDecl &) const { return false; }
  /// Whether a widget of the first class may be an inner part of one of the second, so that a
  /// change to either shows in both.
  virtual bool mayBePartOf(const clang::CXXRecordDecl *, const clang::CXXRecordDecl *) const {
    return false;
  }
  /// The text that the call stands for, if it is how a macro of the toolkit spells a literal.
  virtual const clang::StringLiteral *literalBehind(const clang::CallExpr &, Unit &) const {
    return nullptr;
  }
};

#define GUIMUT_TOOLKIT(id, stored, folder, title)                                                  \
  namespace folder {                                                                               \
  const ToolkitScanner &scanner();                                                                 \
  }
#define GUIMUT_SCRIPT_TOOLKIT(id, stored, folder, title)
#include "AllToolkits.def"

/// One for each toolkit that is used from C++, in the order of their names.
llvm::ArrayRef<const ToolkitScanner *> toolkitScanners();

/// `version` is neither None nor scripted.
const ToolkitScanner &scannerOf(Toolkit version);

/// The version whose headers the flags find first, or None.
Toolkit toolkitOfFlags(llvm::ArrayRef<std::string> flags);

/// Null unless the file's extension is that of a toolkit's markup.
const MarkupFormat *markupFormatOf(llvm::StringRef file);

/// The name of the markup file that a header is generated from; empty for any other header.
std::string markupOfHeader(llvm::StringRef header);

} // namespace guimut
