#include "Toolkits/wx/Scan/ResourceSettings.h"

#include "Scan/Vocabulary.h"
#include "Support/Text.h"

namespace guimut::wx {
namespace resource_table {
using enum Attribute;

struct Parameter {
  llvm::StringLiteral classes, names;
  Attribute attribute;
  enum { Text, Flag, Other } kind = Other;
};

constexpr llvm::StringLiteral fields = "wxTextCtrl wxComboBox wxSearchCtrl",
                              ranges = "wxSlider wxSpinCtrl wxSpinCtrlDouble wxSpinButton",
                              lists = "wxChoice *ComboBox *ListBox";

/// The first row that fits is taken.
constexpr Parameter rows[] = {
    {"wx*", "enabled", Enabled, Parameter::Flag},
    {"tool", "disabled", Enabled, Parameter::Flag},
    {"wx*", "hidden", Visible, Parameter::Flag},
    {"wxCheckBox wxToggleButton wxMenuItem tool", "checked", Checked, Parameter::Flag},
    {ranges, "value", Value},
    {"wxGauge", "value", Value},
    {lists, "selection", Choice},
    {"wxRadioBox", "selection", Choice},
    {fields, "value", Content, Parameter::Text},
    {"wxDialog wxFrame wxWizard", "title", Title, Parameter::Text},
    {"*Button wxCheckBox wxRadioBox wxStaticText wxStaticBox wxHyperlinkCtrl wxMenu wxMenuItem",
     "label", Label, Parameter::Text},
    {"wx* tool", "tooltip", ToolTip, Parameter::Text},
    {fields, "hint", Placeholder, Parameter::Text},
    {"wxMenuItem", "help", StatusTip, Parameter::Text},
    {"wxMenu", "help", Unset},
    {"wx*", "help", AccessibleDescription, Parameter::Text},
    {"*Button wxStaticBitmap wxMenuItem tool wxDialog wxFrame", "bitmap icon", Icon},
    {lists, "content", Items},
    {ranges, "min", Minimum},
    {ranges, "max", Maximum},
    {"wxTextCtrl", "maxlength", Length},
    {"wxMenuItem", "accel", Shortcut},
    {"*Button", "default", DefaultButton, Parameter::Flag},
};
} // namespace resource_table

/// XRC marks a mnemonic with an underscore, and doubles one that is meant as it stands.
static std::string withAmpersands(llvm::StringRef text) {
  return replaced(replaced(text, "__", ""), "_", "&");
}

static void addParameter(std::vector<MarkupSetting> &settings, pugi::xml_node parameter,
                         const resource_table::Parameter &row) {
  const llvm::StringRef text = llvm::StringRef(parameter.child_value()).trim();
  if (row.kind == resource_table::Parameter::Text) {
    addMarkupText(settings, parameter, row.attribute, withAmpersands(text));
    if (row.attribute == Attribute::Label && text.contains("\\t"))
      settings.push_back({parameter, Attribute::Shortcut});
  } else if (row.kind == resource_table::Parameter::Flag) {
    addMarkupFlag(settings, parameter, row.attribute, text == "1",
                  llvm::StringRef(parameter.name()) == "enabled");
  } else if (row.attribute != Attribute::Unset &&
             !isNoLimit(row.attribute, parameter.text().as_double()) &&
             (parameter.first_child() || parameter.first_attribute())) {
    settings.push_back({parameter, row.attribute});
  }
}

std::vector<MarkupSetting> settingsOf(pugi::xml_node object) {
  const llvm::StringRef type = object.attribute("class").value();
  std::vector<MarkupSetting> settings;
  for (const pugi::xml_node parameter : object.children()) {
    const auto *row =
        llvm::find_if(resource_table::rows, [&](const resource_table::Parameter &one) {
          return isListed(parameter.name(), one.names) && isListed(type, one.classes);
        });
    if (row != std::end(resource_table::rows))
      addParameter(settings, parameter, *row);
  }
  const llvm::StringRef style = type == "wxTextCtrl" ? object.child_value("style") : "";
  if (style.contains("wxTE_READONLY"))
    settings.push_back({object.child("style"), Attribute::ReadOnly});
  if (style.contains("wxTE_PASSWORD"))
    settings.push_back({object.child("style"), Attribute::EchoMode});
  if (const pugi::xml_node page = object.parent();
      isListed(page.attribute("class").value(), "*bookpage"))
    addMarkupText(settings, page.child("label"), Attribute::PartLabel,
                  withAmpersands(page.child_value("label")));
  return settings;
}

} // namespace guimut::wx
