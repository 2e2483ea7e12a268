// Properties that the behaviour operators are about, where a constant, a binding, an assignment or
// a method sets them.
#include "Scan/Ast/SettingValues.h"
#include "Scan/Vocabulary.h"
#include "Toolkits/quick/Scan/Sites.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut::quick {
namespace property_table {
using enum Attribute;

struct Row {
  /// Qt's types that have them. Each row is only for what is on screen, or a shortcut.
  llvm::StringLiteral types, names;
  Attribute attribute;
};

constexpr llvm::StringLiteral editors = "TextInput TextEdit TextField TextArea SearchField",
                              ranges = "SpinBox DoubleSpinBox Slider RangeSlider Dial",
                              buttons =
                                  "*Button CheckBox Switch *Delegate MenuItem MenuBarItem Action";

/// The first that fits is taken.
constexpr Row rows[] = {
    {"*", "enabled", Enabled},
    {"*", "visible", Visible},
    {buttons, "checked checkState", Checked},
    {buttons, "checkable", Mode},
    {"SpinBox DoubleSpinBox Slider Dial ProgressBar", "value", Value},
    {"*", "currentIndex", Choice},
    {editors, "text", Content},
    {"Menu GroupBox", "title", Label},
    {"*", "text", Label},
    {"*", "title", Title},
    {"*", "ToolTip.text", ToolTip},
    {"*", "placeholderText", Placeholder},
    {"*", "icon.source icon.name iconSource iconName", Icon},
    {"*Image", "source", Icon},
    {"ComboBox *View Repeater Tumbler", "model", Items},
    {"*", "validator", Validator},
    {ranges, "from", Minimum},
    {ranges, "to", Maximum},
    {editors, "maximumLength", Length},
    {editors, "inputMask", InputMask},
    {editors, "readOnly", ReadOnly},
    {editors, "echoMode", EchoMode},
    {"*", "shortcut sequence sequences", Shortcut},
    {"*",
     "KeyNavigation.tab KeyNavigation.backtab KeyNavigation.up KeyNavigation.down "
     "KeyNavigation.left KeyNavigation.right",
     TabOrder},
    {"*", "Accessible.name", AccessibleName},
    {"*", "Accessible.description", AccessibleDescription},
    {"*", "focus activeFocus", Focus},
};

/// A method that does what an assignment of this value would.
struct Shorthand {
  llvm::StringLiteral types, methods, property, value;
};

constexpr Shorthand shorthands[] = {
    {"Popup Dialog Drawer ToolTip Menu *Window", "open popup show", "visible", "true"},
    {"Popup Dialog Drawer ToolTip Menu *Window", "close dismiss hide", "visible", "false"},
    {editors, "clear", "text", "\"\""},
    {"*", "forceActiveFocus", "activeFocus", "true"},
};

} // namespace property_table

/// Without the qualifier of an attached type, as in "Controls.ToolTip.text".
static std::string propertyPath(llvm::StringRef written, const Document &document) {
  const auto [first, rest] = written.split('.');
  return (llvm::any_of(document.imports, [&](const Import &one) { return one.qualifier == first; })
              ? rest
              : written)
      .str();
}

static Attribute attributeOf(const Node &node, llvm::StringRef property) {
  if ((node.isVisual() || node.type.is("Shortcut")) &&
      !(node.type.is("Repeater") && property != "model"))
    for (const property_table::Row &row : property_table::rows)
      if (isListed(property, row.names) && node.type.is(row.types))
        return row.attribute;
  return Attribute::Unset;
}

