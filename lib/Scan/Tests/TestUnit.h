#pragma once

#include "Scan/ProjectFiles.h"
#include "Scan/Tests/TestCode.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"

namespace guimut {

/// One parse of a test, or of a header of the program.
struct TestUnit {
  clang::ASTContext &ast;
  const ProjectFiles &project;
  const Untested &untested;
  const clang::SourceManager &sources = ast.getSourceManager();
  std::map<clang::FileID, std::optional<std::string>> names = {};

  /// The project's name for the file where the location, or the macro that it is in, is written.
  const std::optional<std::string> &fileOf(clang::SourceLocation location);
  unsigned offsetOf(clang::SourceLocation location) const;
  /// Just past the token, or the whole macro, at the location.
  unsigned endOf(clang::SourceLocation location) const;
  llvm::StringRef textAround(clang::SourceLocation location) const;
  llvm::StringRef textOf(clang::SourceRange range) const;
  /// The macro as it is written in the file, or an empty name.
  llvm::StringRef macroAt(clang::SourceLocation location) const;
};

/// Nothing if the expression is of no use to a check. It comes with what its accessors give.
std::optional<Variable> describeVariable(const std::string &code, clang::QualType type,
                                         TestUnit &unit);

std::shared_ptr<const HeldClass> describeClass(const clang::CXXRecordDecl &type);

/// Fills in the function's places, and counts its checks in the file.
void findPlaces(const clang::FunctionDecl &function, TestFunction &described, TestFile &file,
                TestUnit &unit);

/// Whether it is a static function that gives an object with one of the untested events.
bool givesSharedSender(const clang::NamedDecl &declaration, TestUnit &unit);

/// Gives the function its members, globals and helpers, and those of the `senders` that it can see.
void findSurroundings(const clang::FunctionDecl &function,
                      llvm::ArrayRef<const clang::NamedDecl *> ofFile,
                      llvm::ArrayRef<const clang::NamedDecl *> senders, TestFunction &described,
                      TestUnit &unit);

/// Those of the unit's files that are among `wanted`, as far as they have test functions.
std::vector<TestFile> findTestFunctions(const std::set<std::string> &wanted, TestUnit &unit);

std::vector<WindowClass> findWindowClasses(const std::string &header, TestUnit &unit);

/// Calls `visit` for each declaration of the project's in a namespace, and in the classes there.
void visitDeclarations(const clang::DeclContext &scope, TestUnit &unit,
                       llvm::function_ref<void(const clang::NamedDecl &)> visit);

/// The start of the next line, if only space or a comment comes before it.
std::optional<unsigned> startOfNextLine(llvm::StringRef text, unsigned offset);
/// The space at the start of the line that has the offset.
llvm::StringRef indentationAt(llvm::StringRef text, unsigned offset);

} // namespace guimut
