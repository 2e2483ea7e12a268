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

bool derivesFrom(const clang::CXXRecordDecl *type, llvm::StringRef base);
bool derivesFrom(const clang::CXXRecordDecl *type, NameList Vocabulary::*bases);

/// The definition of a class of the global namespace, or null.
const clang::CXXRecordDecl *findGlobalClass(clang::ASTContext &ast, llvm::StringRef name);

ClassKind kindOfClass(const clang::CXXRecordDecl *type);

bool isToolkitClass(const clang::CXXRecordDecl &type, Unit &unit);

/// The class itself or its nearest base that is one of the toolkit's widgets or items.
const clang::CXXRecordDecl *toolkitBase(const clang::CXXRecordDecl &type, Unit &unit);

} // namespace guimut
