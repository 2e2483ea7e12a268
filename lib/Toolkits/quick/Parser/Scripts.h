// Describes the JavaScript of a binding, a handler or a function. Scan/Syntax.h explains the
// fields.
#pragma once

#include "Source.h"

#include <QSet>
#include <QtQml/private/qqmljsastvisitor_p.h>

namespace guimut::quick {

/// Finds the assignments and the calls that are spelled with names alone, and the first string.
class ScriptReader : public ast::Visitor {
public:
  explicit ScriptReader(const Source &text) : source(text) {}

  void read(ast::Node *code, QJsonObject &script) {
    ast::Node::accept(code, this);
    script["uses"] = uses;
    script["locals"] = QJsonArray::fromStringList(locals);
    script["text"] = firstString;
  }

  using ast::Visitor::visit;

  bool visit(ast::BinaryExpression *operation) override {
    if (operation->op == QSOperator::Assign)
      add(dottedName(operation->left), operation, operation->right, /*isCall=*/false);
    return true;
  }

  bool visit(ast::CallExpression *call) override {
    ast::ArgumentList *last = call->arguments;
    while (last && last->next)
      last = last->next;
    add(dottedName(call->base), call, last ? last->expression : nullptr,
        /*isCall=*/true);
    return true;
  }

  bool visit(ast::PatternElement *variable) override {
    locals.append(variable->bindingIdentifier.toString());
    return true;
  }

  bool visit(ast::StringLiteral *literal) override {
    if (firstString.isEmpty())
      firstString = literal->value.toString();
    return true;
  }

  void throwRecursionDepthError() override {}

private:
  void add(const QString &name, const ast::Node *whole, ast::Node *value, bool isCall) {
    if (name.isEmpty())
      return;
    QJsonObject use = {{"name", name}, {"call", isCall}, {"span", source.span(whole)}};
    if (value)
      use["value"] = source.span(value);
    if (const auto *literal = ast::cast<ast::StringLiteral *>(value))
      use["text"] = literal->value.toString();
    uses.append(use);
  }

  const Source &source;
  QJsonArray uses;
  QStringList locals;
  QString firstString;
};

/// Finds the expressions that may be the value of a binding that is a block.
class ResultFinder : public ast::Visitor {
public:
  explicit ResultFinder(const Source &text) : source(text) {}

  QJsonArray find(ast::Statement *code) {
    ast::Node::accept(code, this);
    addLast(code);
    return results;
  }

  using ast::Visitor::visit;
  bool visit(ast::FunctionExpression *) override { return false; }
  bool visit(ast::FunctionDeclaration *) override { return false; }
  bool visit(ast::ReturnStatement *statement) override {
    if (statement->expression)
      results.append(source.span(statement->expression));
    return false;
  }

  void throwRecursionDepthError() override {}

private:
  /// Without a `return`, the last expression is the value.
  void addLast(ast::Node *code) {
    if (const auto *plain = ast::cast<ast::ExpressionStatement *>(code)) {
      results.append(source.span(plain->expression));
    } else if (const auto *choice = ast::cast<ast::IfStatement *>(code)) {
      addLast(choice->ok);
      addLast(choice->ko);
    } else if (const auto *block = ast::cast<ast::Block *>(code)) {
      for (const ast::StatementList *list = block->statements; list; list = list->next)
        if (!list->next)
          addLast(list->statement);
    }
  }

  const Source &source;
  QJsonArray results;
};

/// QML assigns these as it makes the object, and tells no handler of them.
inline bool isConstant(ast::Node *value) {
  if (const auto *negated = ast::cast<ast::UnaryMinusExpression *>(value))
    return isConstant(negated->expression);
  if (const auto *call = ast::cast<ast::CallExpression *>(value)) {
    for (const ast::ArgumentList *argument = call->arguments; argument; argument = argument->next)
      if (!isConstant(argument->expression))
        return false;
    return dottedName(call->base).startsWith("qsTr") || dottedName(call->base).startsWith("QT_TR");
  }
  const QStringList names = dottedName(value).split('.');
  const bool isEnumerator =
      names.size() > 1 && names.front().front().isUpper() && names.back().front().isUpper();
  return isEnumerator || ast::cast<ast::StringLiteral *>(value) ||
         ast::cast<ast::NumericLiteral *>(value) || ast::cast<ast::TrueLiteral *>(value) ||
         ast::cast<ast::FalseLiteral *>(value) || ast::cast<ast::NullExpression *>(value);
}

inline QJsonObject describeFunction(const Source &source, ast::FunctionExpression *function) {
  const quint32 begin = function->lbraceToken.begin();
  const auto *only =
      function->body ? ast::cast<ast::ReturnStatement *>(function->body->statement) : nullptr;
  const bool isBraced = source.text[begin] == '{' || !only;
  QJsonObject script = {{"form", isBraced ? "function" : "arrow"},
                        {"code", isBraced ? source.span(begin, function->rbraceToken.end())
                                          : source.span(only->expression)},
                        {"parameters", function->formals != nullptr}};
  QJsonArray statements;
  for (const ast::StatementList *list = function->body; isBraced && list; list = list->next)
    statements.append(source.span(list->statement));
  script["statements"] = statements;
  ScriptReader(source).read(function, script);
  return script;
}

inline QJsonObject describeScript(const Source &source, ast::Statement *statement) {
  const auto *plain = ast::cast<ast::ExpressionStatement *>(statement);
  if (ast::FunctionExpression *function =
          plain ? plain->expression->asFunctionDefinition() : nullptr)
    return describeFunction(source, function);
  QJsonObject script = {{"form", !plain                          ? "statement"
                                 : isConstant(plain->expression) ? "constant"
                                                                 : "expression"},
                        {"code", plain ? source.span(plain->expression) : source.span(statement)},
                        {"results", ResultFinder(source).find(statement)}};
  ScriptReader(source).read(statement, script);
  return script;
}

} // namespace guimut::quick
