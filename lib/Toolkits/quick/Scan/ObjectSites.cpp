// Items, windows, pop-ups, menus and actions. Each is made and placed by the one declaration.
#include "Scan/Vocabulary.h"
#include "Toolkits/quick/Scan/Sites.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut::quick {

static bool isInMenu(const Node &node) {
  return node.parent && node.object.holder.empty() && node.parent->type.is("Menu MenuBar") &&
         node.parent->type.kind != Kind::Action && node.parent->type.kind != Kind::Other;
}

/// There may be many of it, side by side.
static bool isDelegate(const Node &node) {
  const Node *holder = node.parent && node.parent->type.is("Component") ? node.parent : &node;
  return holder->object.holder == "delegate" ||
         (holder->parent && holder->parent->type.is("Repeater"));
}

static bool isPlacedBesideOthers(const Node &node) {
  const Object &object = node.object;
  return (node.type.kind == Kind::Item || isInMenu(node)) &&
         (object.holder.empty() || object.isListed) && !object.binding("anchors.fill");
}

static bool hasNeighbour(const Node &node) {
  if (isDelegate(node))
    return true;
  return isPlacedBesideOthers(node) && !node.parent->type.is("Component StackLayout SwipeView") &&
         llvm::count_if(node.parent->children,
                        [](auto *child) { return isPlacedBesideOthers(*child); }) > 1;
}

static bool drawsSomething(const Node &node) {
  return node.type.isDerived ||
         !node.type.is(
             "Item FocusScope Repeater MouseArea DropArea PinchArea MultiPointTouchArea") ||
         llvm::any_of(node.children, [](const Node *child) {
           return child->type.kind == Kind::Item && drawsSomething(*child);
         });
}

/// Whether a copy of its source could be compiled, and made, apart from the file.
static bool canBeCopied(const Node &node, const FileSites &file) {
  const Span span = node.object.span;
  return !node.object.hasRequiredProperty && llvm::none_of(file.nodes, [&](const Node &inner) {
    return inner.object.span.begin >= span.begin && inner.object.span.end <= span.end &&
           llvm::any_of(file.nodes, [&](const Node &other) {
             return other.object.component == inner.object.type;
           });
  });
}

static std::vector<std::string> traitsOf(const Node &node, const FileSites &file) {
  std::vector<std::string> traits;
  const auto note = [&](bool holds, const char *trait) {
    if (holds)
      traits.emplace_back(trait);
  };
  const bool isLoose = node.type.kind == Kind::Action && !isInMenu(node);
  note(!drawsSomething(node), trait::drawsNothing);
  note(!hasNeighbour(node), trait::hasNoNeighbour);
  note(isLoose, trait::hasNoEntry);
  note(isLoose && !node.type.hasVisible, trait::cannotBeHidden);
  note(!canBeCopied(node, file) || (isDelegate(node) && node.type.hasRequiredProperty) ||
           (isLoose && !node.object.isListed && !node.object.holder.empty()),
       trait::cannotBeCopied);
  note(node.type.is("Text TextEdit TextInput Label TextField TextArea ComboBox SpinBox") ||
           (node.type.is("*Button CheckBox Switch *Delegate") && node.object.binding("text")),
       trait::showsText);
  return traits;
}

static unsigned rolesOf(const Node &node) {
  constexpr unsigned all = Role::Creation | Role::Placement | Role::Representative;
  switch (node.type.kind) {
  case Kind::Window:
  case Kind::Popup:
    return Role::Window;
  case Kind::Menu:
    return isInMenu(node) ? all : 0;
  case Kind::Action:
    // Controls that name it by its id would only lose their text.
    return node.parent &&
                   (!node.object.holder.empty() || node.parent->type.is("Menu MenuBar Action"))
               ? all
               : Role::Creation;
  default:
    break;
  }
  if (node.parent)
    return all;
  // A root gets its place where its type is used. A file that is no type is loaded into a view.
  return llvm::isLower(node.owner.front()) ? Role::Window : Role::Creation | Role::Placement;
}

static const char *whyNoSite(const Node &node) {
  if (node.type.kind == Kind::StandardDialog)
    return reason::standardDialog.data();
  if (node.type.is("MenuSeparator ToolSeparator"))
    return reason::separator.data();
  if (node.type.kind == Kind::Unknown)
    return "its type is from outside the project, and nothing tells whether it is an item";
  if (node.type.is("Repeater"))
    return "a repeater shows nothing itself; its delegate is a site";
  const bool isEmpty = node.type.base == "Item" && !node.type.isDerived && node.children.empty();
  return isEmpty && node.parent ? "an empty item only takes up room" : nullptr;
}

void addObjectSites(FileSites &file) {
  for (const Node &node : file.nodes) {
    const Span head = {node.object.span.begin, node.object.brace.end};
    if (node.type.kind == Kind::Other)
      continue;
    if (const char *reason = whyNoSite(node)) {
      file.skip(node, head, reason);
      continue;
    }
    Site &site = file.add(node, head, "object", node.object.typeName().str(), rolesOf(node)).site;
    const bool isEntry = node.type.kind == Kind::Action || isInMenu(node);
    site.subject = isEntry ? Subject::Item : Subject::Widget;
    site.context = {file.locate(node.object.span)};
    if (site.roles & (Role::Creation | Role::Placement) && node.parent)
      site.traits = traitsOf(node, file);
    else if (node.type.kind == Kind::Action && !node.type.hasVisible)
      site.traits = {trait::cannotBeHidden};
    // The first edit changes nothing. It says what a twin is a copy of.
    site.edits.insert(site.edits.begin(),
                      {file.document.file, node.object.span.begin, node.object.span.end, "", ""});
    const bool canHaveTwin =
        (site.roles & Role::Representative) && !site.has(trait::cannotBeCopied);
    file.hookCompletion(
        site, node,
        std::string("Guimut.object(this, ") + Edit::namePlaceholder + ", " +
            (canHaveTwin ? scriptLiteral(file.document.importLine()) + ", " + Edit::copyPlaceholder
                         : "\"\", \"\"") +
            ")");
  }
}

} // namespace guimut::quick
