#pragma once

#include "Scan/Ast/SiteBuilder.h"
#include "Scan/Ast/WidgetFlow.h"

#include "clang/AST/ExprCXX.h"

namespace guimut {

/// The creations and placements of a unit. What a creation stands for depends on what becomes of
/// its widget, so those wait for finish().
class WidgetSites {
public:
  explicit WidgetSites(Unit &unit) : unit(unit) {}

  void addNew(const clang::CXXNewExpr &creation);
  /// std::make_unique and its kin.
  void addMaker(const clang::CallExpr &creation);
  void addVariable(const clang::VarDecl &variable);
  void addMembers(const clang::CXXConstructorDecl &constructor);
  /// The second call, where a widget is created in two steps.
  void addCreate(const clang::CXXMemberCallExpr &call);

  /// Does nothing unless the vocabulary says that the call places something.
  void addPlacement(const clang::CallExpr &call);
  /// A call of show() or the like.
  void addShowing(const clang::CXXMemberCallExpr &call);

  void finish();

  /// After the first variable or member that takes its widget; else after its code, or empty.
  std::string nameOf(WidgetFlow::Node creation, bool mayBeCode = true) const;

  WidgetFlow flow;

private:
  struct Creation {
    SiteBuilder builder;
    const clang::CXXRecordDecl *type;
    llvm::SmallVector<WidgetFlow::Node> nodes;
    bool hasParent;
    /// Makes the edits, given the hook.
    std::function<void(SiteBuilder &, const std::string &)> edit;
  };

  Creation *addCreation(const clang::DynTypedNode &node, const clang::CXXRecordDecl *type,
                        llvm::ArrayRef<const clang::Expr *> arguments);
  void addMade(const clang::Expr &creation, const clang::CXXRecordDecl *type,
               llvm::ArrayRef<const clang::Expr *> arguments);
  void finishCreation(Creation &creation);
  void notePlaced(const clang::Expr &widget);
  /// `ordinal` tells apart the widgets of one call.
  void place(const clang::CallExpr &call, const clang::Expr &widget, size_t ordinal,
             unsigned roles);
  void placeList(const clang::CallExpr &call, const clang::Expr &list);
  void placeHeld(const clang::CallExpr &call, const clang::Expr &item);

  Unit &unit;
  std::vector<Creation> creations;
  llvm::DenseSet<WidgetFlow::Node> placed;
  llvm::DenseSet<WidgetFlow::Node> shown;
};

// Each gives the hook an object that no expression yields.
void hookAfterDeclaration(SiteBuilder &builder, const clang::VarDecl &variable,
                          const std::string &hook, Unit &unit);
/// The member, or with none the object itself.
void hookInConstructor(SiteBuilder &builder, const clang::CXXConstructorDecl &constructor,
                       const clang::FieldDecl *member, const std::string &hook);
/// The object on which the call is made.
void hookBeforeCall(SiteBuilder &builder, const clang::CXXMemberCallExpr &call,
                    const std::string &hook);

/// Whether the node is part of a template's instance, whose types another instance may not share.
bool isInInstance(const clang::DynTypedNode &node, clang::ASTContext &ast);

} // namespace guimut
