#include "Protocol/Properties.h"
#include "Probe/Core/Masks.h"
#include "Probe/Core/VirtualTables.h"
#include "Toolkits/wx/Probe/WidgetReader.h"
#include "Toolkits/wx/Probe/WindowClasses.h"

#include <wx/bookctrl.h>
#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/checklst.h>
#include <wx/choice.h>
#include <wx/clrpicker.h>
#include <wx/combobox.h>
#include <wx/dataview.h>
#include <wx/datectrl.h>
#include <wx/dialog.h>
#include <wx/gauge.h>
#include <wx/grid.h>
#include <wx/listctrl.h>
#include <wx/odcombo.h>
#include <wx/radiobox.h>
#include <wx/radiobut.h>
#include <wx/ribbon/buttonbar.h>
#include <wx/ribbon/gallery.h>
#include <wx/ribbon/toolbar.h>
#include <wx/scrolbar.h>
#include <wx/slider.h>
#include <wx/spinbutt.h>
#include <wx/spinctrl.h>
#include <wx/statbmp.h>
#include <wx/statusbr.h>
#include <wx/textctrl.h>
#include <wx/tglbtn.h>
#include <wx/treectrl.h>
#include <wx/validate.h>

#include <gtk/gtk.h>

namespace guimut::probe {
namespace {

struct ExposedWindow : wxWindow {
  using wxWindow::m_backgroundColour;
  using wxWindow::m_font;
  using wxWindow::m_foregroundColour;
};

struct ExposedGallery : wxRibbonGallery {
  using wxRibbonGallery::m_items;
};

} // namespace

/// wx's own cast, which also works in programs that were compiled without RTTI.
template <class Class> static Class *as(wxWindow *window) { return wxDynamicCast(window, Class); }

template <class TextAt>
static void readTable(long rows, int columns, TextAt textAt, Properties &properties) {
  ItemText items;
  for (int row = 0; row < rows && !items.isFull(); ++row) {
    items.addRow();
    for (int column = 0; column < std::min(columns, ItemText::mostColumns); ++column)
      items.addCell(utf8(textAt(row, column)));
  }
  properties.text(property::items, items.text);
  properties.number(property::count, rows);
}

static void readStrings(const wxItemContainerImmutable *list, Properties &properties) {
  readTable(list->GetCount(), 1, [&](int row, int) { return list->GetString(row); }, properties);
  properties.number(property::currentIndex, list->GetSelection());
}

static void readListBox(wxListBox *list, Properties &properties) {
  const wxCheckListBox *checks = as<wxCheckListBox>(list);
  const auto textAt = [&](int row, int) -> wxString {
    return (!checks ? "" : checks->IsChecked(row) ? "[x] " : "[ ] ") + list->GetString(row);
  };
  readTable(list->GetCount(), 1, textAt, properties);
  wxArrayInt rows;
  list->GetSelections(rows);
  std::string selection;
  for (const int row : rows)
    selection += (selection.empty() ? "" : " ") + std::to_string(row);
  properties.word(property::selection, selection);
}

static void readBranch(const wxTreeCtrl *tree, const wxTreeItemId &branch, int depth,
                       ItemText &items) {
  const bool isHiddenRoot = depth == 0 && tree->HasFlag(wxTR_HIDE_ROOT);
  if (!isHiddenRoot) {
    items.addRow(depth);
    items.addCell((tree->IsSelected(branch) ? "> " : "") + utf8(tree->GetItemText(branch)));
  }
  if (!isHiddenRoot && !tree->IsExpanded(branch))
    return;
  wxTreeItemIdValue cookie = nullptr;
  for (wxTreeItemId child = tree->GetFirstChild(branch, cookie); child && !items.isFull();
       child = tree->GetNextChild(branch, cookie))
    readBranch(tree, child, depth + 1, items);
}

static void readCollection(wxWindow *window, ReadLevel level, Properties &properties) {
  const bool mayAskModel = level != ReadLevel::Toolkit;
  if (auto *box = as<wxListBox>(window)) {
    readListBox(box, properties);
  } else if (auto *choice = as<wxChoice>(window)) {
    readStrings(choice, properties);
  } else if (auto *combo = as<wxComboBox>(window)) {
    readStrings(combo, properties);
  } else if (auto *drawn = as<wxOwnerDrawnComboBox>(window)) {
    readStrings(drawn, properties);
  } else if (auto *radios = as<wxRadioBox>(window)) {
    readStrings(radios, properties);
  } else if (auto *book = as<wxBookCtrlBase>(window)) {
    const auto textAt = [&](int page, int) { return book->GetPageText(page); };
    readTable(book->GetPageCount(), 1, textAt, properties);
    properties.number(property::currentIndex, book->GetSelection());
  } else if (auto *list = as<wxListCtrl>(window); list && (mayAskModel || !list->IsVirtual())) {
    const auto textAt = [&](int row, int column) { return list->GetItemText(row, column); };
    readTable(list->GetItemCount(), std::max(1, list->GetColumnCount()), textAt, properties);
    properties.number(property::currentIndex,
                      list->GetNextItem(-1, wxLIST_NEXT_ALL, wxLIST_STATE_SELECTED));
  } else if (auto *tree = as<wxTreeCtrl>(window); tree && tree->GetRootItem()) {
    ItemText items;
    readBranch(tree, tree->GetRootItem(), 0, items);
    properties.text(property::items, items.text);
  } else if (auto *grid = as<wxGrid>(window); grid && grid->GetTable()) {
    const auto textAt = [&](int row, int column) { return grid->GetCellValue(row, column); };
    if (mayAskModel || belongsToWx(grid->GetTable()))
      readTable(grid->GetNumberRows(), grid->GetNumberCols(), textAt, properties);
  } else if (auto *view = as<wxDataViewListCtrl>(window); view && view->GetModel()) {
    const auto textAt = [&](int row, int column) {
      wxVariant value;
      view->GetValue(value, row, view->GetColumn(column)->GetModelColumn());
      return value.MakeString();
    };
    readTable(view->GetItemCount(), view->GetColumnCount(), textAt, properties);
  } else if (auto *status = as<wxStatusBar>(window)) {
    const auto textAt = [&](int, int field) { return status->GetStatusText(field); };
    readTable(1, status->GetFieldsCount(), textAt, properties);
  }
}

/// A ribbon tells little of its items but their number. Programs without wx's ribbon library must
/// not be made to load it, so this calls only virtual methods.
static void readRibbonPart(wxWindow *window, Properties &properties) {
  static const wxClassInfo *const buttons = wxClassInfo::FindClass(wxS("wxRibbonButtonBar"));
  static const wxClassInfo *const tools = wxClassInfo::FindClass(wxS("wxRibbonToolBar"));
  static const wxClassInfo *const gallery = wxClassInfo::FindClass(wxS("wxRibbonGallery"));
  if (window->IsKindOf(buttons))
    properties.number(property::count, static_cast<wxRibbonButtonBar *>(window)->GetButtonCount());
  else if (window->IsKindOf(tools))
    properties.number(property::count, static_cast<wxRibbonToolBar *>(window)->GetToolCount());
  else if (window->IsKindOf(gallery))
    properties.number(property::count,
                      (static_cast<wxRibbonGallery *>(window)->*&ExposedGallery::m_items).size());
}

template <class Range> static void readLimits(const Range *range, Properties &properties) {
  properties.real(property::value, range->GetValue());
  properties.real(property::minimum, range->GetMin());
  properties.real(property::maximum, range->GetMax());
}

static void readValue(wxWindow *window, Properties &properties) {
  if (auto *check = as<wxCheckBox>(window)) {
    properties.flag(property::checked, check->GetValue());
    if (check->Is3State())
      properties.number(property::value, check->Get3StateValue());
  } else if (auto *radio = as<wxRadioButton>(window)) {
    properties.flag(property::checked, radio->GetValue());
  } else if (auto *toggle = as<wxToggleButton>(window)) {
    properties.flag(property::checked, toggle->GetValue());
  } else if (auto *slider = as<wxSlider>(window)) {
    readLimits(slider, properties);
  } else if (auto *spin = as<wxSpinCtrl>(window)) {
    readLimits(spin, properties);
  } else if (auto *realSpin = as<wxSpinCtrlDouble>(window)) {
    readLimits(realSpin, properties);
  } else if (auto *arrows = as<wxSpinButton>(window)) {
    readLimits(arrows, properties);
  } else if (auto *gauge = as<wxGauge>(window)) {
    properties.number(property::value, gauge->GetValue());
    properties.number(property::maximum, gauge->GetRange());
  } else if (auto *bar = as<wxScrollBar>(window)) {
    properties.number(property::value, bar->GetThumbPosition());
  } else if (auto *date = as<wxDatePickerCtrl>(window); date && date->GetValue().IsValid()) {
    properties.text(property::value, utf8(date->GetValue().FormatISODate()));
  } else if (auto *colour = as<wxColourPickerCtrl>(window); colour && colour->GetPickerCtrl()) {
    properties.text(property::value, utf8(colour->GetColour().GetAsString(wxC2S_HTML_SYNTAX)));
  }
}

static void readText(wxWindow *window, Properties &properties) {
  if (const wxTextEntry *entry = window->WXGetTextEntry()) {
    if (isPasswordField(window))
      properties.password(utf8(entry->GetValue()));
    else
      properties.text(property::text, utf8(entry->GetValue()));
    properties.flag(property::readOnly, !entry->IsEditable());
    if (GtkWidget *line = window->GetHandle(); GTK_IS_ENTRY(line)) {
      const char *hint = gtk_entry_get_placeholder_text(GTK_ENTRY(line));
      properties.optionalText(property::placeholderText, hint ? hint : "");
      if (const int longest = gtk_entry_get_max_length(GTK_ENTRY(line)))
        properties.number(property::maxLength, longest);
    }
    if (as<wxTextCtrl>(window))
      properties.word(property::echoMode, window->HasFlag(wxTE_PASSWORD) ? "Password" : "Normal");
  } else if (window->IsTopLevel()) {
    properties.text(property::title, utf8(window->GetLabel()));
  } else if (as<wxControl>(window)) {
    properties.text(property::text, utf8(window->GetLabel()));
  }
}

void readPicture(const wxBitmapBundle &picture, Properties &properties) {
  // A mutant leaves one clear pixel where wx insists on a bitmap.
  if (picture.IsOk() && picture.GetDefaultSize().x > 1)
    properties.flag(property::icon, true);
}

void readMnemonic(const wxString &label, Properties &properties) {
  if (const int at = label.Contains('&') ? wxControl::FindAccelIndex(label) : -1; at >= 0)
    properties.text(property::mnemonic, utf8(wxControl::RemoveMnemonics(label).Mid(at, 1)));
}

static void readAccess(wxWindow *window, Properties &properties) {
  if (const wxValidator *validator = window->GetValidator())
    properties.word(property::validator, classOf(validator));
  if (window->GetAcceleratorTable()->IsOk())
    properties.word(property::shortcut, "table");
  properties.optionalText(property::accessibleDescription, utf8(window->GetHelpText()));
  if (const auto *button = as<wxButton>(window)) {
    readPicture(button->GetBitmap(), properties);
    if (gtk_widget_has_default(window->GetHandle()))
      properties.flag(property::defaultButton, true);
  } else if (const auto *picture = as<wxStaticBitmap>(window)) {
    readPicture(picture->GetBitmap(), properties);
  } else if (const auto *top = as<wxTopLevelWindow>(window); top && !top->GetIcons().IsEmpty()) {
    properties.flag(property::icon, true);
  }
  std::string order;
  for (const wxWindow *child : window->GetChildren())
    if (!child->IsTopLevel() && child->IsShown() && child->AcceptsFocusFromKeyboard())
      order += (order.empty() ? "" : " ") + utf8(child->GetName());
  if (order.find(' ') != order.npos)
    properties.text(property::tabOrder, order);
}

/// The theme's fonts and colours are slow to look up and the same for all, so they go unnamed.
static void readAppearance(const wxWindow *window, Properties &properties) {
  const wxFont &font = window->*&ExposedWindow::m_font;
  properties.word(property::font,
                  font.IsOk() ? withAliases(utf8(font.GetNativeFontInfoDesc())) : "default");
  const auto readColour = [&](const char *name, const wxColour &colour) {
    if (colour.IsOk())
      properties.colour(name, colour.Red() << 16 | colour.Green() << 8 | colour.Blue(),
                        colour.Alpha());
    else
      properties.word(name, "default");
  };
  readColour(property::foreground, window->*&ExposedWindow::m_foregroundColour);
  readColour(property::background, window->*&ExposedWindow::m_backgroundColour);
  properties.number(property::windowStyle, window->GetWindowStyleFlag());
}

void readWindowProperties(wxWindow *window, ReadLevel level, Properties &properties) {
  properties.flag(property::enabled, window->IsEnabled());
  readText(window, properties);
  readValue(window, properties);
  readCollection(window, level, properties);
  readRibbonPart(window, properties);
  readAccess(window, properties);
  properties.optionalText(property::toolTip, utf8(window->GetToolTipText()));
  // A top-level window's place and frame are the window manager's choice.
  const bool isTopLevel = window->IsTopLevel();
  if (isTopLevel) {
    const wxDialog *dialog = as<wxDialog>(window);
    properties.flag(property::modal, dialog && dialog->IsModal());
  } else {
    properties.number(property::x, window->GetPosition().x);
    properties.number(property::y, window->GetPosition().y);
  }
  const wxSize size = isTopLevel ? window->GetClientSize() : window->GetSize();
  properties.number(property::width, size.x);
  properties.number(property::height, size.y);
  readAppearance(window, properties);
  properties.flag(property::focus, hasFocusInWindow(window));
}

} // namespace guimut::probe
