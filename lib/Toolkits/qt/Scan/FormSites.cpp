#include "Toolkits/qt/Scan/Sites.h"

#include "Scan/Ast/Calls.h"
#include "Scan/Ast/ListenerPairs.h"
#include "Scan/Ast/SiteBuilder.h"
#include "Scan/Ast/TwinRecipe.h"
#include "Scan/Ast/Types.h"
#include "Scan/Ast/WindowSites.h"
#include "Scan/ToolkitScanner.h"
#include "Toolkits/qt/Scan/FormSettings.h"
#include "Toolkits/qt/Scan/Slots.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut::qt {
namespace {

using namespace clang;

/// Qt's macros leave no trace in the AST, so this reads the label of the method's section.
bool isSlot(const CXXMethodDecl &method, Unit &unit) {
  const Decl *previous = nullptr;
  bool inSlots = false;
  for (const Decl *member : method.getParent()->decls()) {
    if (member == &method)
      break;
    if (isa<AccessSpecDecl>(member))
      inSlots = StringRef(unit.text(member->getSourceRange())).contains_insensitive("slots");
    previous = member->isImplicit() ? previous : member;
  }
  return inSlots ||
         (previous &&
          StringRef(unit.text({previous->getEndLoc(), method.getLocation()})).contains("Q_SLOT "));
}

SmallVector<QualType> signalParameters(const CXXMethodDecl &method) {
  SmallVector<QualType> types;
  for (const ParmVarDecl *parameter : method.parameters())
    if (const CXXRecordDecl *type = classOf(parameter->getType());
        !type || type->getName() != "QPrivateSignal")
      types.push_back(parameter->getType());
  return types;
}

std::string signature(const CXXMethodDecl &method) {
  std::vector<std::string> types;
  for (const QualType type : signalParameters(method))
    types.push_back(type.getAsString(method.getASTContext().getPrintingPolicy()));
  return method.getNameAsString() + "(" + llvm::join(types, ", ") + ")";
}

/// As connectSlotsByName chooses: the signal with the slot's parameters, else one with more.
const CXXMethodDecl *signalFor(const CXXRecordDecl *sender, StringRef name,
                               const CXXMethodDecl &slot) {
  if (!sender)
    return nullptr;
  auto same = [](QualType a, QualType b) {
    return a.getNonReferenceType()->getCanonicalTypeUnqualified() ==
           b.getNonReferenceType()->getCanonicalTypeUnqualified();
  };
  const SmallVector<QualType> wanted = signalParameters(slot);
  const CXXMethodDecl *best = nullptr;
  for (const CXXMethodDecl *method : sender->methods()) {
    const SmallVector<QualType> given = signalParameters(*method);
    if (method->getIdentifier() && method->getName() == name && given.size() >= wanted.size() &&
        std::equal(wanted.begin(), wanted.end(), given.begin(), same) &&
        (!best || given.size() == wanted.size()))
      best = method;
  }
  for (const CXXBaseSpecifier &base : sender->bases())
    best = best ? best : signalFor(classOf(base.getType()), name, slot);
  return best;
}

/// One call of setupUi, after which each site of the form gets its hook.
class FormCall {
public:
  FormCall(Unit &unit, const CXXMemberCallExpr &call, const MemberExpr &callee, const Markup &form)
      : unit(unit), call(call), callee(callee), form(form),
        generated(*call.getMethodDecl()->getParent()), top(form.top().child("widget")),
        formClass(form.top().child_value("class")),
        root("(" + unit.text(call.getArg(0)->getSourceRange()) + ")"),
        rootType(classBehind(*call.getArg(0))) {
    for (const FieldDecl *field : generated.fields())
      unclaimed.insert({field->getNameAsString(), field});
    fields = unclaimed;
  }

  void addSites() {
    addWindow();
    addSettings(top, top.attribute("name").value());
    if (unit.scope.behaviour && reordersTabStops(form.top()))
      addSetting({form.top().child("tabstops"), Attribute::TabOrder},
                 top.attribute("name").value());
    addChildren(top);
    addConnections();
    addSlotsByName(rootType);
  }

private:
  std::string access(const std::string &name) const {
    if (name == top.attribute("name").value())
      return root;
    // Qualified, because a class that inherits the form may hide the name.
    return (callee.isImplicitAccess() ? "this" : unit.text(objectRange(callee))) +
           (callee.isArrow() ? "->" : ".") + generated.getNameAsString() + "::" + name;
  }

  const CXXRecordDecl *typeOf(const std::string &name) const {
    const auto field = fields.find(name);
    return field != fields.end()                   ? classOf(field->second->getType())
           : name == top.attribute("name").value() ? rootType
                                                   : nullptr;
  }

  SiteBuilder begin(pugi::xml_node element, const char *kind, const std::string &identity,
                    unsigned roles) {
    SiteBuilder builder(unit, call, kind, roles);
    builder.reportAt(form, element, formClass, identity);
    checkRepeatable(builder);
    return builder;
  }

