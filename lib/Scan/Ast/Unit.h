#pragma once

#include "Scan/Ast/FileOutlines.h"
#include "Scan/Ast/Frontend.h"
#include "Scan/Markup.h"

#include "clang/AST/ASTContext.h"
#include "clang/Lex/Token.h"

namespace clang {
class Preprocessor;
}

namespace guimut {

class ListenerPairs;
class ToolkitScanner;

/// One translation unit, as seen from the project: its files, its text and its toolkit.
class Unit {
public:
  Unit(clang::ASTContext &ast, const ParseScope &scope, ParseResult &result)
      : ast(ast), sources(ast.getSourceManager()), scope(scope), result(result), outlines(sources) {
  }

  /// False if the unit uses no toolkit.
  bool findToolkit(clang::Preprocessor &preprocessor);

  /// "::guimut::NAME::Hook($MUTANT)" for "Hook", in the runtime of the unit's toolkit.
  std::string runtime(llvm::StringRef name) const;

  /// The project's name for the file where the location is expanded, or null.
  const std::string *projectFile(clang::SourceLocation location);

  /// The bytes of a range, unless a macro's definition supplies some of them.
  clang::CharSourceRange written(clang::SourceRange range) const;

  /// Where a user would look for the range.
  Location locate(clang::SourceRange range);

  /// As written, directives included.
  std::vector<clang::Token> tokens(clang::SourceRange range) const;
  /// The range's tokens on one line, without comments; `spaced` as written, or else all apart.
  std::string text(clang::SourceRange range, bool spaced = true) const;

  /// The same, cut short for a message.
  std::string label(clang::SourceRange range) const;

  /// A form or resource, or null once the reason is among the errors.
  const Markup *markup(const std::string &file);

  clang::ASTContext &ast;
  const clang::SourceManager &sources;
  const ParseScope &scope;
  ParseResult &result;
  FileOutlines outlines;
  /// None and null in a unit without a toolkit, whose only sites are expressions.
  Toolkit toolkit = Toolkit::None;
  const ToolkitScanner *scanner = nullptr;
  /// As ToolkitUse has it.
  llvm::StringRef whyNoGui;
  /// While its sites are matched.
  ListenerPairs *pairs = nullptr;

private:
  std::map<clang::FileID, std::optional<std::string>> names;
  std::map<std::string, std::unique_ptr<Markup>> markups;
};

} // namespace guimut
