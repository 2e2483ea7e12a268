#include "Toolkits/wx/Scan/ResourceSites.h"

#include "Scan/Ast/Calls.h"
#include "Scan/Ast/SiteBuilder.h"
#include "Scan/Ast/Types.h"
#include "Scan/ToolkitScanner.h"
#include "Toolkits/wx/Scan/ResourceSettings.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut::wx {
namespace {

using namespace clang;

std::string stringLiteral(StringRef text) {
  std::string escaped;
  llvm::raw_string_ostream(escaped).write_escaped(text);
  return '"' + escaped + '"';
}

bool isXrcItem(StringRef type) {
  return llvm::is_contained(
      {"wxMenuItem", "wxMenu", "tool", "wxAuiToolBarItem", "wxRibbonButtonBarButtonBase"}, type);
}

bool isDrawnByItsBar(StringRef type) {
  return type == "wxAuiToolBarItem" || type.starts_with("wxRibbon");
}

bool isXrcWindow(StringRef type) {
  return llvm::is_contained(
      {"wxDialog", "wxFrame", "wxWizard", "wxPropertySheetDialog", "wxMDIParentFrame"}, type);
}

bool isXrcWidget(StringRef type) {
  return type.starts_with("wx") && !type.ends_with("Sizer") && !isXrcItem(type) &&
         !llvm::is_contained({"wxMenuBar", "wxBitmap", "wxIcon", "wxAuiManager", "wxAuiPaneInfo"},
                             type);
}

/// The class that an element stands for. AUI tool bars and ribbons have short names for their
/// parts.
std::string classOfElement(pugi::xml_node element) {
  struct ShortName {
    StringRef parent, name, type;
  };
  static constexpr ShortName shortNames[] = {
      {"wxAuiToolBar", "tool", "wxAuiToolBarItem"},
      {"wxAuiToolBar", "label", "wxAuiToolBarItem"},
      {"wxRibbonButtonBar", "button", "wxRibbonButtonBarButtonBase"},
      {"wxRibbonBar", "page", "wxRibbonPage"},
      {"wxRibbonPage", "panel", "wxRibbonPanel"}};
  const StringRef name = element.attribute("class").value();
  for (const ShortName &known : shortNames)
    if (name == known.name && classOfElement(element.parent()) == known.parent)
      return known.type.str();
  return name.str();
}

/// Empty for what only arranges others, such as a sizer or a notebook's page.
StringRef whyNoWidget(StringRef type) {
  if (type == "separator")
    return reason::separator;
  if (type == "wxStaticBoxSizer")
    return "the widget has no name of its own";
  return isListed(type, "item listitem listcol ownerdrawnitem") ? reason::content : "";
}

bool isForThisPlatform(pugi::xml_node element) {
  const pugi::xml_attribute platform = element.attribute("platform");
  return !platform || StringRef(platform.value()).contains("unix");
}

/// The sites of one object of a resource, at one place that loads it.
class LoadedObject {
public:
  LoadedObject(Unit &unit, const ResourceLoad &load, const Markup &resource, pugi::xml_node top)
      : unit(unit), load(load), resource(resource), top(top) {
    for (const pugi::xpath_node object : top.select_nodes(".//object"))
      ++nameUses[object.node().attribute("name").value()];
  }

  void addSites() {
    const StringRef type = top.attribute("class").value();
    if (isXrcWindow(type)) {
      if (load.filled && unit.scope.selected.contains(resource.file()))
        unit.result.facts.insert(fact::hasFormWindow(scopedName(*load.filled)));
      add(top, Role::Window, ".root()");
    } else if (isXrcWidget(type)) {
      add(top, Role::Creation, ".root()");
    }
    addChildren(top);
  }

private:
  void addChildren(pugi::xml_node parent) {
    for (const pugi::xml_node element : parent.children()) {
      if (!isForThisPlatform(element))
        continue;
      if (StringRef(element.name()) == "object_ref") {
        // What it brings in is created here too, and would put the counts of unnamed widgets out.
        countsHold = false;
        add(element, Role::Creation, "", "a reference to another object of the resource");
      } else if (StringRef(element.name()) == "object") {
        addObject(element);
      }
      addChildren(element);
    }
  }

  void addObject(pugi::xml_node element) {
    const std::string type = classOfElement(element);
    const std::string name = element.attribute("name").value();
    const bool isNamed = !llvm::is_contained({"", "wxID_ANY", "-1"}, name) && nameUses[name] == 1;
    constexpr unsigned roles = Role::Creation | Role::Placement | Role::Representative;
    if (isXrcItem(type)) {
      if (StringRef(element.parent().attribute("class").value()) == "wxMenuBar")
        add(element, roles, ".nth(\"wxMenu\", " + std::to_string(classUses[type]++) + ")");
      else
        add(element, roles, ".item(XRCID(" + stringLiteral(name) + "))",
            isNamed ? "" : "the item has no id of its own");
    } else if (isXrcWidget(type)) {
      const bool isCountable = countsHold && !element.attribute("subclass");
      const unsigned ordinal = element.attribute("subclass") ? 0 : classUses[type]++;
      // The parts of a ribbon are loaded without their names.
      const bool hasName = isNamed && !StringRef(type).starts_with("wxRibbon");
      add(element, roles,
          hasName ? ".named(" + stringLiteral(name) + ")"
                  : ".nth(" + stringLiteral(type) + ", " + std::to_string(ordinal) + ")",
          hasName || isCountable ? "" : "the widget has no name of its own");
    } else if (!whyNoWidget(type).empty()) {
      add(element, roles, "", whyNoWidget(type));
    }
  }

