#pragma once

#include "Model/Property.h"
#include "Operator.h"

namespace guimut::operators {

/// Whether a person operates it, by the ending of its toolkit's class.
inline bool isControl(const Site &site) {
  constexpr std::string_view endings[] = {
      "Button",         "CheckBox",   "ComboBox",   "ListBox",    "RadioBox",    "SpinBox",
      "Choice",         "Edit",       "Browser",    "Slider",     "Dial",        "View",
      "Ctrl",           "CtrlDouble", "ListWidget", "TreeWidget", "TableWidget", "TabWidget",
      "CalendarWidget", "Grid",       "Notebook",   "TextField",  "TextArea",    "TextInput",
      "MouseArea",      "Delegate",   "Switch",     "Tumbler",    "SearchField", "MenuItem"};
  return std::ranges::any_of(endings, [&](auto end) { return site.toolkitClass.ends_with(end); });
}

inline constexpr Operator diw = {
    .acronym = "DIW",
    .name = "Disable widget",
    .rank = 500,
    .kind = OperatorClass::Behaviour,
    .harm = Harm::WrongState,
    .role = Role::Creation,
    .takesItems = true,
    .description = "disable {}",
    .attribute = [](const Site &) { return wordsFor(Attribute::Enabled); },
    .takes =
        [](const Site &site) {
          // An item of wx's is a site only where it is placed.
          const bool isWxItem = site.toolkit == Toolkit::Wx && site.subject == Subject::Item;
          return (site.roles & (isWxItem ? Role::Representative : Role::Creation)) &&
                 (site.subject == Subject::Item || isControl(site));
        },
    .declines = [](const Site &site) -> const char * {
      return site.toolkitClass.starts_with("wxRibbon") || site.toolkitClass == "wxAuiToolBarItem"
                 ? "its bar draws it, and tells of no change to it"
                 : nullptr;
    },
    .propertyMadeFalse = property::enabled,
};

} // namespace guimut::operators
