// Which wx objects a snapshot holds, and in what order.
#include "Probe/Core/AtScopeEnd.h"
#include "Probe/Core/VirtualTables.h"
#include "Protocol/Properties.h"
#include "Protocol/Runtime.h"
#include "Toolkits/wx/Probe/FileDialogs.h"
#include "Toolkits/wx/Probe/WidgetReader.h"

#include <wx/app.h>
#include <wx/aui/auibar.h>
#include <wx/aui/framemanager.h>
#include <wx/frame.h>
#include <wx/log.h>
#include <wx/menu.h>
#include <wx/msgdlg.h>
#include <wx/toolbar.h>

#include <dlfcn.h>

namespace guimut::probe {

/// wx gives each window a name by default, which says no more than its class.
static std::string givenName(const wxWindow *window) {
  constexpr std::string_view defaults =
      " animationctrl bannerwindow bitmapComboBox button check checkBox choice choicebook"
      " collapsibleHeader collapsiblePane colourpicker colourpickerwidget comboBox control"
      " dataviewCtrl datectrl dialog dirpicker dirpickerwidget editableListBox filedlg filepicker"
      " filepickerwidget fontpicker fontpickerwidget frame gauge grid groupBox htmlListBox"
      " htmlWindow hyperlink listBox listCtrl menubar message notebook panel radioBox radioButton"
      " scrollBar searchCtrl simpleHtmlListBox slider splitter splitterWindow staticBitmap"
      " staticLine staticText statusBar status_line stcwindow text timectrl toolbar treeCtrl"
      " wxAddRemoveCtrl wxDirCtrl wxHeaderCtrl wxPropertyGrid wxPropertyGridManager"
      " wxRearrangeDlg wxRearrangeList wxSpinButton wxSpinCtrl wxSpinCtrlDouble wxTreeListCtrl"
      " wxVListBox wxWebView wxfilectrl -1 ";
  std::string name = utf8(window->GetName());
  const bool isDefault =
      name.find(' ') == name.npos && defaults.find(' ' + name + ' ') != defaults.npos;
  return isDefault ? "" : name;
}

bool WxWidgetReader::isRecordedWindow(wxWindow *window) const {
  // Converting the name for each comparison would make a step a sixth slower.
  static const wxString &scaffolding = *new wxString(runtime::scaffoldingMark);
  if (window->GetName() == scaffolding || !window->GetHandle())
    return false;
  // Its children count as being deleted too, but are still whole.
  if (closingWindow && !window->IsTopLevel() && wxGetTopLevelParent(window) == closingWindow)
    return true;
  // When a closed window is deleted depends on when the program is next idle.
  return window == closingWindow ||
         (!window->IsBeingDeleted() && !wxTheApp->IsScheduledForDestruction(window));
}

static Widget &addItem(Siblings &siblings, void *handle, const char *className, int index,
                       const wxString &text, bool enabled) {
  Widget &item = siblings.add(handle, "", className);
  item.isItem = true;
  item.properties.flag(property::visible, true);
  item.properties.flag(property::enabled, enabled);
  item.properties.text(property::text, utf8(text));
  item.properties.number(property::index, index);
  return item;
}

void WxWidgetReader::readMenu(Snapshot &snapshot, const Widget &parent, wxMenu *menu) {
  Siblings siblings(snapshot, parent);
  int index = 0;
  for (wxMenuItem *entry : menu->GetMenuItems()) {
    items[{menu, entry->GetId()}] = entry;
    Widget &item = addItem(siblings, entry, "wxMenuItem", index++, entry->GetItemLabelText(),
                           entry->IsEnabled());
    if (entry->IsSeparator())
      item.properties.flag(property::separator, true);
    if (entry->IsCheckable())
      item.properties.flag(property::checked, entry->IsChecked());
    item.properties.optionalText(property::shortcut, utf8(entry->GetItemLabel().AfterFirst('\t')));
    item.properties.optionalText(property::statusTip, utf8(entry->GetHelp()));
    readMnemonic(entry->GetItemLabel().BeforeFirst('\t'), item.properties);
    readPicture(entry->GetBitmapBundle(), item.properties);
    if (entry->IsSubMenu())
      readMenu(snapshot, item, entry->GetSubMenu());
  }
}

void WxWidgetReader::readMenuBar(Snapshot &snapshot, Siblings &siblings, wxMenuBar *bar) {
  Widget &entry = siblings.add(bar, givenName(bar), classOf(bar));
  entry.isItem = true;
  entry.properties.flag(property::visible, bar->IsShown());
  entry.properties.flag(property::enabled, bar->IsThisEnabled());
  Siblings menus(snapshot, entry);
  int index = 0;
  for (size_t position = 0; position < bar->GetMenuCount(); ++position) {
    wxMenu *menu = bar->GetMenu(position);
    // The stand-in that a mutant leaves for a removed menu.
    if (bar->GetMenuLabel(position) == wxS(" "))
      continue;
    Widget &item = addItem(menus, menu, "wxMenu", index++, bar->GetMenuLabelText(position),
                           bar->IsEnabledTop(position));
    readMnemonic(bar->GetMenuLabel(position), item.properties);
    readMenu(snapshot, item, menu);
  }
}

/// Null past the last tool. Programs without wx's AUI library must not be made to load it.
static wxAuiToolBarItem *auiToolAt(wxWindow *window, int index) {
  static const wxClassInfo *type = wxClassInfo::FindClass(wxS("wxAuiToolBar"));
  static const auto find = reinterpret_cast<wxAuiToolBarItem *(*)(wxWindow *, int)>(
      dlsym(RTLD_DEFAULT, "_ZNK12wxAuiToolBar15FindToolByIndexEi"));
  return type && find && window->IsKindOf(type) ? find(window, index) : nullptr;
}

void WxWidgetReader::readTools(Siblings &siblings, wxWindow *window) {
  const wxToolBar *bar = wxDynamicCast(window, wxToolBar);
  for (int index = 0; bar && index < static_cast<int>(bar->GetToolsCount()); ++index) {
    auto *tool = const_cast<wxToolBarToolBase *>(bar->GetToolByPos(index));
    items[{window, tool->GetId()}] = tool;
    Widget &item =
        addItem(siblings, tool, "wxToolBarTool", index, tool->GetLabel(), tool->IsEnabled());
    if (tool->IsSeparator())
      item.properties.flag(property::separator, true);
    if (tool->CanBeToggled())
      item.properties.flag(property::checked, tool->IsToggled());
    readPicture(tool->GetNormalBitmapBundle(), item.properties);
    item.properties.optionalText(property::toolTip, utf8(tool->GetShortHelp()));
  }
  for (int index = 0; wxAuiToolBarItem *tool = auiToolAt(window, index); ++index) {
    items[{window, tool->GetId()}] = tool;
    Widget &item = addItem(siblings, tool, "wxAuiToolBarItem", index, tool->GetLabel(),
                           !(tool->GetState() & wxAUI_BUTTON_STATE_DISABLED));
    if (tool->CanBeToggled())
      item.properties.flag(property::checked, tool->GetState() & wxAUI_BUTTON_STATE_CHECKED);
    item.properties.optionalText(property::toolTip, utf8(tool->GetShortHelp()));
  }
}

void WxWidgetReader::readTree(Snapshot &snapshot, Siblings &siblings, wxWindow *window,
                              bool parentVisible, ReadLevel level) {
  const bool isTopLevel = window->IsTopLevel();
  Widget &entry = siblings.add(window, givenName(window),
                               isTopLevel ? windowClasses.nameOf(window) : classOf(window));
  const bool visible = parentVisible && window->IsShown();
  entry.properties.flag(property::visible, visible && window != closingWindow);
  readWindowProperties(window, level, entry.properties);

  Siblings below(snapshot, entry);
  readTools(below, window);
  // A frame announces its end from the destructor of a base that wx's own cast does not know.
  const wxFrameBase *frame = dynamicClassName(window) == "wxFrameBase"
                                 ? static_cast<wxFrameBase *>(window)
                                 : wxDynamicCast(window, wxFrame);
  wxMenuBar *bar = frame ? frame->GetMenuBar() : nullptr;
  if (bar && isRecordedWindow(bar))
    readMenuBar(snapshot, below, bar);
  for (wxWindow *child : window->GetChildren())
    if (!child->IsTopLevel() && child != bar && isRecordedWindow(child))
      readTree(snapshot, below, child, visible || isTopLevel, level);
}

Snapshot WxWidgetReader::readAll(ReadLevel level) {
  // A getter may find fault with a half-made control, which the program never asked about.
  const wxAssertHandler_t programsHandler = wxSetAssertHandler(nullptr);
  const AtScopeEnd restore{[=] { wxSetAssertHandler(programsHandler); }};
  const wxLogNull silence;

  items.clear();
  Snapshot snapshot;
  Siblings windows(snapshot);
  // An assertion stops a control half-way through a change, where even its getters can crash.
  const bool windowsAreReadable = !showsFailedAssertion();
  std::vector<wxWindow *> recordedWindows;
  for (wxWindow *window : wxTopLevelWindows) {
    bool recorded = windowsAreReadable && !OpenFileDialog::withHandle(window);
    for (wxWindow *above = window; above; above = above->GetParent())
      recorded &= isRecordedWindow(above);
    if (recorded)
      recordedWindows.push_back(window);
  }
  findPasswords(recordedWindows);
  for (wxWindow *window : recordedWindows)
    readTree(snapshot, windows, window, true, level);
  for (wxMessageDialog *box : messageBoxes) {
    Widget &entry = windows.add(box, "", "wxMessageDialog");
    entry.isItem = true;
    entry.properties.flag(property::visible, box != closingWindow);
    entry.properties.flag(property::modal, true);
    entry.properties.text(property::title, utf8(box->GetCaption()));
    entry.properties.text(property::text, utf8(box->GetMessage()));
    entry.properties.optionalText(property::extendedMessage, utf8(box->GetExtendedMessage()));
    entry.properties.number(property::messageDialogStyle, box->GetMessageDialogStyle());
  }
  readGtkWindows(windows, messageBoxes);
  if (const OpenFileDialog *dialog = OpenFileDialog::current())
    dialog->addTo(windows);
  for (const auto &[className, title] : cancelledDialogs) {
    Widget &entry = windows.add(nullptr, "", className);
    entry.isItem = true;
    entry.properties.text(property::title, title);
  }
  if (popup)
    readMenu(snapshot, addItem(windows, popup, "wxMenu", 0, popup->GetTitle(), true), popup);
  return snapshot;
}

} // namespace guimut::probe
