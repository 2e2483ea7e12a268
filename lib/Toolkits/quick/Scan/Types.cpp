#include "Toolkits/quick/Scan/Types.h"

#include "Scan/Outline.h"
#include "Scan/Vocabulary.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/ScopeExit.h"

namespace guimut::quick {

static const Object *findComponent(const Object &object, llvm::StringRef name) {
  if (object.component == name)
    return &object;
  for (const Object &child : object.children)
    if (const Object *found = findComponent(child, name))
      return found;
  return nullptr;
}

/// Only an item has these.
static bool isPlacedAsItem(const Object &object) {
  return llvm::any_of(object.scripts, [](const Script &script) {
    return script.kind == "binding" && isListed(script.name, "anchors.* Layout.*");
  });
}

Type Types::of(const Object &object, const Document &document) {
  Type type = named(object.type, document);
  if (type.kind == Kind::Unknown && isPlacedAsItem(object))
    type = {.kind = Kind::Item, .base = "Item", .isDerived = true};
  type.hasVisible |= llvm::is_contained(object.declared, "visible");
  type.hasRequiredProperty |= object.hasRequiredProperty;
  return type;
}

static const Object *findById(const Object &object, const Document &document, llvm::StringRef id) {
  if (document.idOf(object) == id)
    return &object;
  for (const Object &child : object.children)
    if (const Object *found = findById(child, document, id))
      return found;
  return nullptr;
}

std::optional<Type> Types::ofAlias(const Object &object, const Document &document,
                                   llvm::StringRef name) {
  for (const Script &script : object.scripts)
    if (script.kind == "property" && script.name == name) {
      const Object *aliased = findById(document.root, document, document.textOf(script.code));
      return aliased ? std::optional(of(*aliased, document)) : std::nullopt;
    }
  open.push_back(&object);
  const auto close = llvm::make_scope_exit([this] { open.pop_back(); });
  const Document *base = findFile(object.typeName(), "", document);
  return base ? ofAlias(base->root, *base, name) : std::nullopt;
}

Type Types::ofRoot(const Object &root, const Document &document) {
  open.push_back(&root);
  const auto close = llvm::make_scope_exit([this] { open.pop_back(); });
  Type type = of(root, document);
  type.isDerived = true;
  return type;
}

Type Types::named(llvm::StringRef qualified, const Document &document) {
  const size_t dot = qualified.rfind('.');
  const llvm::StringRef name = qualified.substr(dot + 1);
  const llvm::StringRef qualifier = dot == llvm::StringRef::npos ? "" : qualified.take_front(dot);
  const auto import = llvm::find_if(document.imports,
                                    [&](const Import &one) { return one.qualifier == qualifier; });
  const bool isQualified = !qualifier.empty() && import != document.imports.end();

  // `Owner.Name` is an inline component of another file.
  const Document *owner = qualifier.empty() ? &document
                          : isQualified
                              ? nullptr
                              : findFile(qualifier.substr(qualifier.rfind('.') + 1), "", document);
  if (const Object *component = owner ? findComponent(owner->root, name) : nullptr;
      component && !llvm::is_contained(open, component))
    return ofRoot(*component, *owner);

  Type builtIn = builtInType(name);
  if (isQualified && llvm::StringRef(import->module).starts_with("Qt.labs.platform") &&
      name.starts_with("Menu"))
    return {.kind = name == "MenuBar" ? Kind::Other : Kind::Action,
            .base = name.str(),
            .hasVisible = true};
  if (!isQualified || !llvm::StringRef(import->module).starts_with("Qt"))
    if (const Document *file = findFile(name, qualifier, document))
      return ofRoot(file->root, *file);
  // A pattern of Qt's names may also fit one of the project's items.
  if (builtIn.kind == Kind::Unknown || builtIn.kind == Kind::Other)
    if (Type own = ofClass(name); own.kind != Kind::Unknown)
      return own;
  builtIn.hasVisible = builtIn.kind == Kind::Action && isQualified &&
                       !llvm::StringRef(import->module).starts_with("Qt");
  return builtIn.kind != Kind::Unknown ? builtIn : likelyType(name);
}

const Document *Types::findFile(llvm::StringRef name, llvm::StringRef qualifier,
                                const Document &from) const {
  const auto usable = [&](const std::string &file) -> const Document * {
    const auto found = documents.find(file);
    return found != documents.end() && found->second.errors.empty() &&
                   !llvm::is_contained(open, &found->second.root)
               ? &found->second
               : nullptr;
  };
  const std::string plain = name.str() + ".qml", form = name.str() + ".ui.qml";
  for (const Import &import : from.imports)
    if (import.qualifier == qualifier && !import.path.empty())
      for (const std::string &file : {plain, form})
        if (const Document *found =
                usable((fs::path(from.file).parent_path() / import.path / file).lexically_normal()))
          return found;
  // What a file imports goes before the files beside it.
  if (qualifier.empty() && builtInType(name).kind != Kind::Unknown &&
      builtInType(name).kind != Kind::Other)
    return nullptr;
  for (const std::string &ending : {plain, form})
    for (const std::string &file : project.endingIn(ending, from.file))
      if (const Document *found = usable(file); found && found != &from)
        return found;
  return nullptr;
}

/// Notes `qmlRegisterType<Class>(..., "Name")` and `QML_NAMED_ELEMENT(Name)`.
static void findRegistrations(llvm::ArrayRef<TextToken> tokens,
                              std::map<std::string, std::string> &registered) {
  llvm::StringRef lastClass;
  for (size_t at = 0; at + 3 < tokens.size(); ++at) {
    if (tokens[at].text == "class" && tokens[at + 2].text != ";")
      lastClass = tokens[at + (tokens[at + 2].text == ":" ? 1 : 2)].text;
    if (tokens[at].text == "QML_NAMED_ELEMENT")
      registered[tokens[at + 2].text.str()] = lastClass;
    if (tokens[at].text != "qmlRegisterType" || tokens[at + 1].text != "<")
      continue;
    const auto call =
        tokens.drop_front(at + 2).take_until([](auto &token) { return token.text == ";"; });
    const auto type =
        call.take_until([](auto &token) { return token.text == ">" || token.text == ","; });
    if (call.size() > 2 && !type.empty())
      registered[call[call.size() - 2].text.trim('"').str()] = type.back().text;
  }
}

void Types::readClasses() {
  for (const std::string &file : project.all()) {
    const FileKind kind = kindOfFile(file);
    const std::string text = kind == FileKind::Header || kind == FileKind::Source
                                 ? readFileOrEmpty(project.root() / file)
                                 : "";
    if (!llvm::StringRef(text).contains("Q_OBJECT") &&
        !llvm::StringRef(text).contains("qmlRegisterType"))
      continue;
    const std::vector<TextToken> tokens = tokensOfCode(text);
    bases.merge(outlineOf(tokens).bases);
    findRegistrations(tokens, registered);
  }
}

Type Types::ofClass(llvm::StringRef name) {
  if (!std::exchange(hasReadClasses, true))
    readClasses();
  const auto alias = registered.find(name.str());
  std::vector<std::string> classes = {alias == registered.end() ? name.str() : alias->second};
  if (!bases.contains(classes.front()))
    return {};
  for (size_t next = 0; next < classes.size(); ++next) {
    if (isListed(classes[next], "QQuickWindow QQuickView"))
      return {.kind = Kind::Window, .base = "Window", .isDerived = true};
    if (isListed(classes[next],
                 "QQuick*Item QQuickFramebufferObject QQuickControl QQuickRectangle"))
      return {.kind = Kind::Item, .base = "Item", .isDerived = true};
    if (const auto known = bases.find(classes[next]); known != bases.end())
      llvm::copy_if(
          known->second, std::back_inserter(classes),
          [seen = classes](const std::string &base) { return !llvm::is_contained(seen, base); });
  }
  return {.kind = Kind::Other, .base = "QtObject", .isDerived = true};
}

} // namespace guimut::quick
