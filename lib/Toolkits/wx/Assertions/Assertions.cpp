#include "Toolkits/wx/Assertions/Assertions.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut::wx {

using enum Getter::Type;

static const std::vector<Getter> commonGetters = {
    {property::visible, Flag, "$->IsShownOnScreen()"},
    {property::enabled, Flag, "$->IsEnabled()"},
    {property::title, Text, "$->GetLabel()"},
    {property::text, Text, "$->GetLabel()"},
    {property::toolTip, Text, "$->GetToolTipText()"},
    {property::x, Whole, "$->GetPosition().x"},
    {property::y, Whole, "$->GetPosition().y"},
    {property::width, Whole, "$->GetSize().x"},
    {property::height, Whole, "$->GetSize().y"},
    {property::foreground, Flag, "$->UseForegroundColour()"},
    {property::background, Flag, "$->UseBackgroundColour()"}};

static const std::vector<Getter> checkGetters = {{property::checked, Flag, "$->GetValue()"}};
static const std::vector<Getter> numberGetters = {{property::value, Real, "$->GetValue()"}};
static const std::vector<Getter> choiceGetters = {
    {property::count, Whole, "int($->GetCount())"},
    {property::currentIndex, Whole, "$->GetSelection()"},
    {"items:", Text, "$->GetString(ROW)"}};

/// The first that fits is taken, and the last fits all.
static const std::vector<WidgetKind> kinds = {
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
     {{property::text, Text, "wxStripMenuCodes($->GetTitle())"}},
     "for (size_t at = 0; at < $->GetMenuCount(); ++at)",
     "$->GetMenu(at)"},
    {"wxMenuItem",
     "wx/menu.h",
     "entry",
     "",
     {{property::enabled, Flag, "$->IsEnabled()"},
      {property::checked, Flag, "$->IsChecked()"},
      {property::text, Text, "$->GetItemLabelText()"}},
     "for (wxMenuItem *each : $->GetMenuItems())",
     "each",
     "->GetSubMenu()"},
    {"const wxToolBarToolBase",
     "wx/toolbar.h",
     "tool",
     "",
     {{property::enabled, Flag, "$->IsEnabled()"},
      {property::checked, Flag, "$->IsToggled()"},
      {property::text, Text, "$->GetLabel()"},
      {property::toolTip, Text, "$->GetShortHelp()"}},
     "for (int at = 0; at < int(static_cast<wxToolBar *>($)->GetToolsCount()); ++at)",
     "static_cast<wxToolBar *>($)->GetToolByPos(at)"},
    {"wxTextCtrl",
     "wx/textctrl.h",
     "field",
     "echoMode",
     {{property::text, Text, "$->GetValue()"},
      {property::readOnly, Flag, "!$->IsEditable()"},
      {property::echoMode, Flag, "$->HasFlag(wxTE_PASSWORD)"}}},
    {"wxComboBox",
     "wx/combobox.h",
     "box",
     "",
     {{property::text, Text, "$->GetValue()"}, choiceGetters[0]}},
    {"wxButton", "wx/button.h", "button"},
    {"wxStaticText", "wx/stattext.h", "label"},
    {"wxPanel", "wx/panel.h", "panel"},
    {"wxToolBar", "wx/toolbar.h", "tools"},
    {"wxCheckBox", "wx/checkbox.h", "box", "", checkGetters},
    {"wxRadioButton", "wx/radiobut.h", "radio", "", checkGetters},
    {"wxToggleButton", "wx/tglbtn.h", "toggle", "", checkGetters},
    {"wxSlider", "wx/slider.h", "slider", "", numberGetters},
    {"wxSpinCtrl", "wx/spinctrl.h", "spin", "", numberGetters},
    {"wxSpinCtrlDouble", "wx/spinctrl.h", "spin", "", numberGetters},
    {"wxGauge", "wx/gauge.h", "gauge", "", numberGetters},
    {"wxChoice", "wx/choice.h", "choice", "", choiceGetters},
    {"wxListBox", "wx/listbox.h", "list", "", choiceGetters},
    {"wxRadioBox", "wx/radiobox.h", "radios", "", choiceGetters},
    {"wxNotebook",
     "wx/notebook.h",
     "book",
     "",
     {{property::count, Whole, "int($->GetPageCount())"},
      choiceGetters[1],
      {"items:", Text, "$->GetPageText(ROW)"}}},
    {"wxListCtrl",
     "wx/listctrl.h",
     "list",
     "",
     {{property::count, Whole, "$->GetItemCount()"},
      {"items:", Text, "$->GetItemText(ROW, COLUMN)"}}},
    {"wxStatusBar", "wx/statusbr.h", "status", "", {{"items:", Text, "$->GetStatusText(COLUMN)"}}},
    // The text of any other entry is not its label.
    {.type = "wxWindow",
     .header = "",
     .noun = "entry",
     .markers = "readOnly",
     .getters = {{property::text, Text, ""}},
     .isGeneral = true},
    {.type = "wxWindow", .header = "", .noun = "widget", .isGeneral = true}};

const ToolkitAssertions &assertions() {
  static const Assertions instance;
  return instance;
}

llvm::ArrayRef<Getter> Assertions::widgetGetters() const { return commonGetters; }

llvm::ArrayRef<Getter> Assertions::windowGetters() const {
  static const Getter getters[] = {{property::width, Whole, "$->GetClientSize().x"},
                                   {property::height, Whole, "$->GetClientSize().y"}};
  return getters;
}

const WidgetKind &Assertions::kindOf(const GuiState &gui, const TraceWidget &widget) const {
  if (widget.parent == Trace::root)
    return kinds.back();
  llvm::StringRef name = gui.classOf(widget);
  if (name == "wxToolBarTool")
    name = "const wxToolBarToolBase";
  return *llvm::find_if(kinds, [&](const WidgetKind &kind) { return kind.fits(widget, name); });
}

/// A class is told by typeid, and a test may not have the program's own classes declared.
bool Assertions::canSearchByClass(const WidgetKind &kind, llvm::StringRef className) const {
  return kind.isItem() || kind.type == className;
}

/// wx can only tell what is on screen, which a hidden window's widgets are not.
bool Assertions::agreesWithTrace(const GuiState &gui, const TraceWidget &widget,
                                 llvm::StringRef property) const {
  const llvm::StringRef window = windowPath(widget.path);
  return property != property::visible || gui.isVisible(*gui.trace->find(window)) ||
         gui.heading().event == "close " + window.str();
}

/// A frame's screenshot has its bars around the contents, and only the status bar is below.
int Assertions::heightAboveContents(const GuiState &gui, const TraceWidget &window,
                                    int heightAround) const {
  for (const TraceWidget *child : gui.childrenOf(window))
    if (gui.classOf(*child).ends_with("StatusBar") && gui.isVisible(*child))
      heightAround -= gui.boxOf(*child).value_or(Box()).height;
  return heightAround;
}

} // namespace guimut::wx
