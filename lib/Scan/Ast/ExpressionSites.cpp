#include "Scan/Ast/ExpressionSites.h"

#include "Scan/Ast/SiteBuilder.h"

#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprConcepts.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtOpenMP.h"

namespace guimut {
namespace {

using namespace clang;

/// No bool, enumeration or extension, on which most of the operators make no sense.
bool isNumber(QualType type) {
  const auto *builtin = type->getAs<BuiltinType>();
  return builtin && !type.isVolatileQualified() &&
         (builtin->isInteger()
              ? !llvm::is_contained({BuiltinType::Bool, BuiltinType::Int128, BuiltinType::UInt128},
                                    builtin->getKind())
              : llvm::is_contained(
                    {BuiltinType::Float, BuiltinType::Double, BuiltinType::LongDouble},
                    builtin->getKind()));
}

bool bindsToReference(const Expr &variable) {
  if (variable.getObjectKind() != OK_Ordinary || variable.getType().isConstQualified() ||
      !variable.isLValue())
    return false;
  for (const auto *member = dyn_cast<MemberExpr>(variable.IgnoreParens()); member;
       member = dyn_cast<MemberExpr>(member->getBase()->IgnoreParenImpCasts()))
    if (const auto *field = dyn_cast<FieldDecl>(member->getMemberDecl());
        field && (field->hasAttr<PackedAttr>() || field->getParent()->hasAttr<PackedAttr>() ||
                  field->getParent()->hasAttr<MaxFieldAlignmentAttr>()))
      return false;
  return true;
}

/// Its name in the runtime's `Op`.
const char *runtimeName(BinaryOperatorKind kind) {
  static const std::map<BinaryOperatorKind, const char *> names = {
      {BO_Add, "Add"}, {BO_Sub, "Sub"}, {BO_Mul, "Mul"}, {BO_Div, "Div"},
      {BO_Rem, "Rem"}, {BO_And, "And"}, {BO_Or, "Or"},   {BO_Xor, "Xor"},
      {BO_Shl, "Shl"}, {BO_Shr, "Shr"}, {BO_EQ, "Eq"},   {BO_NE, "Ne"},
      {BO_LT, "Lt"},   {BO_LE, "Le"},   {BO_GT, "Gt"},   {BO_GE, "Ge"}};
  const auto found = names.find(kind);
  return found == names.end() ? nullptr : found->second;
}

const Expr *conditionOf(const Stmt &node) {
  if (const auto *branch = dyn_cast<IfStmt>(&node))
    return branch->getConditionVariable() || branch->isConstexpr() ? nullptr : branch->getCond();
  if (const auto *loop = dyn_cast<WhileStmt>(&node))
    return loop->getConditionVariable() ? nullptr : loop->getCond();
  if (const auto *loop = dyn_cast<ForStmt>(&node))
    return loop->getConditionVariable() ? nullptr : loop->getCond();
  if (const auto *loop = dyn_cast<DoStmt>(&node))
    return loop->getCond();
  const auto *choice = dyn_cast<ConditionalOperator>(&node);
  return choice ? choice->getCond() : nullptr;
}

/// Goes down through statements only. Types hold the template arguments and array bounds, which
/// must stay constant.
class ExpressionWalk {
public:
  ExpressionWalk(Unit &unit, bool inTemplate) : unit(unit), inTemplate(inTemplate) {}

