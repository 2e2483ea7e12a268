#pragma once

#include "Scan/Ast/Unit.h"

#include "clang/AST/ASTTypeTraits.h"

namespace guimut {

/// Gathers one site's description and edits. An edit that cannot be made turns the site into a
/// skipped one, so callers need not check.
class SiteBuilder {
public:
  /// `node` is the code that the edits touch, and by default where the site is reported.
  SiteBuilder(Unit &unit, const clang::DynTypedNode &node, std::string kind, unsigned roles);
  SiteBuilder(Unit &unit, const clang::Stmt &node, std::string kind, unsigned roles)
      : SiteBuilder(unit, clang::DynTypedNode::create(node), std::move(kind), roles) {}

  void reportAt(clang::SourceRange range);
  void reportAt(const Markup &markup, pugi::xml_node element, std::string owner,
                const std::string &identity);

  void describeWidget(std::string name, const clang::CXXRecordDecl *type);
  void describeListener(std::string sender, std::string event, std::string listener);
  void describeExpression(std::string text, std::string operation);

  void wrap(clang::SourceRange range, std::string prefix, std::string suffix);
  /// The same, inside whatever else wraps the range.
  void wrapClosely(clang::SourceRange range, std::string prefix, std::string suffix);
  void replace(clang::SourceRange range, std::string text);
  void insertAfter(clang::SourceLocation token, std::string text);

  /// Code for a pointer to the object of a member, to be evaluated beside the program's own.
  std::string objectOnceMore(const clang::MemberExpr &member);

  /// The first reason stands.
  void skip(llvm::StringRef reason);

  /// Adds the site to the unit's result, if its file is one of those wanted.
  void finish();

  FoundSite found;

private:
  Edit *addEdit(clang::SourceRange range);

  Unit &unit;
  bool belongsToToolkit = false;
};

/// The one node above, or an empty node at the top.
clang::DynTypedNode parentOf(const clang::DynTypedNode &node, clang::ASTContext &ast);
/// The same, past the nodes that only end the life of temporaries.
clang::DynTypedNode aboveCleanUps(const clang::Expr &code, clang::ASTContext &ast);

/// The names from the outermost namespace down, without template arguments, unnamed scopes or a
/// toolkit's namespace.
std::string scopedName(const clang::Decl &declaration);

} // namespace guimut
