#include "Toolkits/qt/Assertions/Assertions.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut::qt {

using enum Getter::Type;

static const std::vector<Getter> commonGetters = {
    {"class", Text, "QString::fromUtf8($->metaObject()->className())"},
    {"visible", Flag, "$->isVisibleTo(window)"},
    {"enabled", Flag, "$->isEnabled()"},
    {"title", Text, "$->windowTitle()"},
    {"toolTip", Text, "$->toolTip()"},
    {"modal", Flag, "$->isModal()"},
    {"windowModified", Flag, "$->isWindowModified()"},
    {"checked", Flag, R"($->property("checked").toBool())"},
    {"readOnly", Flag, R"($->property("readOnly").toBool())"},
    {"placeholderText", Text, R"($->property("placeholderText").toString())"},
    {"currentIndex", Whole, R"($->property("currentIndex").toInt())"},
    {"value", Real, R"($->property("value").toDouble())"},
    {"minimum", Real, R"($->property("minimum").toDouble())"},
    {"maximum", Real, R"($->property("maximum").toDouble())"},
    {"x", Whole, "$->x()"},
    {"y", Whole, "$->y()"},
    {"width", Whole, "$->width()"},
    {"height", Whole, "$->height()"},
    {"foreground", Text, "$->palette().color(QPalette::Active, $->foregroundRole()).name()"},
    {"background", Text, "$->palette().color(QPalette::Active, $->backgroundRole()).name()"},
    {"font:bold", Flag, "$->font().bold()"},
    {"font:italic", Flag, "$->font().italic()"},
    {"styleSheet", Text, "$->styleSheet()"}};

/// The first that fits is taken, and the last fits all.
static const std::vector<WidgetKind> kinds = {
    {"QAction",
     "QAction",
     "action",
     "index",
     {{"visible", Flag, "$->isVisible()"},
      {"enabled", Flag, "$->isEnabled()"},
      {"checked", Flag, "$->isChecked()"},
      {"text", Text, "$->text()"},
      {"shortcut", Text, "$->shortcut().toString()"}},
     "for (QAction *each : $->actions())"},
    {"QLineEdit",
     "QLineEdit",
     "field",
     "echoMode",
     {{"text", Text, "$->text()"},
      {"echoMode", Enumerator, "$->echoMode()", "QLineEdit"},
      {"readOnly", Flag, "$->isReadOnly()"},
      {"placeholderText", Text, "$->placeholderText()"}}},
    {"QAbstractButton",
     "QAbstractButton",
     "button",
     "icon",
     {{"text", Text, "$->text()"},
      {"checked", Flag, "$->isChecked()"},
      {"icon", Flag, "!$->icon().isNull()"}}},
    {"QLabel", "QLabel", "label", "alignment", {{"text", Text, "$->text()"}}},
    {"QAbstractItemView",
     "QAbstractItemView",
     "view",
     "selection",
     {{"count", Whole, "$->model()->rowCount($->rootIndex())"},
      {"items:", Text, "$->model()->index(ROW, COLUMN, $->rootIndex()).data().toString()"}}},
    {"QComboBox",
     "QComboBox",
     "box",
     "items text",
     {{"text", Text, "$->currentText()"},
      {"currentIndex", Whole, "$->currentIndex()"},
      {"items:", Text, "$->itemText(ROW)"}}},
    {.type = "QWidget",
     .header = "",
     .noun = "editor",
     .markers = "readOnly",
     .getters = {{"text", Text, R"($->property("plainText").toString())"}},
     .isGeneral = true},
    {"QStatusBar", "QStatusBar", "status", "", {{"text", Text, "$->currentMessage()"}}},
    {.type = "QWidget",
     .header = "",
     .noun = "widget",
     .getters = {{"text", Text, R"($->property("title").toString())"}},
     .isGeneral = true}};

const ToolkitAssertions &assertions() {
  static const Assertions instance;
  return instance;
}

llvm::ArrayRef<Getter> Assertions::widgetGetters() const { return commonGetters; }

llvm::ArrayRef<Getter> Assertions::windowGetters() const {
  static const Getter getters[] = {{"visible", Flag, "$->isVisible()"}};
  return getters;
}

const WidgetKind &Assertions::kindOf(const GuiState &gui, const TraceWidget &widget) const {
  llvm::StringRef name = gui.classOf(widget);
  // No property tells a subclass of QStatusBar from other widgets that have a text.
  if (name.ends_with("StatusBar") && widget.timeline("text"))
    name = "QStatusBar";
  return *llvm::find_if(kinds, [&](const WidgetKind &kind) { return kind.fits(widget, name); });
}

} // namespace guimut::qt
