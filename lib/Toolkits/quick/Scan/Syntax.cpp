#include "Toolkits/quick/Scan/Syntax.h"

#include "Model/JsonFields.h"
#include "Scan/ToolOutput.h"
#include "Support/Installation.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut::quick {

using llvm::json::ObjectMapper;

static bool fromJSON(const llvm::json::Value &value, Span &span, llvm::json::Path) {
  if (const llvm::json::Array *ends = value.getAsArray())
    span = {static_cast<unsigned>(ends->front().getAsInteger().value_or(0)),
            static_cast<unsigned>(ends->back().getAsInteger().value_or(0))};
  return true;
}

static bool fromJSON(const llvm::json::Value &value, Use &use, llvm::json::Path path) {
  ObjectMapper fields(value, path);
  return fields && fields.map("name", use.name) && fields.map("call", use.isCall) &&
         fields.map("span", use.span) && fields.mapOptional("value", use.value) &&
         fields.mapOptional("text", use.text);
}

static bool fromJSON(const llvm::json::Value &value, Script &script, llvm::json::Path path) {
  ObjectMapper fields(value, path);
  return fields && fields.map("kind", script.kind) && fields.map("name", script.name) &&
         fields.map("start", script.start) && fields.map("form", script.form) &&
         fields.map("code", script.code) &&
         fields.mapOptional("parameters", script.hasParameters) &&
         fields.mapOptional("statements", script.statements) &&
         fields.mapOptional("results", script.results) && fields.map("uses", script.uses) &&
         fields.map("locals", script.locals) && fields.map("text", script.text);
}

static bool fromJSON(const llvm::json::Value &value, Object &object, llvm::json::Path path) {
  ObjectMapper fields(value, path);
  return fields && fields.map("type", object.type) && fields.map("span", object.span) &&
         fields.map("brace", object.brace) && fields.mapOptional("holder", object.holder) &&
         fields.mapOptional("listed", object.isListed) &&
         fields.mapOptional("component", object.component) &&
         fields.map("scripts", object.scripts) && fields.map("children", object.children) &&
         fields.map("declared", object.declared) &&
         fields.map("requires", object.hasRequiredProperty);
}

static bool fromJSON(const llvm::json::Value &value, Import &import, llvm::json::Path path) {
  ObjectMapper fields(value, path);
  return fields && fields.map("module", import.module) && fields.map("path", import.path) &&
         fields.map("qualifier", import.qualifier) && fields.map("version", import.version);
}

static bool fromJSON(const llvm::json::Value &value, Document &document, llvm::json::Path path) {
  ObjectMapper fields(value, path);
  return fields && fields.mapOptional("errors", document.errors) &&
         fields.mapOptional("start", document.start) &&
         fields.mapOptional("imports", document.imports) &&
         fields.mapOptional("root", document.root);
}

const Script *Object::binding(llvm::StringRef name) const {
  const auto found = llvm::find_if(scripts, [&](const Script &script) {
    return script.kind == "binding" && script.name == name;
  });
  return found == scripts.end() ? nullptr : &*found;
}

llvm::StringRef Object::typeName() const {
  return llvm::StringRef(type).substr(type.rfind('.') + 1);
}

llvm::StringRef Document::idOf(const Object &object) const {
  const Script *id = object.binding("id");
  return id ? textOf(id->code) : "";
}

std::string Document::importLine() const {
  std::string line;
  for (const Import &import : imports)
    line += "import " + (import.module.empty() ? scriptLiteral(import.path) : import.module) +
            (import.version.isEmpty() ? "" : " " + textOf(import.version).str()) +
            (import.qualifier.empty() ? "" : " as " + import.qualifier) + "; ";
  return line;
}

fs::path ownParser() { return libraryFolder() / "guimut-qml-parser"; }

llvm::Expected<Documents> parseDocuments(const fs::path &parser, const fs::path &root,
                                         llvm::ArrayRef<std::string> files) {
  constexpr size_t mostArguments = 200;
  Documents documents;
  while (!files.empty()) {
    const llvm::ArrayRef<std::string> some = files.take_front(mostArguments);
    files = files.drop_front(some.size());
    std::vector<std::string> command = {parser};
    for (const std::string &file : some)
      command.push_back(root / file);
    llvm::Expected<std::string> output = toolOutput(llvm::to_vector_of<llvm::StringRef>(command));
    if (!output)
      return output.takeError();
    // Qt may say something of the locale first.
    llvm::SmallVector<llvm::StringRef> lines(llvm::split(*output, '\n'));
    llvm::erase_if(lines, [](llvm::StringRef line) { return !line.starts_with("{"); });
    for (const auto [file, line] : llvm::zip(some, lines)) {
      Document &document = documents[file];
      if (llvm::Error failure = llvm::json::parse<Document>(line).moveInto(document))
        return makeError("cannot read what " + parser.string() + " says of " + file + ": " +
                         toString(std::move(failure)));
      document.file = file;
      document.bytes = readFileOrEmpty(root / file);
    }
  }
  return documents;
}

std::string scriptLiteral(llvm::StringRef text) {
  return replaced(jsonText(validUtf8(text)), "$", "\\u0024");
}

} // namespace guimut::quick
