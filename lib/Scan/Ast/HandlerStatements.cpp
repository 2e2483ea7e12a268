#include "Scan/Ast/HandlerWalk.h"

#include "llvm/Support/SaveAndRestore.h"

namespace guimut {

using namespace clang;

std::optional<std::set<std::string>> HandlerWalk::disprovedBy() {
  if (gaveUp || !accesses.isRepeatable())
    return std::nullopt;
  return accesses.disprovedBy;
}

Operand HandlerWalk::giveUp() {
  gaveUp = true;
  return {};
}

/// Nested loops and helpers multiply the work, and generated code may nest without end.
bool HandlerWalk::isTooLong() {
  gaveUp |= ++steps > 10'000 || depth > 150;
  return gaveUp;
}

void HandlerWalk::walk(const Stmt *statement) {
  const llvm::SaveAndRestore deeper(depth, depth + 1);
  if (!statement || isTooLong())
    return;
  if (const auto *expression = dyn_cast<Expr>(statement)) {
    discarded = expression->IgnoreImplicit();
    evaluate(*expression);
  } else if (isa<CompoundStmt, NullStmt, AttributedStmt>(statement)) {
    for (const Stmt *child : statement->children())
      walk(child);
  } else if (const auto *declarations = dyn_cast<DeclStmt>(statement)) {
    for (const Decl *declaration : declarations->decls())
      declare(*declaration);
  } else if (const auto *choice = dyn_cast<IfStmt>(statement)) {
    walkIf(*choice);
  } else if (const auto *choice = dyn_cast<SwitchStmt>(statement)) {
    walkSwitch(*choice);
  } else if (const auto *label = dyn_cast<SwitchCase>(statement)) {
    accesses.path.insert(jumps.cases.begin(), jumps.cases.end());
    walk(label->getSubStmt());
  } else if (const auto *loop = dyn_cast<ForStmt>(statement)) {
    walk(loop->getInit());
    walkLoop(loop->getConditionVariableDeclStmt(), loop->getCond(), loop->getBody(),
             loop->getInc());
  } else if (const auto *loop = dyn_cast<CXXForRangeStmt>(statement)) {
    for (const Stmt *start : std::initializer_list<const Stmt *>{
             loop->getInit(), loop->getRangeStmt(), loop->getBeginStmt(), loop->getEndStmt()})
      walk(start);
    walkLoop(loop->getLoopVarStmt(), loop->getCond(), loop->getBody(), loop->getInc());
  } else if (const auto *loop = dyn_cast<WhileStmt>(statement)) {
    walkLoop(loop->getConditionVariableDeclStmt(), loop->getCond(), loop->getBody(), nullptr);
  } else if (const auto *loop = dyn_cast<DoStmt>(statement)) {
    walkLoop(nullptr, loop->getCond(), loop->getBody(), nullptr);
  } else if (isa<BreakStmt, ContinueStmt>(statement)) {
    (isa<BreakStmt>(statement) ? jumps.breaks : jumps.continues)
        .merge(std::exchange(accesses.path, {}));
  } else if (const auto *exit = dyn_cast<ReturnStmt>(statement)) {
    walkReturn(*exit);
  } else {
    giveUp();
  }
}

void HandlerWalk::walkCondition(const Expr *condition) {
  if (condition)
    evaluate(*condition);
}

void HandlerWalk::walkIf(const IfStmt &choice) {
  walk(choice.getInit());
  walk(choice.getConditionVariableDeclStmt());
  walkCondition(choice.getCond());
  ReadWriteSet::Path other = accesses.path;
  walk(choice.getThen());
  std::swap(other, accesses.path);
  walk(choice.getElse());
  accesses.path.merge(other);
}

void HandlerWalk::walkSwitch(const SwitchStmt &choice) {
  walk(choice.getInit());
  walk(choice.getConditionVariableDeclStmt());
  walkCondition(choice.getCond());
  const llvm::SaveAndRestore cases(jumps.cases, accesses.path);
  const llvm::SaveAndRestore breaks(jumps.breaks, accesses.path);
  walk(choice.getBody());
  accesses.path.merge(jumps.breaks);
}

/// The second round meets the writes of the first, and the locals that it changed.
void HandlerWalk::walkLoop(const Stmt *variable, const Expr *condition, const Stmt *body,
                           const Stmt *tail) {
  const llvm::SaveAndRestore breaks(jumps.breaks, {});
  const llvm::SaveAndRestore continues(jumps.continues, {});
  for (int round = 0; round < 2; ++round) {
    walk(variable);
    walkCondition(condition);
    jumps.breaks.insert(accesses.path.begin(), accesses.path.end());
    walk(body);
    accesses.path.merge(jumps.continues);
    walk(tail);
  }
  accesses.path.merge(jumps.breaks);
}

void HandlerWalk::walkReturn(const ReturnStmt &exit) {
  if (const Expr *value = exit.getRetValue()) {
    const Operand result = evaluate(*value);
    frames.back().results.push_back(result);
  }
  frames.back().returns.merge(std::exchange(accesses.path, {}));
}

void HandlerWalk::declare(const Decl &declaration) {
  const auto *variable = dyn_cast<VarDecl>(&declaration);
  if (!variable)
    return;
  const QualType type = variable->getType();
  const CXXRecordDecl *record = type->getAsCXXRecordDecl();
  if (isa<DecompositionDecl>(variable) || variable->hasAttrs() ||
      (!variable->hasLocalStorage() && !type.isConstant(unit.ast)) ||
      !(type->isReferenceType() || isPlain(type, unit) || (record && record->isLambda())))
    giveUp();
  else
    bind(*variable, variable->getInit() ? evaluate(*variable->getInit()) : Operand());
}

void HandlerWalk::bind(const VarDecl &variable, Operand value) {
  if (!variable.getType()->isReferenceType() || value.storage.kind == Storage::Temporary) {
    value.storage = {Storage::Local, &variable, variable.getType().getNonReferenceType()};
    // Whatever it holds, it holds the same until it is changed.
    if (!value.key)
      value.key = llvm::hash_combine(&variable, steps);
  }
  locals[&variable] = value;
}

} // namespace guimut