  void walk(const Stmt *node) {
    if (!node || isa<ConstantExpr, UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, CXXTypeidExpr,
                     RequiresExpr, AsmStmt, OMPExecutableDirective, PseudoObjectExpr>(node))
      return;
    if (const auto *lambda = dyn_cast<LambdaExpr>(node))
      return ExpressionWalk(unit, inTemplate || lambda->isGenericLambda()).walk(lambda->getBody());
    if (const auto *coroutine = dyn_cast<CoroutineBodyStmt>(node))
      return walk(coroutine->getBody());
    if (const auto *loop = dyn_cast<CXXForRangeStmt>(node)) {
      walk(loop->getInit());
      walk(loop->getRangeInit());
      return walk(loop->getBody());
    }
    if (const auto *declaration = dyn_cast<DeclStmt>(node)) {
      for (const Decl *declared : declaration->decls())
        if (const auto *variable = dyn_cast<VarDecl>(declared);
            variable && !variable->isConstexpr())
          walk(variable->getInit());
      return;
    }
    if (const auto *rewritten = dyn_cast<CXXRewrittenBinaryOperator>(node)) {
      if (rewritten->getOperator() == BO_EQ || rewritten->getOperator() == BO_NE)
        addEquality(*rewritten, rewritten->getOperatorLoc(), rewritten->getOpcodeStr());
      walk(rewritten->getLHS());
      return walk(rewritten->getRHS());
    }
    if (const auto *expression = dyn_cast<Expr>(node)) {
      if (isConstant(*expression))
        return;
      addSitesOf(*expression);
    }
    if (const Expr *condition = conditionOf(*node); condition && !isConstant(*condition))
      add(*condition, node->getBeginLoc(), operation::condition,
          [&](SiteBuilder &site) { flip(site, *condition); });
    for (const Stmt *child : node->children())
      walk(child);
  }

private:
  bool isConstant(const Expr &expression) const {
    // In a template, the brackets of `T value(1, 2)` are an expression without a type.
    return !expression.getType().isNull() && !expression.isValueDependent() &&
           !expression.isTypeDependent() && expression.isPRValue() &&
           expression.getType()->isScalarType() && expression.isCXX11ConstantExpr(unit.ast);
  }

  /// `token` is what the operators change or stand beside.
  void add(const Expr &expression, SourceLocation token, StringRef operation,
           llvm::function_ref<void(SiteBuilder &)> edit) {
    if (!unit.projectFile(unit.sources.getSpellingLoc(token)))
      return;
    SiteBuilder site(unit, expression, "expression " + operation.str(), Role::Computation);
    site.describeExpression(unit.label(expression.getSourceRange()), operation.str());
    // A macro may print its argument, or take it apart as Catch does.
    if (token.isMacroID())
      site.skip("an expression in a macro");
    else if (inTemplate)
      site.skip("an expression in a template");
    else
      edit(site);
    site.finish();
  }

  static std::string call(StringRef function) {
    return "::guimut::classic::" + function.str() + "(" + Edit::placeholder + ", ";
  }

  static void flip(SiteBuilder &site, const Expr &truth) {
    site.wrap(truth.getSourceRange(), call("flip") + "static_cast<bool>((", ")))");
  }

  static void noteType(SiteBuilder &site, QualType type) {
    if (type->isIntegerType())
      site.found.site.traits.emplace_back(trait::integral);
  }

  void addSitesOf(const Expr &expression) {
    if (const auto *binary = dyn_cast<BinaryOperator>(&expression))
      addBinary(*binary);
    else if (const auto *unary = dyn_cast<UnaryOperator>(&expression))
      addUnary(*unary);
    else if (const auto *cast = dyn_cast<ImplicitCastExpr>(&expression);
             cast && cast->getCastKind() == CK_LValueToRValue)
      addRead(*cast->getSubExpr()->IgnoreParens());
    else if (const auto *overloaded = dyn_cast<CXXOperatorCallExpr>(&expression);
             overloaded &&
             llvm::is_contained({OO_EqualEqual, OO_ExclaimEqual}, overloaded->getOperator()))
      addEquality(expression, overloaded->getOperatorLoc(),
                  getOperatorSpelling(overloaded->getOperator()));
  }

  /// Of pointers, enumerations, strings and the like, which have no order that means anything.
  void addEquality(const Expr &comparison, SourceLocation token, StringRef spelling) {
    if (comparison.getType()->isBooleanType())
      add(comparison, token, spelling, [&](SiteBuilder &site) { flip(site, comparison); });
  }

