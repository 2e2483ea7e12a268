#include "Toolkits/quick/Scan/Sites.h"

#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut::quick {

/// Only a constant is sure to be what a user reads.
static std::string constantText(const Object &object, llvm::StringRef property) {
  const Script *script = object.binding(property);
  return script && (script->form == "constant" ||
                    (script->uses.size() == 1 && script->uses.front().isCall))
             ? script->text
             : "";
}

static std::string nameOf(const Object &object, const Document &document) {
  constexpr size_t longestText = 30;
  if (const llvm::StringRef id = document.idOf(object); !id.empty())
    return id.str();
  if (const Script *name = object.binding("objectName");
      name && name->form == "constant" && !name->text.empty())
    return name->text;
  for (const char *property : {"text", "title"})
    if (const std::string text = constantText(object, property);
        !text.empty() && text.size() <= longestText)
      return object.typeName().str() + " \"" + printable(text) + "\"";
  return "";
}

FileSites::FileSites(const Document &document, Types &types, Toolkit version)
    : document(document), types(types), version(version) {
  addNode(document.root, nullptr,
          llvm::StringRef(fs::path(document.file).filename().native()).split('.').first.str());
}

const Node &FileSites::addNode(const Object &object, const Node *parent, std::string owner) {
  if (!object.component.empty()) {
    parent = nullptr;
    owner = object.component;
  }
  std::string name = parent ? nameOf(object, document) : owner;
  if (name.empty()) {
    const Node *named = parent;
    while (llvm::StringRef(named->name).contains(" in ") ||
           llvm::StringRef(named->name).contains(" of "))
      named = named->parent;
    const bool isHeld = !object.holder.empty() && !object.isListed && object.holder != "on";
    name = isHeld && named == parent ? object.holder + " of " + named->name
                                     : object.typeName().str() + " in " + named->name;
  }
  Node &node = nodes.emplace_back(Node{object, parent, types.of(object, document), name, owner});
  for (const Object &child : object.children)
    if (const Node &added = addNode(child, &node, owner); added.parent)
      node.children.push_back(&added);
  return node;
}

const Node *FileSites::withId(llvm::StringRef id) const {
  const auto found =
      llvm::find_if(nodes, [&](const Node &node) { return document.idOf(node.object) == id; });
  return found == nodes.end() || id.empty() ? nullptr : &*found;
}

Location FileSites::locate(Span span) const {
  const auto place = [this](unsigned offset) {
    const llvm::StringRef before = llvm::StringRef(document.bytes).take_front(offset);
    return std::pair<unsigned, unsigned>(before.count('\n') + 1, offset - before.rfind('\n'));
  };
  const auto [line, column] = place(span.begin);
  const auto [endLine, endColumn] = place(span.end);
  return {document.file, line, column, endLine, endColumn};
}

FoundSite &FileSites::add(const Node &node, Span span, std::string kind,
                          const std::string &identity, unsigned roles) {
  FoundSite &found = result.sites.emplace_back();
  found.kind = std::move(kind);
  found.tokens = node.name + "\n" + identity;
  Site &site = found.site;
  site.toolkit = version;
  site.roles = roles;
  site.location = locate(span);
  site.function = site.owner = node.owner;
  site.widget = node.name;
  for (const Node *above = node.parent; above && site.parentWidget.empty(); above = above->parent)
    site.parentWidget = above->isVisual() ? above->name : "";
  site.widgetClass = node.parent ? node.object.typeName() : node.owner;
  site.toolkitClass = node.type.base;
  // Both stand on the line of the file's first token, so that every line keeps its number.
  site.edits.push_back({document.file, document.start.begin, document.start.begin,
                        std::string("import QtQuick 2.15 as GuimutQuick; import \"") +
                            Edit::libraryPlaceholder + "/Guimut\"; ",
                        ""});
  return found;
}

void FileSites::skip(const Node &node, Span span, std::string reason) {
  add(node, span, "skipped", "", Role::Creation).skipReason = std::move(reason);
}

void FileSites::hookCompletion(Site &site, const Node &node, const std::string &statement) const {
  // The qualifier keeps this handler apart from the object's own. All the object's sites share it.
  wrap(site, node.object.brace, "", " GuimutQuick.Component.onCompleted: {", /*isInnermost=*/true);
  wrap(site, node.object.brace, "", " " + statement + ";");
  wrap(site, node.object.brace, "", " }");
}

void FileSites::wrapHandler(Site &site, const Script &script, const char *hook) const {
  // It is no arrow, since Qt 5 loses `this` in a block within one.
  const std::string call =
      std::string("Guimut.") + hook + "(" + Edit::namePlaceholder + ", function () ";
  const std::string end = identifiersIn(document.textOf(script.code)).contains("arguments")
                              ? R"(, this, typeof arguments === "undefined" ? [] : arguments))"
                              : ", this)";
  if (script.form == "function")
    wrap(site, script.code, "{ return " + call, end + "; }");
  else if (script.form == "statement")
    wrap(site, script.code, "{ " + call + "{ ", " }" + end + "; }");
  else
    wrap(site, script.code, call + "{ return (", "); }" + end);
}

void FileSites::wrap(Site &site, Span span, std::string prefix, std::string suffix,
                     bool isInnermost) const {
  site.edits.push_back({document.file, span.begin, span.end, std::move(prefix), std::move(suffix),
                        /*dropsText=*/false, isInnermost});
}

} // namespace guimut::quick
