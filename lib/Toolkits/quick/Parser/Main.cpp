// guimut-qml-parser FILE...
//
// Parses each file with Qt's own parser, and prints a line of JSON for it, which Scan/Syntax.h
// explains. It is a program of its own because that parser is private to each release of Qt, and
// guimut links no toolkit.
#include "Scripts.h"

#include <QFile>
#include <QJsonDocument>
#include <QtQml/private/qqmljsdiagnosticmessage_p.h>
#include <QtQml/private/qqmljsengine_p.h>
#include <QtQml/private/qqmljslexer_p.h>
#include <QtQml/private/qqmljsparser_p.h>

#include <cstdio>

namespace guimut::quick {
namespace {

class ObjectReader {
public:
  explicit ObjectReader(const Source &text) : source(text) {}

  QJsonObject read(const ast::UiQualifiedId *type, const ast::UiObjectInitializer *body) {
    readMembers(body, "");
    return {{"type", dottedName(type)},
            {"span", source.span(type->identifierToken.begin(), body->rbraceToken.end())},
            {"brace", source.span(body->lbraceToken)},
            {"scripts", scripts},
            {"children", children},
            {"declared", declared},
            {"requires", hasRequired}};
  }

private:
  void readMembers(const ast::UiObjectInitializer *body, const QString &group) {
    for (const ast::UiObjectMemberList *list = body->members; list; list = list->next)
      readMember(list->member, group);
  }

  void readMember(ast::UiObjectMember *member, const QString &group) {
    if (const auto *object = ast::cast<ast::UiObjectDefinition *>(member)) {
      // `font { bold: true }` is written as an object is.
      const QString name = dottedName(object->qualifiedTypeNameId);
      if (name.section('.', -1).front().isUpper())
        addChild(object, {});
      else
        readMembers(object->initializer, group + name + '.');
    } else if (const auto *held = ast::cast<ast::UiObjectBinding *>(member)) {
      QJsonObject child = ObjectReader(source).read(held->qualifiedTypeNameId, held->initializer);
      child["holder"] = held->hasOnToken ? "on" : group + dottedName(held->qualifiedId);
      children.append(child);
    } else if (const auto *array = ast::cast<ast::UiArrayBinding *>(member)) {
      for (const ast::UiArrayMemberList *list = array->members; list; list = list->next)
        addChild(ast::cast<ast::UiObjectDefinition *>(list->member),
                 {{"holder", group + dottedName(array->qualifiedId)}, {"listed", true}});
    } else if (const auto *binding = ast::cast<ast::UiScriptBinding *>(member)) {
      addScript(describeScript(source, binding->statement),
                group + dottedName(binding->qualifiedId), binding->qualifiedId);
    } else if (const auto *component = ast::cast<ast::UiInlineComponent *>(member)) {
      addChild(component->component, {{"component", component->name.toString()}});
    } else if (const auto *element = ast::cast<ast::UiSourceElement *>(member)) {
      if (ast::FunctionExpression *function = element->sourceElement->asFunctionDefinition())
        addScript(describeFunction(source, function), function->name.toString(), function,
                  "method");
    } else if (const auto *property = ast::cast<ast::UiPublicMember *>(member)) {
      readProperty(property);
    } else {
      hasRequired |= member->kind == ast::Node::Kind_UiRequired;
    }
  }

  void readProperty(const ast::UiPublicMember *property) {
    declared.append(property->name.toString());
    const int start = static_cast<int>(property->firstSourceLocation().begin());
    hasRequired |=
        source.text.mid(start, static_cast<int>(property->identifierToken.begin()) - start)
            .contains("required ");
    if (property->statement)
      addScript(describeScript(source, property->statement), property->name.toString(), property,
                "property");
    else if (property->binding)
      readMember(property->binding, "");
  }

  void addChild(const ast::UiObjectDefinition *object, const QJsonObject &more) {
    QJsonObject child = ObjectReader(source).read(object->qualifiedTypeNameId, object->initializer);
    for (const QString &key : more.keys())
      child[key] = more[key];
    children.append(child);
  }

  void addScript(QJsonObject script, const QString &name, const ast::Node *start,
                 const char *kind = "binding") {
    script["name"] = name;
    script["kind"] = kind;
    script["start"] = source.span(start->firstSourceLocation());
    scripts.append(script);
  }

  const Source &source;
  QJsonArray scripts, children, declared;
  bool hasRequired = false;
};

QJsonObject describeFile(const QString &path) {
  QFile file(path);
  if (!file.open(QFile::ReadOnly))
    return {{"errors", " " + file.errorString()}};
  const Source source(file.readAll());
  QQmlJS::Engine engine;
  QQmlJS::Lexer lexer(&engine);
  lexer.setCode(source.text, /*lineno=*/1, /*qmlMode=*/true);
  QQmlJS::Parser parser(&engine);
  const bool parses = parser.parse();
  // The parser recovers from some errors, for which Qt would still refuse the file.
  for (const QQmlJS::DiagnosticMessage &message : parser.diagnosticMessages())
    if (message.isError())
      return {{"errors",
               QString("%1:%2: error: ").arg(message.loc.startLine).arg(message.loc.startColumn) +
                   message.message}};
  const ast::UiProgram *program = parses ? parser.ast() : nullptr;
  const auto *root = program && program->members
                         ? ast::cast<ast::UiObjectDefinition *>(program->members->member)
                         : nullptr;
  if (!root)
    return {{"errors", "1:1: error: it has no root object"}};

  QJsonArray imports;
  for (const ast::UiHeaderItemList *list = program->headers; list; list = list->next)
    if (const auto *import = ast::cast<ast::UiImport *>(list->headerItem))
      imports.append(
          QJsonObject{{"module", import->importUri ? dottedName(import->importUri) : ""},
                      {"path", import->fileName.toString()},
                      {"qualifier", import->importId.toString()},
                      {"version", import->version ? source.span(import->version) : QJsonValue()}});
  return {{"start", source.span(program->firstSourceLocation())},
          {"imports", imports},
          {"root", ObjectReader(source).read(root->qualifiedTypeNameId, root->initializer)}};
}

} // namespace
} // namespace guimut::quick

int main(int count, char **words) {
  for (int at = 1; at < count; ++at)
    puts(QJsonDocument(guimut::quick::describeFile(QFile::decodeName(words[at])))
             .toJson(QJsonDocument::Compact)
             .constData());
}
