#include "Toolkits/qt/Scan/FormSettings.h"

#include "Scan/Ast/Types.h"

namespace guimut::qt {
namespace form_table {
using enum Attribute;

struct FormProperty {
  llvm::StringLiteral owners, names;
  Attribute attribute;
};

constexpr FormProperty rows[] = {
    {"QWidget QAction", "enabled", Enabled},
    {"QWidget QAction", "visible", Visible},
    {"QAbstractButton QAction QGroupBox", "checked", Checked},
    {"QSpinBox QDoubleSpinBox QAbstractSlider QProgressBar", "value", Value},
    {"QComboBox QTabWidget QStackedWidget QToolBox", "currentIndex", Choice},
    {"QLineEdit", "text", Content},
    {"QPlainTextEdit", "plainText", Content},
    {"QLabel QAbstractButton QAction QGroupBox QMenu QWizardPage", "text title", Label},
    // Designer gives every form a title, which only a window shows.
    {"QDialog QMainWindow QDockWidget", "windowTitle", Title},
    {"QWidget QAction", "toolTip", ToolTip},
    {"QWidget QAction", "statusTip", StatusTip},
    {"QWidget QAction", "whatsThis", HelpText},
    {"QLineEdit QComboBox QTextEdit QPlainTextEdit", "placeholderText", Placeholder},
    {"QAbstractButton QAction QMenu", "icon", Icon},
    {"QLabel", "pixmap", Icon},
    {"QDialog QMainWindow", "windowIcon", Icon},
    {"QSpinBox QDoubleSpinBox QAbstractSlider", "minimum", Minimum},
    {"QSpinBox QDoubleSpinBox QAbstractSlider", "maximum", Maximum},
    {"QLineEdit", "maxLength", Length},
    {"QLineEdit", "inputMask", InputMask},
    {"QLineEdit QTextEdit QPlainTextEdit QAbstractSpinBox", "readOnly", ReadOnly},
    {"QLineEdit", "echoMode", EchoMode},
    {"QAction QAbstractButton", "shortcut", Shortcut},
    {"QLabel", "buddy", Buddy},
    {"QPushButton", "default", DefaultButton},
    {"QWidget", "accessibleName", AccessibleName},
    {"QWidget", "accessibleDescription", AccessibleDescription},
};
} // namespace form_table

static void addProperty(std::vector<MarkupSetting> &settings, pugi::xml_node property,
                        Attribute attribute) {
  using enum Attribute;
  const pugi::xml_node value = property.first_child();
  const llvm::StringRef kind = value.name(), text = value.child_value();
  const double number = value.text().as_double();
  const bool givesNothing =
      attribute == Value || attribute == Choice ? number == 0 : isNoLimit(attribute, number);
  if (kind == "string")
    addMarkupText(settings, property, attribute, text);
  else if (kind == "bool")
    addMarkupFlag(settings, property, attribute, text == "true",
                  attribute == Enabled || attribute == Visible);
  else if (!givesNothing && !text.ends_with("::Normal") &&
           (value.first_child() || value.first_attribute()))
    settings.push_back({property, attribute});
}

std::vector<MarkupSetting> settingsOf(pugi::xml_node element, const clang::CXXRecordDecl *type) {
  std::vector<MarkupSetting> settings;
  for (const pugi::xml_node property : element.children("property"))
    for (const form_table::FormProperty &row : form_table::rows)
      if (isListed(property.attribute("name").value(), row.names) && derivesFrom(type, row.owners))
        addProperty(settings, property, row.attribute);
  if (const pugi::xml_node title = element.find_child_by_attribute("attribute", "name", "title"))
    addMarkupText(settings, title, Attribute::PartLabel, title.child_value("string"));
  if (element.child("item") && derivesFrom(type, "QComboBox QListWidget QTreeWidget"))
    settings.push_back({element.child("item"), Attribute::Items});
  return settings;
}

bool reordersTabStops(pugi::xml_node form) {
  std::map<std::string, size_t> places;
  for (const pugi::xpath_node widget : form.select_nodes(".//widget"))
    places.emplace(widget.node().attribute("name").value(), places.size());
  std::vector<size_t> order;
  for (const pugi::xml_node stop : form.child("tabstops").children("tabstop"))
    if (const auto found = places.find(stop.child_value()); found != places.end())
      order.push_back(found->second);
  return !std::ranges::is_sorted(order);
}

} // namespace guimut::qt
