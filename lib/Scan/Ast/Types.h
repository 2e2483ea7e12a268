#pragma once

#include "Scan/Ast/Unit.h"
#include "Scan/Vocabulary.h"

#include "clang/AST/DeclCXX.h"
#include "clang/AST/Expr.h"

namespace guimut {

/// The defined class that a type is, points to or refers to.
const clang::CXXRecordDecl *classOf(clang::QualType type);

/// The class behind an expression as written: through a pointer, a smart pointer or neither.
const clang::CXXRecordDecl *classBehind(const clang::Expr &expression);

/// Whether this is the namespace of a toolkit's classes, which may be the global one.
bool isToolkitNamespace(const clang::DeclContext &scope);

/// The name, if it is declared in a toolkit's namespace. Empty for a namesake anywhere else.
llvm::StringRef nameInToolkit(const clang::NamedDecl *declaration);

/// `bases` is a list of a toolkit's classes.
bool derivesFrom(const clang::CXXRecordDecl *type, llvm::StringRef bases);
bool derivesFrom(const clang::CXXRecordDecl *type, NameList Vocabulary::*bases);

/// The definition of a toolkit's class, or null. The namespace is the global one unless named.
const clang::CXXRecordDecl *findToolkitClass(clang::ASTContext &ast, llvm::StringRef name,
                                             llvm::StringRef inNamespace = "");

/// Also for a class that is only declared, if a vocabulary names it.
ClassKind kindOfClass(const clang::CXXRecordDecl *type);

/// That of the class which a plain pointer points to.
ClassKind kindOfPointee(clang::QualType type);

/// Whether the parameter is a pointer to a widget or item, and not the parent of another.
bool takesWidget(const clang::ParmVarDecl &parameter);

bool isToolkitClass(const clang::CXXRecordDecl &type, Unit &unit);

/// The class itself or its nearest base that is one of the toolkit's widgets or items.
const clang::CXXRecordDecl *toolkitBase(const clang::CXXRecordDecl &type, Unit &unit);

} // namespace guimut
