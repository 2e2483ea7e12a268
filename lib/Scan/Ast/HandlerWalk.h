// Walks one call of a handler, with all that it calls, and notes what it reads and writes.
// Whatever the walk does not know makes it give up, so that no code passes as repeatable without
// being understood. Statements, expressions and calls have a source file each.
#pragma once

#include "Scan/Ast/ReadWriteSet.h"

#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"

namespace guimut {

/// What is known of an expression.
struct Operand {
  Storage storage;
  /// The object that it is or points to.
  Instance instance;
  /// Where it points, if to a plain value.
  std::optional<Storage> target;
  ValueKey key = 0;
  /// A text that is not empty.
  bool isFilled = false;
};

/// Whether values of the type are made, copied and destroyed without any code of the project's.
bool isPlain(clang::QualType type, Unit &unit);

class HandlerWalk {
public:
  explicit HandlerWalk(Unit &unit) : unit(unit), accesses(unit) {}

  /// Calls the handler as the toolkit would. With `lendsArguments`, its reference parameters may
  /// refer to the project's variables.
  void callHandler(const clang::FunctionDecl &handler, const clang::CXXRecordDecl *receiver,
                   bool lendsArguments);

  /// Nothing if a second call may change something. Else the facts that would disprove it.
  std::optional<std::set<std::string>> disprovedBy();

private:
  struct Frame {
    const clang::FunctionDecl *function = nullptr;
    Instance self;
    std::vector<Operand> results;
    ReadWriteSet::Path returns;
  };
  /// The paths that leave or go round the innermost loop or switch, and that enter that switch.
  struct Jumps {
    ReadWriteSet::Path breaks;
    ReadWriteSet::Path continues;
    ReadWriteSet::Path cases;
  };

  Operand giveUp();
  bool isTooLong();

  void walk(const clang::Stmt *statement);
  void walkIf(const clang::IfStmt &choice);
  void walkSwitch(const clang::SwitchStmt &choice);
  void walkCondition(const clang::Expr *condition);
  void walkLoop(const clang::Stmt *variable, const clang::Expr *condition, const clang::Stmt *body,
                const clang::Stmt *tail);
  void walkReturn(const clang::ReturnStmt &exit);
  void declare(const clang::Decl &declaration);
  void bind(const clang::VarDecl &variable, Operand value);

  Operand evaluate(const clang::Expr &expression);
  Operand evaluateByKind(const clang::Expr &expression);
  Operand evaluateName(const clang::ValueDecl &name);
  Operand evaluateMember(const clang::MemberExpr &member);
  Operand evaluateCast(const clang::CastExpr &conversion);
  Operand evaluateUnary(const clang::UnaryOperator &operation);
  Operand evaluateBinary(const clang::BinaryOperator &operation);
  Operand evaluateParts(const clang::Expr &expression);
  Operand load(const Operand &operand);
  void store(const Operand &operand, ValueKey value = 0, const Storage &copyOf = {});
  static Operand pointee(const Operand &pointer, clang::QualType type);
  static Operand partOf(const Operand &whole);
  static ValueKey combine(size_t operation, llvm::ArrayRef<Operand> values);

  struct Call {
    const clang::FunctionDecl *callee = nullptr;
    Operand object;
    llvm::SmallVector<Operand, 2> arguments;
    llvm::SmallVector<clang::QualType, 2> types;
    bool isQualified = false;
    bool isDiscarded = false;
  };
  Operand evaluateCall(const clang::CallExpr &expression);
  Operand evaluateConstruction(const clang::CXXConstructExpr &expression);
  Operand perform(Call call);
  Operand enter(const Call &call);
  Operand callToolkit(const Call &call);
  Operand callOnValue(const Call &call);
  Operand callPure(const Call &call, llvm::SmallVector<Operand> values = {});
  llvm::SmallVector<Operand> pass(const Call &call);
  void assumeNotOverridden(const clang::CXXRecordDecl &type, llvm::StringRef method);

  Unit &unit;
  ReadWriteSet accesses;
  std::vector<Frame> frames;
  Jumps jumps;
  std::map<const clang::ValueDecl *, Operand> locals;
  /// The expression that is a whole statement.
  const clang::Expr *discarded = nullptr;
  size_t steps = 0;
  size_t depth = 0;
  bool gaveUp = false;
};

} // namespace guimut
