#include "Toolkits/wx/Scan/Scanner.h"

namespace guimut::wx {
namespace setting_table {
using enum Attribute;

constexpr llvm::StringLiteral window = "wxWindowBase", entry = "wxTextEntryBase",
                              menus = "wxMenuBase wxMenuBarBase", tools = "wxToolBarBase",
                              ranges = "wxSliderBase wxSpinButtonBase wxSpinCtrl wxSpinCtrlDouble",
                              update = "wxUpdateUIEvent";

constexpr Setters setters[] = {
    {update, "Enable", Enabled, "", "$::changesItem($o, ::guimut::Attribute::Enabled, $v)"},
    {update, "Check", Checked, "", "$::changesItem($o, ::guimut::Attribute::Checked, $v)"},
    {update, "Show", Visible, "", "$::changesItem($o, ::guimut::Attribute::Visible, $v)"},
    {update, "SetText", Label, "", "$::changesItemText($o, $v)"},

    {menus, "Enable", Enabled, "", "$o.FindItem($0) && $o.IsEnabled($0) != $v", "", 2},
    {"wxMenuBarBase", "EnableTop", Enabled},
    {"wxMenuItemBase", "Enable", Enabled, "$o.IsEnabled()"},
    {tools, "EnableTool", Enabled, "", "$o.FindById($0) && $o.GetToolEnabled($0) != $v"},
    {"wxAuiToolBar", "EnableTool", Enabled, "$o.GetToolEnabled($0)"},
    {"wxRadioBoxBase", "Enable", Enabled, "", "", "", 2},
    {window, "Enable", Enabled, "$o.IsThisEnabled()", "", "", 1},
    {window, "Disable", Enabled, "", "$o.IsThisEnabled()", "Enable"},

    {"wxRadioBoxBase", "Show", Visible, "", "", "", 2},
    {window, "Show", Visible, "$::isShownItself($o)", "", "", 1},
    {window, "Hide", Visible, "", "$::isShownItself($o)", "Show"},
    {"wxSizer", "Show ShowItems", Visible},

    {menus, "Check", Checked, "", "$o.FindItem($0) && $o.IsChecked($0) != $v"},
    {"wxMenuItemBase", "Check", Checked, "", "$o.IsCheckable() && $o.IsChecked() != $v"},
    {tools, "ToggleTool", Checked, "", "$o.FindById($0) && $o.GetToolState($0) != $v"},
    {"wxAuiToolBar", "ToggleTool", Checked, "$o.GetToolToggled($0)"},
    {"wxCheckListBoxBase", "Check", Checked, "$o.IsChecked($0)"},
    {"wxCheckBoxBase wxRadioButton wxToggleButtonBase", "SetValue", Checked, "$o.GetValue()"},
    {"wxCheckBoxBase", "Set3StateValue", Checked, "$o.Get3StateValue()"},

    {"wxSpinCtrl wxSpinCtrlDouble", "SetValue", Value, "", "$::changesNumber($o, $v)"},
    {"wxSliderBase wxSpinButtonBase wxGaugeBase", "SetValue", Value, "$o.GetValue()"},
    {"wxDateTimePickerCtrlBase", "SetValue", Value},
    {"wxColourPickerCtrl", "SetColour", Value},

    {"wxItemContainerImmutable wxBookCtrlBase", "SetSelection ChangeSelection Select", Choice, "",
     "$o.GetSelection() != static_cast<int>($v)", "", 1},
    {"wxItemContainerImmutable", "SetStringSelection", Choice, "$o.GetStringSelection()", "", "",
     1},

    {entry, "SetValue ChangeValue", Content, "$o.GetValue()"},
    {entry, "AppendText WriteText", Content, "", "!$v.empty()"},
    {"wxItemContainer", "Clear", Content, "", "$o.GetCount() > 0"},
    {entry, "Clear", Content, "", "!$o.GetValue().empty()"},
    {"wxListCtrlBase wxTreeCtrlBase", "DeleteAllItems ClearAll", Content},
    {"wxStatusBarBase wxFrameBase", "SetStatusText", Content},

    {"wxListCtrlBase", "SetColumnWidth", Mode, "$o.GetColumnWidth($0)"},

    {menus, "SetLabel", Label, "", "$o.FindItem($0) && $o.GetLabel($0) != $v", "", 2},
    {"wxMenuItemBase", "SetItemLabel", Label, "$o.GetItemLabel()"},
    {"wxBookCtrlBase", "SetPageText", Label},
    {"wxTopLevelWindowBase", "SetTitle SetLabel", Title, "$o.GetTitle()"},
    {window, "SetLabel", Label, "$o.GetLabel()", "", "", 1},
    {"wxControlBase", "SetLabelText", Label, "$o.GetLabelText()"},
    {"wxBookCtrlBase", "AddPage InsertPage", PartLabel},
    {"wxMenuBarBase", "Append Insert", PartLabel},
    {window, "SetToolTip", ToolTip},
    {tools, "SetToolShortHelp", ToolTip},
    {entry, "SetHint", Placeholder},

    {"wxAnyButtonBase wxStaticBitmapBase wxMenuItem", "SetBitmap SetBitmapLabel", Icon, "",
     "$0.IsOk()"},
    {"wxTopLevelWindowBase wxStaticBitmapBase", "SetIcon SetIcons", Icon, "", "$0.IsOk()"},
    {tools, "SetToolNormalBitmap", Icon, "", "$v.IsOk()"},

    {"wxItemContainer", "Append AppendString Insert Set", Items},

    {window, "SetValidator", Validator},
    {ranges, "SetRange", Range},
    {ranges, "SetMin", Minimum},
    {ranges, "SetMax", Maximum},
    {entry, "SetMaxLength", Length, "", "$v > 0"},
    {entry, "SetEditable", Editable, "$o.IsEditable()"},

    {window, "SetAcceleratorTable", Shortcut, "", "$v.IsOk()"},
    {"wxMenuItemBase", "SetAccel", Shortcut},
    {"wxButtonBase", "SetDefault", DefaultButton},
    {"wxTopLevelWindowBase", "SetDefaultItem", DefaultButton, "$o.GetDefaultItem()"},
    {window, "MoveAfterInTabOrder", TabOrder, "$o.GetPrevSibling()"},
    {window, "MoveBeforeInTabOrder", TabOrder, "$o.GetNextSibling()"},

    // These are what wxWindowAccessible tells a screen reader.
    {window, "SetName", AccessibleName, "$o.GetName()"},
    {window, "SetHelpText", AccessibleDescription, "",
     "$::hasHelpProvider() && $o.GetHelpText() != $v"},

    {window, "SetFocus SetFocusFromKbd", Focus, "", "!$o.HasFocus()"},
};

constexpr unsigned readOnlyStyle = 0x10, passwordStyle = 0x800;

constexpr InitialParameters initialParameters[] = {
    {"wxTopLevelWindowBase", "title", "wxString", Title},
    {"wxAnyButtonBase wxCheckBoxBase wxRadioButton wxRadioBoxBase wxStaticTextBase wxStaticBoxBase "
     "wxStaticBoxSizer wxHyperlinkCtrlBase wxMenuItemBase",
     "label title text", "wxString", Label},
    {"wxMenuItemBase", "help", "wxString", StatusTip},
    {"wxToolBarToolBase", "shortHelp", "wxString", ToolTip},
    {"wxAnyButtonBase wxStaticBitmapBase wxToolBarToolBase", "bitmap label", "wxBitmapBundle",
     Icon},
    {"wxItemContainer", "choices", "", Items},
    // A generic validator only carries data to and fro.
    {window, "validator", "wxTextValidator wxNumValidatorBase", Validator},
    {ranges, "min minValue", "", Minimum},
    {ranges, "max maxValue", "", Maximum},
    {"wxTextCtrl", "style", "", ReadOnly, readOnlyStyle},
    {"wxTextCtrl", "style", "", EchoMode, passwordStyle},
};

constexpr MessageParameters messageParameters[] = {
    {"", "wxMessageBox wxGetTextFromUser wxGetNumberFromUser wxGetSingleChoice*", "caption",
     "message"},
    {"wxMessageDialogBase wxTextEntryDialog", "wx*", "caption", "message"},
    {"", "wxFileSelector wxDirSelector", "message", ""},
    {"wxFileDialogBase wxDirDialogBase", "wx*", "message title", ""},
};
} // namespace setting_table

const SettingWords &Scanner::settingWords() const {
  static constexpr SettingWords words = {.setters = setting_table::setters,
                                         .initialParameters = setting_table::initialParameters,
                                         .messageParameters = setting_table::messageParameters,
                                         .makers = "Append* Insert* Prepend* Add*",
                                         .creators = "Create"};
  return words;
}

} // namespace guimut::wx
