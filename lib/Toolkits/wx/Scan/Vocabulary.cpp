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
    {"wxMenuBarBase", "Replace"},

    {"wxSizer", "Replace SetAffirmativeButton SetNegativeButton SetCancelButton", Fitted},
    {"wxSplitterWindow", "ReplaceWindow", Fitted},
    {"wxSimplebook", "ShowNewPage", Fitted},
    {"wxRearrangeDialog", "AddExtraControls", Fitted},
    {"wxGenericAboutDialog", "AddControl", Fitted},
    {"wxXmlResource", "AttachUnknownControl", Fitted},

    {"wxFrameBase", "CreateToolBar CreateStatusBar", ResultAlone},
    {"wxBitmapButtonBase", "NewCloseButton", ResultAlone},
    {"wxWebView", "New", ResultAlone},
};
} // namespace placing_table

namespace passed_over_table {
constexpr PassedOverCalls rows[] = {
    // These only speak of a window that is placed elsewhere, or leave space blank.
    {"wxObject wxScrollHelperBase wxVarScrollHelperBase",
     "SetTopWindow SetManagedWindow SetTargetWindow SetParentWindow SetActive* SetFrame SetWindow "
     "SetControl SetItemMinSize SetItemPosition SetItemSpan SetSizeHints SetDefaultItem "
     "SetTmpDefaultItem SetInvokingWindow SetEditMenu SetRelated* AddHelp AddMainButtonId "
     "AddGrab AddChild "
     "AddToSelection AddActionTrigger AddPageHighlight *Spacer *StretchableSpace Unbind "
     "Disconnect"},
    {"wxWindowList wxMenuList wxMenuItemList wxEvent wxHelpProvider", "*"},
    // A resource's sites are reported in the resource.
    {"wxXmlResource", "Load*"},
    // An item is a site where it is placed.
    {"wxMenuBase wxMenuItemBase wxToolBarBase", "New CreateTool"},

    {"wxObject", "*Separator CreateSeparatedSizer", reason::separator},
    {"wxFrameBase", "SetMenuBar SetToolBar SetStatusBar",
     "a frame's bar has no place among siblings"},
    {"wxObject", "SetDropdownMenu SetWindowMenu SetContextMenu SetSubMenu",
     "wx deletes a menu that is taken from its owner; its items have the mutants"},
    {"wxSearchCtrlBase", "SetMenu",
     "wx deletes a menu that is taken from its owner; its items have the mutants"},
    {"wxInfoBarBase wxAuiTabContainer wxPGMultiButton wxPropertySheetDialog",
     "Add AddButton CreateButtons", reason::innerButtons},
    {"wxFileDialogCustomize wxFileDialogBase", "Add* SetExtraControlCreator",
     reason::standardDialog},
    {"wxComboCtrlBase", "SetPopupControl SetMainControl", reason::innerPart},
    {"wxWindowBase", "Reparent", reason::moved},
    {"wxWizardPageSimple", "Chain SetNext SetPrev",
     "orders a wizard's pages, whose creations have the mutants"},
    {"wxTaskBarIconBase wxNotificationMessageBase", "new AddAction", reason::desktop},
    {"wxObject", "PopupMenu GetPopupMenuSelectionFromUser", reason::popup},
    {"wxRichToolTip wxBusyInfo", "new", reason::popup},
    {"wxPGProperty wxDataViewColumnBase", "new", reason::content},
    {"wxPropertyGridInterface wxPGProperty wxPGChoices wxDataViewListStore wxDataViewTreeStore "
     "wxFileHistoryBase wxItemContainer",
     "Add* Append* Insert* Prepend* UseMenu", reason::content},
    {"wxAuiToolBar", "SetCustomOverflowItems", reason::content},

    {"wxEvtHandler", "CallAfter", reason::deferred},
    {"wxEvtHandler", "PushEventHandler SetEventHandler SetNextHandler",
     "passes events to another handler, whose bindings have the mutants"},
    {"wxEvtHandler", "AddFilter SetAcceleratorTable", reason::otherListener},
};
} // namespace passed_over_table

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
      .namespaceMark = "wxEventHashTable",
      .classes = class_table::rows,
      .placingMethods = placing_table::rows,
      .passedOver = passed_over_table::rows,
      .separators = "wxID_SEPARATOR wxITEM_SEPARATOR",
      .blanks = "wxEmptyString wxID_ANY wxNull* wxDefaultValidator",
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

      .applicationStarters = "wxApp wxIMPLEMENT_APP* IMPLEMENT_APP*",
      .textClass = "wxString",
      .toUtf8 = ".utf8_str()",
      .lookups = "FindWindow FindWindowByName",
      .clicks = "MouseClick wxEVT_BUTTON wxEVT_COMMAND_BUTTON_CLICKED",

      .bigHeaders = "wx/wx.h wx/window.h",
      .siteCallPattern =
          R"((Bind|Add(Page|Tool|Button)|EVT_[A-Z_]+) *\(|[Ss]izer[[:alnum:]_]*->Add\()",
  };
  return words;
}

} // namespace guimut::wx
