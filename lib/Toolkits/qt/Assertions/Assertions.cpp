#include "Toolkits/qt/Assertions/Assertions.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut::qt {

using enum Getter::Type;

static const std::vector<Getter> commonGetters = {
    {"class", Text, "QString::fromUtf8($->metaObject()->className())"},
    {property::visible, Flag, "$->isVisibleTo(window)"},
    {property::enabled, Flag, "$->isEnabled()"},
    {property::title, Text, "$->windowTitle()"},
    {property::toolTip, Text, "$->toolTip()"},
    {property::modal, Flag, "$->isModal()"},
    {property::windowModified, Flag, "$->isWindowModified()"},
    {property::checked, Flag, R"($->property("checked").toBool())"},
    {property::readOnly, Flag, R"($->property("readOnly").toBool())"},
    {property::placeholderText, Text, R"($->property("placeholderText").toString())"},
    {property::currentIndex, Whole, R"($->property("currentIndex").toInt())"},
    {property::value, Real, R"($->property("value").toDouble())"},
    {property::minimum, Real, R"($->property("minimum").toDouble())"},
    {property::maximum, Real, R"($->property("maximum").toDouble())"},
    {property::x, Whole, "$->x()"},
    {property::y, Whole, "$->y()"},
    {property::width, Whole, "$->width()"},
    {property::height, Whole, "$->height()"},
    {property::foreground, Text,
     "$->palette().color(QPalette::Active, $->foregroundRole()).name()"},
    {property::background, Text,
     "$->palette().color(QPalette::Active, $->backgroundRole()).name()"},
    {"font:bold", Flag, "$->font().bold()"},
    {"font:italic", Flag, "$->font().italic()"},
    {property::styleSheet, Text, "$->styleSheet()"}};

/// The first that fits is taken, and the last fits all.
static const std::vector<WidgetKind> kinds = {
    {"QAction",
     "QAction",
     "action",
     "index",
     {{property::visible, Flag, "$->isVisible()"},
      {property::enabled, Flag, "$->isEnabled()"},
      {property::checked, Flag, "$->isChecked()"},
      {property::text, Text, "$->text()"},
      {property::shortcut, Text, "$->shortcut().toString()"}},
     "for (QAction *each : $->actions())"},
    {"QLineEdit",
     "QLineEdit",
     "field",
     "echoMode",
     {{property::text, Text, "$->text()"},
      {property::echoMode, Enumerator, "$->echoMode()", "QLineEdit"},
      {property::readOnly, Flag, "$->isReadOnly()"},
      {property::placeholderText, Text, "$->placeholderText()"}}},
    {"QAbstractButton",
     "QAbstractButton",
     "button",
     "icon",
     {{property::text, Text, "$->text()"},
      {property::checked, Flag, "$->isChecked()"},
      {property::icon, Flag, "!$->icon().isNull()"}}},
    {"QLabel", "QLabel", "label", "alignment", {{property::text, Text, "$->text()"}}},
    {"QAbstractItemView",
     "QAbstractItemView",
     "view",
     "selection",
     {{property::count, Whole, "$->model()->rowCount($->rootIndex())"},
      {"items:", Text, "$->model()->index(ROW, COLUMN, $->rootIndex()).data().toString()"}}},
    {"QComboBox",
     "QComboBox",
     "box",
     "items text",
     {{property::text, Text, "$->currentText()"},
      {property::currentIndex, Whole, "$->currentIndex()"},
      {"items:", Text, "$->itemText(ROW)"}}},
    {.type = "QWidget",
     .header = "",
     .noun = "editor",
     .markers = "readOnly",
     .getters = {{property::text, Text, R"($->property("plainText").toString())"}},
     .isGeneral = true},
    {"QStatusBar", "QStatusBar", "status", "", {{property::text, Text, "$->currentMessage()"}}},
    {.type = "QWidget",
     .header = "",
     .noun = "widget",
     .getters = {{property::text, Text, R"($->property("title").toString())"}},
     .isGeneral = true}};

const ToolkitAssertions &assertions() {
  static const Assertions instance;
  return instance;
}

llvm::ArrayRef<Getter> Assertions::widgetGetters() const { return commonGetters; }

llvm::ArrayRef<Getter> Assertions::windowGetters() const {
  static const Getter getters[] = {{property::visible, Flag, "$->isVisible()"}};
  return getters;
}

const WidgetKind &Assertions::kindOf(const GuiState &gui, const TraceWidget &widget) const {
  llvm::StringRef name = gui.classOf(widget);
  // No property tells a subclass of QStatusBar from other widgets that have a text.
  if (name.ends_with("StatusBar") && widget.timeline(property::text))
    name = "QStatusBar";
  return *llvm::find_if(kinds, [&](const WidgetKind &kind) { return kind.fits(widget, name); });
}

} // namespace guimut::qt