/// `code` is the value as it is written, and `text` the first string in it.
static std::vector<std::string> traitsOfValue(const Node &node, Attribute attribute,
                                              llvm::StringRef property, llvm::StringRef code,
                                              llvm::StringRef text, bool isInitial) {
  using enum Attribute;
  std::vector<std::string> traits;
  if (isListed(property, "enabled visible checked checkable readOnly"))
    traits.emplace_back(trait::boolean);
  if (llvm::is_contained(
          {Content, Label, Title, ToolTip, Placeholder, AccessibleName, AccessibleDescription},
          attribute))
    traits.emplace_back(trait::text);
  if (attribute == Label && hasMnemonic(text) && !node.type.is("Text Label"))
    traits.emplace_back(trait::keyInText);
  const bool isUsuallyTrue =
      attribute == Enabled ||
      (attribute == Visible &&
       !llvm::is_contained({Kind::Window, Kind::Popup, Kind::Menu}, node.type.kind));
  double number = 0;
  const bool isNumber = !code.getAsDouble(number);
  if (isListed(code, "\"\" '' null undefined [] *.Normal") ||
      code == (isUsuallyTrue && isInitial ? "true" : "false") ||
      (isNumber && (isBound(attribute) ? isNoLimit(attribute, number) : number == 0)))
    traits.emplace_back(trait::blank);
  return traits;
}

static Site &addSetting(FileSites &file, const Node &node, Span span, const char *kind,
                        const std::string &property, const std::string &where = "") {
  Site &site = file.add(node, span, kind, property + where, Role::Setting).site;
  site.attribute = attributeOf(node, property);
  return site;
}

static std::string hookArguments(const std::string &object, const std::string &property) {
  return std::string(Edit::namePlaceholder) + ", " + object + ", \"" + property + "\", ";
}

/// Whether it is made with the file's root, so that all of these can name each other.
static bool isMadeWithRoot(const Node &node) {
  return node.parent ? node.object.holder.empty() &&
                           !node.parent->type.is("Component Repeater Instantiator") &&
                           isMadeWithRoot(*node.parent)
                     : node.object.component.empty();
}

/// A constant is replaced when its object is complete. Yet no handler must hear of that, and the
/// `onCompleted` of another object may run earlier.
static void hideReplacement(FileSites &file, Site &site, const Node &node,
                            const std::string &property, const std::string &arguments) {
  const std::string id = file.document.idOf(node.object).str(),
                    onChange = "on" + std::string(1, llvm::toUpper(property.front())) +
                               property.substr(1) + "Changed";
  for (const Node &other : file.nodes) {
    const Script *target = other.type.is("Connections") ? other.object.binding("target") : nullptr;
    const bool listens = &other == &node || (target && file.document.textOf(target->code) == id);
    const bool canName =
        &other == &node || (!id.empty() && isMadeWithRoot(node) && isMadeWithRoot(other));
    for (const Script &script : other.object.scripts) {
      if (listens && script.name == onChange)
        file.wrapHandler(site, script, "hear");
      if (!canName || script.name != "Component.onCompleted")
        continue;
      const std::string call = "Guimut.setting(" + (id.empty() ? "this" : id) + arguments;
      if (script.form == "function" || script.form == "statement")
        file.wrap(site, script.code, "{ " + call + "; ", " }");
      else
        file.wrap(site, script.code, "(" + call + ", ", ")");
    }
  }
}

/// To make a constant a binding would have it tell the object's handlers, on the original too.
static void addConstant(FileSites &file, const Node &node, Span span, const std::string &property,
                        const Script *script) {
  Site &site = addSetting(file, node, span, "constant", property);
  const llvm::StringRef code = script ? file.document.textOf(script->code) : "";
  site.traits = traitsOfValue(node, site.attribute, property, code, script ? script->text : "",
                              /*isInitial=*/true);
  const bool fitsOnLine = !code.empty() && code.find_first_of("\r\n$") == llvm::StringRef::npos;
  const std::string arguments = std::string(", ") + Edit::namePlaceholder + ", \"" + property +
                                "\"" + (fitsOnLine ? ", " + code.str() : "") + ")";
  file.hookCompletion(site, node, "Guimut.setting(this" + arguments);
  hideReplacement(file, site, node, property, arguments);
}

static void addBinding(FileSites &file, const Node &node, const Script &script,
                       const std::string &property) {
  Site &site = addSetting(file, node, {script.start.begin, script.code.end}, "binding", property);
  site.subject = Subject::Update;
  site.method = "its binding";
  site.traits = traitsOfValue(node, site.attribute, property, file.document.textOf(script.code),
                              script.text, /*isInitial=*/true);
  for (const Span result : script.results)
    file.wrap(site, result, "Guimut.bind(" + hookArguments("this", property) + "(", "))");
}