  void addBinary(const BinaryOperator &binary) {
    const Expr &left = *binary.getLHS(), &right = *binary.getRHS();
    auto addHere = [&](llvm::function_ref<void(SiteBuilder &)> edit) {
      add(binary, binary.getOperatorLoc(), binary.getOpcodeStr(), edit);
    };
    const bool hasNumbers = isNumber(left.getType()) && isNumber(right.getType());
    const bool wereNumbers = hasNumbers &&
                             !left.IgnoreParenImpCasts()->getType()->isBooleanType() &&
                             !left.IgnoreParenImpCasts()->getType()->isEnumeralType();
    if (binary.isLogicalOp()) {
      addHere([&](SiteBuilder &site) {
        for (const Expr *truth : {cast<Expr>(&binary), &left, &right})
          flip(site, *truth);
      });
    } else if (const auto *assignment = dyn_cast<CompoundAssignOperator>(&binary)) {
      // An object that converts to a number may not be copyable, as an atomic is not.
      if (hasNumbers && bindsToReference(left) &&
          !right.IgnoreUnlessSpelledInSource()->getType()->isRecordType())
        addHere([&](SiteBuilder &site) {
          noteType(site, assignment->getComputationResultType());
          site.wrap(left.getSourceRange(), call("change"), ")");
        });
    } else if (binary.isEqualityOp() && !wereNumbers) {
      addEquality(binary, binary.getOperatorLoc(), binary.getOpcodeStr());
    } else if (hasNumbers && runtimeName(binary.getOpcode())) {
      addHere([&](SiteBuilder &site) { takeApart(site, binary); });
    }
  }

  /// The type is that of the operands after the usual conversions, so a replacement keeps it.
  void takeApart(SiteBuilder &site, const BinaryOperator &binary) const {
    const QualType type = binary.getLHS()->getType().getCanonicalType().getUnqualifiedType();
    const std::string name = type.getAsString(unit.ast.getPrintingPolicy());
    const std::string operand = "static_cast<" + name + ">(";
    noteType(site, type);
    site.found.site.traits.emplace_back(trait::ordered);
    site.wrapClosely(binary.getSourceRange(),
                     "(::guimut::classic::Binary<" + name + ">{" + Edit::placeholder +
                         ", ::guimut::classic::Op::" + runtimeName(binary.getOpcode()) + ", " +
                         operand,
                     binary.isComparisonOp() ? ")}.holds())" : ")}.value())");
    site.replace(binary.getOperatorLoc(), "), " + operand);
  }

  void addUnary(const UnaryOperator &unary) {
    const Expr &operand = *unary.getSubExpr();
    const SourceLocation token = unary.getOperatorLoc();
    const StringRef spelling = UnaryOperator::getOpcodeStr(unary.getOpcode());
    if (unary.getOpcode() == UO_LNot)
      add(unary, token, spelling, [&](SiteBuilder &site) { flip(site, unary); });
    if (!isNumber(operand.getType()))
      return;
    if (unary.getOpcode() == UO_Minus || unary.getOpcode() == UO_Not)
      add(unary, token, unary.getOpcode() == UO_Minus ? operation::minus : spelling,
          [&](SiteBuilder &site) {
            site.wrapClosely(unary.getSourceRange(), call("invert"), ")");
          });
    else if (unary.isIncrementDecrementOp() && bindsToReference(operand))
      add(unary, token, spelling,
          [&](SiteBuilder &site) { site.wrap(operand.getSourceRange(), call("change"), ")"); });
  }

  void addRead(const Expr &variable) {
    if (!isa<DeclRefExpr, MemberExpr>(variable) || !isNumber(variable.getType()) ||
        variable.getType()->isAnyCharacterType())
      return;
    add(variable, variable.getExprLoc(), operation::read, [&](SiteBuilder &site) {
      noteType(site, variable.getType());
      const bool modifiable = bindsToReference(variable);
      if (modifiable)
        site.found.site.traits.emplace_back(trait::modifiable);
      site.wrapClosely(variable.getSourceRange(), call(modifiable ? "fetch" : "invert"), ")");
    });
  }

  Unit &unit;
  bool inTemplate;
};

} // namespace

void addExpressionSites(Unit &unit, const FunctionDecl &function) {
  if (!unit.ast.getLangOpts().CPlusPlus11 || function.isDefaulted())
    return;
  ExpressionWalk expressions(unit, function.isTemplated());
  if (const auto *constructor = dyn_cast<CXXConstructorDecl>(&function))
    for (const CXXCtorInitializer *initializer : constructor->inits())
      if (initializer->isWritten())
        expressions.walk(initializer->getInit());
  expressions.walk(function.getBody());
}

} // namespace guimut
