#include "Report/Suggest/Kinds.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

using enum Getter::Type;

static const std::vector<Getter> qtWidgetGetters = {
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
static const std::vector<WidgetKind> qtKinds = {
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
      {"echoMode", EchoMode, "$->echoMode()"},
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
    {"QWidget",
     "",
     "editor",
     "readOnly",
     {{"text", Text, R"($->property("plainText").toString())"}}},
    {"QStatusBar", "QStatusBar", "status", "", {{"text", Text, "$->currentMessage()"}}},
    {"QWidget", "", "widget", "", {{"text", Text, R"($->property("title").toString())"}}}};

static const std::vector<Getter> wxWindowGetters = {
    {"visible", Flag, "$->IsShownOnScreen()"},
    {"enabled", Flag, "$->IsEnabled()"},
    {"title", Text, "$->GetLabel()"},
    {"text", Text, "$->GetLabel()"},
    {"toolTip", Text, "$->GetToolTipText()"},
    {"x", Whole, "$->GetPosition().x"},
    {"y", Whole, "$->GetPosition().y"},
    {"width", Whole, "$->GetSize().x"},
    {"height", Whole, "$->GetSize().y"},
    {"foreground", Flag, "$->UseForegroundColour()"},
    {"background", Flag, "$->UseBackgroundColour()"}};

static const std::vector<Getter> wxChecked = {{"checked", Flag, "$->GetValue()"}};
static const std::vector<Getter> wxNumber = {{"value", Real, "$->GetValue()"}};
static const std::vector<Getter> wxChoices = {{"count", Whole, "int($->GetCount())"},
                                              {"currentIndex", Whole, "$->GetSelection()"},
                                              {"items:", Text, "$->GetString(ROW)"}};

static const std::vector<WidgetKind> wxKinds = {
    {"wxMenuBar",
     "wx/menu.h",
     "bar",
     "",
     {},
     "for (wxMenuBar *each : {static_cast<wxFrame *>($)->GetMenuBar()})"},
    {"wxMenu",
     "wx/menu.h",
     "menu",
     "",
     {{"text", Text, "wxStripMenuCodes($->GetTitle())"}},
     "for (size_t at = 0; at < $->GetMenuCount(); ++at)",
     "$->GetMenu(at)"},
    {"wxMenuItem",
     "wx/menu.h",
     "entry",
     "",
     {{"enabled", Flag, "$->IsEnabled()"},
      {"checked", Flag, "$->IsChecked()"},
      {"text", Text, "$->GetItemLabelText()"}},
     "for (wxMenuItem *each : $->GetMenuItems())"},
    {"const wxToolBarToolBase",
     "wx/toolbar.h",
     "tool",
     "",
     {{"enabled", Flag, "$->IsEnabled()"},
      {"checked", Flag, "$->IsToggled()"},
      {"text", Text, "$->GetLabel()"},
      {"toolTip", Text, "$->GetShortHelp()"}},
     "for (int at = 0; at < int(static_cast<wxToolBar *>($)->GetToolsCount()); ++at)",
     "static_cast<wxToolBar *>($)->GetToolByPos(at)"},
    {"wxTextCtrl",
     "wx/textctrl.h",
     "field",
     "echoMode",
     {{"text", Text, "$->GetValue()"},
      {"readOnly", Flag, "!$->IsEditable()"},
      {"echoMode", Flag, "$->HasFlag(wxTE_PASSWORD)"}}},
    {"wxComboBox", "wx/combobox.h", "box", "", {{"text", Text, "$->GetValue()"}, wxChoices[0]}},
    {"wxButton", "wx/button.h", "button"},
    {"wxStaticText", "wx/stattext.h", "label"},
    {"wxPanel", "wx/panel.h", "panel"},
    {"wxToolBar", "wx/toolbar.h", "tools"},
    {"wxCheckBox", "wx/checkbox.h", "box", "", wxChecked},
    {"wxRadioButton", "wx/radiobut.h", "radio", "", wxChecked},
    {"wxToggleButton", "wx/tglbtn.h", "toggle", "", wxChecked},
    {"wxSlider", "wx/slider.h", "slider", "", wxNumber},
    {"wxSpinCtrl", "wx/spinctrl.h", "spin", "", wxNumber},
    {"wxSpinCtrlDouble", "wx/spinctrl.h", "spin", "", wxNumber},
    {"wxGauge", "wx/gauge.h", "gauge", "", wxNumber},
    {"wxChoice", "wx/choice.h", "choice", "", wxChoices},
    {"wxListBox", "wx/listbox.h", "list", "", wxChoices},
    {"wxRadioBox", "wx/radiobox.h", "radios", "", wxChoices},
    {"wxNotebook",
     "wx/notebook.h",
     "book",
     "",
     {{"count", Whole, "int($->GetPageCount())"},
      wxChoices[1],
      {"items:", Text, "$->GetPageText(ROW)"}}},
    {"wxListCtrl",
     "wx/listctrl.h",
     "list",
     "",
     {{"count", Whole, "$->GetItemCount()"}, {"items:", Text, "$->GetItemText(ROW, COLUMN)"}}},
    {"wxStatusBar", "wx/statusbr.h", "status", "", {{"items:", Text, "$->GetStatusText(COLUMN)"}}},
    // The text of any other entry is not its label.
    {"wxWindow", "", "entry", "readOnly", {{"text", Text, ""}}},
    {"wxWindow", "", "widget"}};

static bool isOfKind(const WidgetKind &kind, const TraceWidget &widget, llvm::StringRef name) {
  if (!kind.markers.empty())
    return llvm::all_of(llvm::split(kind.markers, ' '),
                        [&](llvm::StringRef marker) { return widget.timeline(marker); });
  return kind.isGeneral() || kind.type == name ||
         (name == "wxToolBarTool" && kind.noun == "tool") ||
         (kind.type == "QStatusBar" && name.ends_with("StatusBar") && widget.timeline("text"));
}

const WidgetKind *kindOfWidget(const GuiState &gui, const TraceWidget &widget) {
  const llvm::StringRef name = gui.classOf(widget);
  const bool isWxWindow = gui.isWx() && widget.parent == Trace::root;
  const std::vector<WidgetKind> &kinds = gui.isWx() ? wxKinds : qtKinds;
  const WidgetKind &kind =
      isWxWindow ? kinds.back()
                 : *llvm::find_if(kinds, [&](auto &each) { return isOfKind(each, widget, name); });
  return kind.isItem() || widget.timeline("width") ? &kind : nullptr;
}

const Getter *findGetter(const WidgetKind &kind, llvm::StringRef property, bool isWindow) {
  static const std::vector<Getter> qtTop = {{"visible", Flag, "$->isVisible()"}};
  static const std::vector<Getter> wxTop = {{"width", Whole, "$->GetClientSize().x"},
                                            {"height", Whole, "$->GetClientSize().y"}};
  const bool isQt = kind.type.starts_with("Q");
  llvm::SmallVector<llvm::ArrayRef<Getter>, 3> tables = {kind.getters};
  if (isWindow)
    tables.emplace_back(isQt ? qtTop : wxTop);
  if (!kind.isItem())
    tables.emplace_back(isQt ? qtWidgetGetters : wxWindowGetters);
  if (property.starts_with("items:"))
    property = "items:";
  for (const llvm::ArrayRef<Getter> table : tables)
    for (const Getter &getter : table)
      if (getter.property == property)
        return getter.code.empty() ? nullptr : &getter;
  return nullptr;
}

} // namespace guimut