  void add(pugi::xml_node element, unsigned roles, const std::string &finder,
           StringRef problem = "") {
    const std::string type = element.attribute("class").value();
    const std::string name = element.attribute("name").value();
    const std::string label = element.child_value("label");
    SiteBuilder builder(unit, load.code, "object", roles);
    builder.reportAt(resource, element, top.attribute("name").value(),
                     type + " " + name + " " + (name.empty() ? label : ""));
    Site &site = builder.found.site;
    // One resource file holds many windows.
    site.context.back() = resource.extentOf(top);
    site.widget = !name.empty() ? name : label.empty() ? type : type + " \"" + label + "\"";
    site.widgetClass = site.toolkitClass = classOfElement(element);
    site.subject = isXrcItem(site.toolkitClass) ? Subject::Item : Subject::Widget;
    if (!problem.empty())
      builder.skip(problem);
    if (unit.scope.behaviour && problem.empty() && !isDrawnByItsBar(site.toolkitClass))
      for (const MarkupSetting &setting : settingsOf(element))
        addSetting(builder, setting, finder);
    load.addHook(builder, unit.runtime("Resource") + finder);
    builder.finish();
  }

  /// `builder` starts as a copy of the object's own.
  void addSetting(SiteBuilder builder, const MarkupSetting &setting, const std::string &finder) {
    const std::string attribute = spellAttribute(setting.attribute);
    builder.found.kind = "setting " + attribute;
    Site &site = builder.found.site;
    site.location = resource.locate(setting.element);
    site.roles = Role::Setting;
    site.attribute = setting.attribute;
    site.traits = setting.traits;
    load.addHook(builder, unit.runtime("Resource") + ".of(" + attribute + ")" + finder);
    builder.finish();
  }

  Unit &unit;
  const ResourceLoad &load;
  const Markup &resource;
  pugi::xml_node top;
  std::map<std::string, unsigned> nameUses;
  std::map<std::string, unsigned> classUses;
  bool countsHold = true;
};

std::optional<std::string> literalName(const CXXMemberCallExpr &load) {
  const auto *argument =
      llvm::find_if(load.getMethodDecl()->parameters(), [](const ParmVarDecl *parameter) {
        const CXXRecordDecl *type = classOf(parameter->getType());
        return type && type->getName() == "wxString";
      });
  const Expr *name = load.getArg((*argument)->getFunctionScopeIndex());
  const auto *literal = firstInside<StringLiteral>(name);
  if (!literal || firstInside<CXXOperatorCallExpr>(name) || firstInside<ConditionalOperator>(name))
    return std::nullopt;
  std::string text;
  for (unsigned at = 0; at < literal->getLength(); ++at)
    text += static_cast<char>(literal->getCodeUnit(at));
  return text;
}

} // namespace

void chainHook(SiteBuilder &builder, const Expr &loaded, const std::string &hook) {
  builder.wrap(loaded.getSourceRange(), "(", ")");
  builder.wrap(loaded.getSourceRange(), "", " | " + hook);
}

void addResourceSites(Unit &unit, const ResourceLoad &load) {
  const std::string *caller = unit.projectFile(load.code.getBeginLoc());
  if (!caller)
    return;
  std::vector<std::string> resources;
  llvm::copy_if(
      unit.scope.project.all(), std::back_inserter(resources),
      [](const std::string &file) { return markupFormatOf(file) == scanner().markupFormat(); });
  sortNearestFirst(resources, *caller);

  for (const std::string &file : load.name ? resources : std::vector<std::string>()) {
    const Markup *resource = unit.markup(file);
    if (!resource)
      continue;
    for (const pugi::xpath_node object :
         resource->top().select_nodes(load.isRecursive ? ".//object" : "object"))
      if (object.node().attribute("name").value() == load.name &&
          isForThisPlatform(object.node())) {
        unit.result.facts.insert(fact::isUsed(file));
        LoadedObject(unit, load, *resource, object.node()).addSites();
        return;
      }
  }
  SiteBuilder builder(unit, load.code, "resource", Role::Creation);
  builder.skip(load.name ? "no .xrc file of the project has an object of this name"
                         : "the resource's name is not a literal");
  builder.finish();
}

void addLoaderCall(Unit &unit, const CXXMemberCallExpr &call) {
  // The forms that return a bool fill their first argument.
  const bool fills = !call.getType()->isPointerType();
  const Expr &loaded = fills ? *call.getArg(0) : call;
  auto addHook = [&](SiteBuilder &builder, const std::string &hook) {
    if (isa<AbstractConditionalOperator, BinaryOperator>(loaded.IgnoreImplicit()) ||
        !loaded.IgnoreUnlessSpelledInSource()->getType()->isPointerType())
      builder.skip("the window that it is loaded into is no plain pointer");
    chainHook(builder, loaded, hook);
  };
  addResourceSites(unit, {call, literalName(call), fills ? classBehind(loaded) : nullptr, addHook,
                          call.getMethodDecl()->getName().ends_with("Recursively")});
}

} // namespace guimut::wx