namespace {
/// What a dotted name in a script stands for.
struct Reference {
  const Node *node = nullptr;
  /// The object as the script can name it, and what follows that.
  std::string object, member;
};
} // namespace

static Reference resolve(const FileSites &file, const Node &scope, const Script &script,
                         llvm::StringRef name) {
  const auto [first, rest] = name.split('.');
  if (llvm::is_contained(script.locals, first) || name.contains('$'))
    return {};
  if (const Node *node = first == "this" ? &scope : file.withId(first))
    return {node, first.str(), propertyPath(rest, file.document)};
  if (first == "parent" && scope.parent && scope.object.holder.empty() &&
      scope.parent->type.kind == Kind::Item)
    return {scope.parent, "parent", rest.str()};
  return {&scope, "this", propertyPath(name, file.document)};
}

static void addUpdate(FileSites &file, const Node &scope, const Script &script, const Use &use) {
  auto [node, object, member] = resolve(file, scope, script, use.name);
  if (!node)
    return;
  // A form of Qt Design Studio's gives its items to the code as aliases.
  std::optional<Node> aliased;
  if (const size_t dot = member.find('.'); dot != std::string::npos) {
    const std::string alias = member.substr(0, dot);
    const Node *owner =
        object == "this" && !use.name.starts_with("this.") ? &file.nodes.front() : node;
    if (const std::optional<Type> type = file.types.ofAlias(owner->object, file.document, alias)) {
      node = &aliased.emplace(Node{owner->object, owner, *type, alias, owner->owner});
      member.erase(0, dot + 1);
      object = use.name.substr(0, use.name.find(alias + "." + member) + alias.size());
    }
  }
  const auto *shorthand =
      llvm::find_if(property_table::shorthands, [&](const property_table::Shorthand &row) {
        return isListed(member, row.methods) && node->type.is(row.types);
      });
  if (use.isCall && shorthand == std::end(property_table::shorthands))
    return;
  const std::string property = use.isCall ? shorthand->property.str() : member;
  if (attributeOf(*node, property) == Attribute::Unset)
    return;
  Site &site = addSetting(file, *node, use.span, "update", property, scope.name + script.name);
  site.subject = Subject::Update;
  site.function = scope.owner + "." + script.name;
  site.method = use.isCall ? member : script.name;
  site.context = {file.locate(script.code)};
  const std::string call = "Guimut.assign(" + hookArguments(object, property);
  if (use.isCall)
    return file.wrap(site, use.span, call + shorthand->value.str() + ", () => ", ")",
                     /*isInnermost=*/true);
  site.traits = traitsOfValue(*node, site.attribute, property, file.document.textOf(use.value),
                              use.text, /*isInitial=*/false);
  file.wrap(site, use.span, call, ", guimutValue => " + use.name + " = guimutValue)",
            /*isInnermost=*/true);
  site.edits.push_back(
      {file.document.file, use.span.begin, use.value.begin, "", "", /*dropsText=*/true});
}

void addSettingSites(FileSites &file) {
  for (const Node &node : file.nodes) {
    for (const Script &script : node.object.scripts) {
      const std::string property = propertyPath(script.name, file.document);
      if (script.kind == "binding" && attributeOf(node, property) != Attribute::Unset) {
        if (script.form == "constant")
          addConstant(file, node, {script.start.begin, script.code.end}, property, &script);
        else if (!script.results.empty())
          addBinding(file, node, script, property);
      }
      if (node.type.is("PropertyChanges") && !isListed(script.name, "target id on*") &&
          llvm::any_of(property_table::rows, [&](const property_table::Row &row) {
            return isListed(script.name.substr(script.name.rfind('.') + 1), row.names);
          }))
        file.skip(node, script.start, "a state's changes are not mutated");
      for (const Use &use : script.uses)
        addUpdate(file, node, script, use);
    }
    for (const Object &child : node.object.children)
      if (isListed(child.holder, "validator model") &&
          attributeOf(node, child.holder) != Attribute::Unset)
        addConstant(file, node, {child.span.begin, child.brace.end}, child.holder, nullptr);
  }
}

} // namespace guimut::quick
