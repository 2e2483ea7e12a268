#include "Toolkits/wx/Scan/Scanner.h"

namespace guimut::wx {
namespace class_table {
using enum ClassKind;
constexpr KnownClass rows[] = {
    {"wxWindowBase", Widget},
    {"wxMenuBase", Item},
    {"wxMenuItemBase", Item},
    {"wxToolBarToolBase", Item},
    {"wxTopLevelWindowBase", Window},
    {"wxMessageDialogBase", StandardDialog},
    {"wxFileDialogBase", StandardDialog},
    {"wxDirDialogBase", StandardDialog},
    {"wxFontDialogBase", StandardDialog},
    {"wxColourDialog", StandardDialog},
    {"wxPrintDialogBase", StandardDialog},
    {"wxPageSetupDialogBase", StandardDialog},
    {"wxGenericProgressDialog", StandardDialog},
    {"wxMenuBarBase", Popup},
    {"wxPopupWindowBase", Popup},
    {"wxSplashScreen", Popup},
};
} // namespace class_table

namespace placing_table {
using enum PlacingMethods::Takes;
constexpr PlacingMethods rows[] = {
    {"wxSizer", "Add Insert Prepend AddButton"},
    {"wxBookCtrlBase", "AddPage InsertPage AddSubPage InsertSubPage"},
    {"wxSplitterWindow", "Initialize SplitVertically SplitHorizontally", Every},
    {"wxAuiManager", "AddPane InsertPane"},
    {"wxToolBarBase", "AddControl InsertControl"},
    {"wxToolBarBase", "AddTool AddCheckTool AddRadioTool InsertTool", Result},
    {"wxAuiToolBar", "AddControl"},
    {"wxMenuBase",
     "Append AppendCheckItem AppendRadioItem AppendSubMenu Insert InsertCheckItem "
     "InsertRadioItem Prepend PrependCheckItem PrependRadioItem",
     Result},
    {"wxMenuBarBase", "Append Insert"},
    {"wxFrameBase", "CreateToolBar CreateStatusBar", ResultAlone},
};
} // namespace placing_table

// wxTextEntry::SetValue and wxWindow::Layout look like setters, but send an event on every call.
namespace method_table {
using enum KnownMethods::Does;
using enum StatePart;
constexpr llvm::StringLiteral showing = "wxEVT_SHOW EVT_SHOW";
constexpr KnownMethods rows[] = {
    {"wxEvent", "Skip Veto GetId GetEventType GetEventObject GetInt GetSelection IsChecked "
                "GetKeyCode GetModifiers GetPosition GetX GetY ControlDown ShiftDown AltDown"},
    {"wxUpdateUIEvent", "Enable Check Show SetText"},
    // That of a text event is read from the control.
    {"wxCommandEvent", "GetString", Reads, Content},
    {"wxTimer", "Stop", Sets, Content},
    {"wxTimer", "IsRunning", Reads, Content},
    {"wxWindowBase", "Refresh GetId GetParent GetStatusBar GetMenuBar"},
    {"wxWindowBase", "IsShown HasFocus GetSize GetClientSize", Reads, Any},
    {"wxWindowBase", "IsEnabled", Reads, Enabled},
    {"wxWindowBase", "Enable Disable", Sets, Enabled, "", "Enable"},
    {"wxWindowBase", "Show Hide", Sets, Visible, showing, "Show"},
    {"wxWindowBase", "SetBackgroundColour SetForegroundColour", Sets, Look},
    {"wxWindowBase", "SetToolTip", Sets, Hint, "", "DoSetToolTipText DoSetToolTip"},
    {"wxWindowBase", "GetLabel GetLabelText GetTitle", Reads, Text},
    {"wxTopLevelWindowBase", "SetTitle", Sets, Text},
    {"wxFrameBase", "SetStatusText", Sets, Status},
    {"wxStatusBarBase", "SetStatusText", Sets, Status},
    {"wxStatusBarBase", "GetStatusText", Reads, Status},
    {"wxStaticTextBase", "SetLabel SetLabelText", Sets, Text, "", "SetLabel"},
    {"wxAnyButtonBase", "SetLabel", Sets, Text},
    {"wxTextEntryBase", "GetValue IsEmpty", Reads, Content},
    {"wxTextEntryBase", "ChangeValue", Sets, Content, "", "DoSetValue"},
    {"wxTextEntryBase", "SetEditable", Sets, Mode},
    {"wxCheckBoxBase", "GetValue IsChecked", Reads, Content},
    {"wxCheckBoxBase", "SetValue", Sets, Content},
    {"wxToggleButtonBase", "GetValue", Reads, Content},
    {"wxToggleButtonBase", "SetValue", Sets, Content},
    {"wxRadioButton", "GetValue", Reads, Checked},
    {"wxRadioButton", "SetValue", Sets, Checked},
    {"wxMenuItemBase", "IsChecked", Reads, Checked},
    {"wxMenuItemBase", "Check", Sets, Checked},
    {"wxMenuItemBase", "Enable", Sets, Enabled},
    {"wxGaugeBase", "GetValue GetRange", Reads, Content},
    {"wxGaugeBase", "SetValue", Sets, Content},
    {"wxSliderBase", "GetValue GetMin GetMax", Reads, Content},
    {"wxSliderBase", "SetValue", Sets, Content},
    {"wxSpinCtrlBase", "GetValue GetMin GetMax", Reads, Content},
    {"wxSpinCtrlBase", "SetValue", Sets, Content},
    {"wxItemContainerImmutable", "GetSelection GetStringSelection GetString GetCount", Reads,
     Content},
    {"wxItemContainerImmutable", "SetSelection SetStringSelection", Sets, Content, "",
     "SetSelection"},
    {"wxBookCtrlBase", "GetSelection GetPageCount", Reads, Content},
    {"wxBookCtrlBase", "ChangeSelection", Sets, Content, showing},
};
} // namespace method_table

const Vocabulary &Scanner::vocabulary() const {
  static constexpr Vocabulary words = {
      .classPrefix = "wx",
      .classes = class_table::rows,
      .placingMethods = placing_table::rows,
      .separators = "wxID_SEPARATOR wxITEM_SEPARATOR",
      .parentClasses = "wxWindow",
      .idTypes = "wxWindowID",
      .harmlessDefaults = "wxString wxPoint wxSize wxArrayString",

      .smartPointers = "wxWeakRef",

      .knownMethods = method_table::rows,
      .rootClasses = "wxEvtHandler",
      .eventClasses = "wxEvent",
      .valueClasses = "wxString wxFormatString wxCStrData wxUniChar wxArrayString wxSize wxPoint "
                      "wxRect wxColour",
      .clearingMethods = "Clear",
      .pureFunctions = "wxGetTranslation",
      .pureStaticMethods = "Format FromUTF8 FromAscii FromDouble FromCDouble GetColour",
      .formatters = "Format",

      .bigHeaders = "wx/wx.h wx/window.h",
      .siteCallPattern = R"((Bind|AddPage|AddTool|EVT_[A-Z_]+) *\(|[Ss]izer[[:alnum:]_]*->Add\()",
  };
  return words;
}

} // namespace guimut::wx