  void checkRepeatable(SiteBuilder &builder) const {
    if (!canEvaluateTwice(*callee.getBase()) || !canEvaluateTwice(*call.getArg(0)))
      builder.skip("the object or argument of its setupUi cannot be evaluated twice");
  }

  /// The hooks of all sites share one pair of brackets: nested ones would pass the compiler's
  /// limit.
  static void appendHook(SiteBuilder &builder, const CallExpr &call, const std::string &hook) {
    builder.wrap(call.getSourceRange(), "(", ")");
    builder.wrap(call.getSourceRange(), "", ", static_cast<void>(" + hook + ")");
  }

  void follow(SiteBuilder &builder, const std::string &hook) {
    appendHook(builder, call, hook);
    builder.finish();
  }

  void addSetting(const MarkupSetting &setting, const std::string &name) {
    SiteBuilder builder =
        begin(setting.element, "setting", name + spellAttribute(setting.attribute), Role::Setting);
    builder.describeWidget(name, typeOf(name));
    builder.found.site.attribute = setting.attribute;
    builder.found.site.traits = setting.traits;
    follow(builder, unit.runtime("Hook") + ".of(" + spellAttribute(setting.attribute) + ")(" +
                        access(name) + ")");
  }

  void addSettings(pugi::xml_node element, const std::string &name) {
    if (unit.scope.behaviour)
      for (const MarkupSetting &setting : settingsOf(element, typeOf(name)))
        addSetting(setting, name);
  }

  void addWindow() {
    if (!rootType || !hasClassWindowSite(*rootType, unit) ||
        !unit.scope.selected.contains(form.file()))
      return;
    SiteBuilder builder = begin(top, "window", formClass,
                                kindOfClass(rootType) == ClassKind::Window ? Role::Window : 0);
    builder.describeWidget(rootType->getNameAsString(), rootType);
    builder.found.rules = {{fact::isWindow(scopedName(*rootType)), Role::Window, 0}};
    unit.result.facts.insert(fact::hasFormWindow(scopedName(*rootType)));
    follow(builder, unit.runtime("Hook") + root);
  }

  /// uic numbers a name that the form repeats, and names an unnamed widget after its class.
  std::string claimField(pugi::xml_node element) {
    std::string base = element.attribute("name").value();
    if (StringRef type = element.attribute("class").value();
        base.empty() && type.consume_front("Q") && !type.empty())
      base = llvm::toLower(type.front()) + type.drop_front().str();
    std::ranges::replace_if(base, [](char letter) { return !llvm::isAlnum(letter); }, '_');
    for (size_t number = 0; number <= fields.size(); ++number)
      if (std::string name = number ? base + std::to_string(number) : base; unclaimed.erase(name))
        return name;
    return "";
  }

  void addChildren(pugi::xml_node parent) {
    for (const pugi::xml_node element : parent.children()) {
      const StringRef tag = element.name();
      if (tag == "widget" || tag == "action")
        addObject(element);
      else if (tag == "addaction")
        addActionUse(element);
      addChildren(element);
    }
  }

  void addObject(pugi::xml_node element) {
    const std::string name = claimField(element);
    const CXXRecordDecl *type = typeOf(name);
    const unsigned roles =
        Role::Creation |
        (kindOfClass(type) == ClassKind::Item ? 0 : Role::Placement | Role::Representative);
    SiteBuilder builder = begin(element, "widget", name, roles);
    builder.describeWidget(name, type);
    if (!type)
      builder.skip("the generated form has no member for it; build the project again");
    follow(builder, widgetHook(unit, builder, type) + "(" + access(name) + ")");
    addSettings(element, name);
  }

  void addActionUse(pugi::xml_node element) {
    const std::string name = element.attribute("name").value();
    const std::string container = element.parent().attribute("name").value();
    if (kindOfClass(typeOf(name)) != ClassKind::Item || !typeOf(container))
      return;
    SiteBuilder builder =
        begin(element, "placement", container + " " + name, Role::Placement | Role::Representative);
    builder.describeWidget(name, typeOf(name));
    follow(builder, unit.runtime("Hook") + ".in(" + access(container) + ")(" + access(name) + ")");
  }

