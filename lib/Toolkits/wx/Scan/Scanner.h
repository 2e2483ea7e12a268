// How the scanner reads wxWidgets code. Vocabulary.cpp has its names, Installation.cpp finds it on
// this machine, and Scanner.cpp has the matchers.
#pragma once

#include "Scan/ToolkitScanner.h"

namespace guimut::wx {

class Scanner final : public ToolkitScanner {
public:
  const Vocabulary &vocabulary() const override;
  const SettingWords &settingWords() const override;
  WidgetConventions conventions() const override;
  const MarkupFormat *markupFormat() const override;

  bool ownsHeader(llvm::StringRef name, const ProjectFiles &project) const override;
  std::optional<Toolkit> versionInFolder(const fs::path &folder) const override;
  std::vector<Toolkit> likelyVersions(llvm::StringRef buildFiles) const override;
  llvm::Expected<std::vector<std::string>>
  installedFlags(Toolkit version, llvm::StringRef buildFiles) const override;
  ToolkitPackage packageOf(Toolkit version) const override;

  std::optional<ToolkitUse> findUse(clang::ASTContext &ast,
                                    clang::Preprocessor &preprocessor) const override;
  void addMatchers(MatchRules &rules, Unit &unit, WidgetSites &widgets) const override;
  bool convertsListener(const clang::FunctionDecl &function) const override;
};

} // namespace guimut::wx
