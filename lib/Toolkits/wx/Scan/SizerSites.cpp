// Widgets that wx makes together with a sizer. The hook gets the sizer, and finds them in it.
#include "Toolkits/wx/Scan/Sites.h"

#include "Scan/Ast/Calls.h"
#include "Scan/Ast/SiteBuilder.h"
#include "Scan/Ast/Types.h"
#include "Scan/Ast/WidgetNames.h"

namespace guimut::wx {

using namespace clang;

/// With wxID_ANY for `id`, it is the sizer's first control.
static void addSizerMember(Unit &unit, const CXXMemberCallExpr &call, StringRef id,
                           std::string name, StringRef type) {
  SiteBuilder builder(unit, call, "member " + id.str(),
                      Role::Creation | Role::Placement | Role::Representative);
  Site &site = builder.found.site;
  site.widget = std::move(name);
  site.widgetClass = site.toolkitClass = type;
  if (!classOf(call.getType()))
    builder.skip("its class is only declared here");
  builder.wrap(call.getSourceRange(), unit.runtime("Resource") + ".item(::" + id.str() + ")(", ")");
  builder.finish();
}

void addStandardButtons(Unit &unit, const CXXMemberCallExpr &call) {
  struct StandardButton {
    int64_t flag;
    const char *id;
    const char *label;
  };
  // The flags are macros of wx/defs.h, and a part of its binary interface.
  static constexpr StandardButton buttons[] = {
      {0x2, "wxID_YES", "Yes"},        {0x4, "wxID_OK", "OK"},        {0x8, "wxID_NO", "No"},
      {0x10, "wxID_CANCEL", "Cancel"}, {0x20, "wxID_APPLY", "Apply"}, {0x40, "wxID_CLOSE", "Close"},
      {0x1000, "wxID_HELP", "Help"}};
  Expr::EvalResult flags;
  if (call.getArg(0)->isValueDependent() || !call.getArg(0)->EvaluateAsInt(flags, unit.ast))
    return addSizerMember(unit, call, "wxID_ANY", "the first standard button", "wxButton");
  for (const StandardButton &button : buttons)
    if (flags.Val.getInt().getExtValue() & button.flag)
      addSizerMember(unit, call, button.id, "the " + std::string(button.label) + " button",
                     "wxButton");
}

void addDialogText(Unit &unit, const CXXMemberCallExpr &call) {
  addSizerMember(unit, call, "wxID_ANY", "the first line of " + madeName(call, unit),
                 "wxStaticText");
}

void addSizerBox(Unit &unit, const CXXNewExpr &made) {
  const CXXConstructExpr *construction = made.getConstructExpr();
  if (!construction || construction->getNumArgs() != 3 ||
      !construction->getArg(0)->getType()->isIntegralOrEnumerationType() ||
      nameInToolkit(construction->getConstructor()->getParent()).empty())
    return;
  const Expr &label = *construction->getArg(2);
  SiteBuilder builder(unit, made, "box", Role::Creation);
  Site &site = builder.found.site;
  site.widget = label.isDefaultArgument() ? "the box of a sizer"
                                          : "the box " + unit.label(label.getSourceRange());
  site.widgetClass = site.toolkitClass = "wxStaticBox";
  builder.wrap(wholeRange(made), unit.runtime("Hook") + "(", ")");
  builder.finish();
}

} // namespace guimut::wx