  /// Qt 5's uic connects by strings and Qt 6's by pointers, and only the same form disconnects.
  void addConnections() {
    std::vector<const CallExpr *> connects;
    if (const Stmt *body = call.getMethodDecl()->getBody())
      for (const Stmt *statement : body->children())
        if (const auto *made = firstInside<CallExpr>(statement);
            made && made->getDirectCallee() &&
            made->getDirectCallee()->getNameAsString() == "connect" && made->getNumArgs() >= 4)
          connects.push_back(made);

    for (const pugi::xml_node element : form.top().child("connections").children("connection")) {
      const std::string sender = element.child_value("sender");
      const std::string receiver = element.child_value("receiver");
      const StringRef signal = element.child_value("signal");
      const StringRef slot = element.child_value("slot");
      SiteBuilder builder = begin(element, "connection",
                                  sender + signal.str() + receiver + slot.str(), Role::Connection);
      builder.describeWidget("", typeOf(sender));
      builder.describeListener(sender, signal.split('(').first.str(), slot.split('(').first.str());
      const auto made = llvm::find_if(connects, [&](const CallExpr *candidate) {
        return unit.text(candidate->getArg(0)->getSourceRange()) == sender &&
               unit.text(candidate->getArg(2)->getSourceRange()) == receiver &&
               signalOrSlotName(unit, *candidate->getArg(1)) == builder.found.site.event &&
               signalOrSlotName(unit, *candidate->getArg(3)) == builder.found.site.listener;
      });
      if (made == connects.end()) {
        builder.skip("the generated form does not make this connection");
        builder.finish();
        continue;
      }
      examineSlot(unit, builder.found, slot, typeOf(receiver));
      redo(builder, sender, unit.text((*made)->getArg(1)->getSourceRange()), access(receiver),
           unit.text((*made)->getArg(3)->getSourceRange()));
      connects.erase(made);
    }
  }

  void addSlotsByName(const CXXRecordDecl *type) {
    if (kindOfClass(type) == ClassKind::Other || isToolkitClass(*type, unit))
      return;
    for (const CXXMethodDecl *slot : type->methods()) {
      StringRef name = slot->getIdentifier() ? slot->getName() : "";
      if (!name.consume_front("on_") || !isSlot(*slot, unit))
        continue;
      SiteBuilder builder(unit, call, "slot", Role::Connection);
      checkRepeatable(builder);
      const FunctionDecl *written = slot->getDefinition() ? slot->getDefinition() : slot;
      builder.found.site.context = {builder.found.site.location, form.whole()};
      builder.reportAt(SourceRange(written->getBeginLoc(), written->getLocation()));
      builder.found.site.function = scopedName(*slot);
      builder.found.site.owner = scopedName(*slot->getParent());
      for (size_t split = name.rfind('_'); split != StringRef::npos;
           split = name.take_front(split).rfind('_')) {
        const std::string sender = name.take_front(split).str();
        if (const CXXMethodDecl *signal =
                signalFor(typeOf(sender), name.drop_front(split + 1), *slot)) {
          builder.describeWidget("", typeOf(sender));
          builder.describeListener(sender, signal->getNameAsString(), slot->getNameAsString());
          examineSlot(unit, builder.found, slot->getName(), rootType);
          redo(builder, sender, "SIGNAL(" + signature(*signal) + ")", root,
               "SLOT(" + signature(*slot) + ")");
          break;
        }
      }
    }
    for (const CXXBaseSpecifier &base : type->bases())
      addSlotsByName(classOf(base.getType()));
  }

  void redo(SiteBuilder &builder, const std::string &sender, const std::string &signal,
            const std::string &receiver, const std::string &slot) {
    const std::string redone =
        ".redo(" + llvm::join_items(", ", access(sender), signal, receiver, slot) + ")";
    if (access(sender) != root)
      unit.pairs->add(builder, &call, receiver + slot,
                      [&call = call, redone](SiteBuilder &pair, const std::string &hook) {
                        appendHook(pair, call, hook + redone);
                      });
    follow(builder, unit.runtime("Link") + redone);
  }

  Unit &unit;
  const CXXMemberCallExpr &call;
  const MemberExpr &callee;
  const Markup &form;
  const CXXRecordDecl &generated;
  pugi::xml_node top;
  std::string formClass;
  /// The widget that setupUi fills, as an expression.
  std::string root;
  const CXXRecordDecl *rootType;
  std::map<std::string, const FieldDecl *> fields;
  std::map<std::string, const FieldDecl *> unclaimed;
};

} // namespace

void addFormSites(Unit &unit, const CXXMemberCallExpr &setupUi) {
  const auto *callee = dyn_cast<MemberExpr>(setupUi.getCallee()->IgnoreParens());
  const CXXRecordDecl &generated = *setupUi.getMethodDecl()->getParent();
  const std::string *caller = unit.projectFile(setupUi.getBeginLoc());
  const std::string name = markupOfHeader(
      unit.sources.getFilename(unit.sources.getExpansionLoc(generated.getLocation())));
  if (!callee || !caller || name.empty())
    return;
  for (const std::string &file : unit.scope.project.endingIn(name, *caller)) {
    const Markup *form = unit.markup(file);
    if (form && ("::" + std::string(form->top().child_value("class")))
                    .ends_with("::" + generated.getName().drop_front(3).str())) {
      unit.result.facts.insert(fact::isUsed(file));
      FormCall(unit, setupUi, *callee, *form).addSites();
      return;
    }
  }
}

} // namespace guimut::qt
