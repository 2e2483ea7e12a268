#include "Scan/KnownCalls.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

// These look like setters, but emit or send an event on every call: QWidget's setToolTip,
// setStyleSheet, setWindowModified and close, QAction::setIcon, QLineEdit::selectAll,
// QLCDNumber::display, all that fill or clear a QTextEdit, a QPlainTextEdit or a model,
// wxTextEntry::SetValue and wxWindow::Layout.
namespace method_table {
using enum KnownMethods::Does;
using enum Facet;
constexpr llvm::StringLiteral showing = "showEvent hideEvent visibilityChanged";
constexpr llvm::StringLiteral wxShowing = "wxEVT_SHOW EVT_SHOW";
constexpr llvm::StringLiteral checking = "toggled stateChanged checkStateChanged buttonToggled "
                                         "idToggled";
constexpr llvm::StringLiteral stepping = "valueChanged textChanged rangeChanged";
constexpr KnownMethods rows[] = {
    {"QMetaObject", "tr"},
    {"QObject", "sender parent objectName findChild findChildren deleteLater"},
    {"QEvent", "type key modifiers button buttons pos accept ignore"},
    {"QModelIndex", "isValid row column"},
    {"QTimer", "start stop", Sets, Content},
    {"QTimer", "isActive", Reads, Content},

    {"QWidget", "update parentWidget window"},
    {"QWidget", "isVisible isHidden hasFocus width height size", Reads, Any},
    {"QWidget", "isEnabled", Reads, Enabled},
    {"QWidget", "setEnabled setDisabled", Sets, Enabled, "changeEvent"},
    {"QWidget", "setVisible", Sets, Visible, showing},
    {"QWidget", "show hide setHidden", Sets, Visible, showing, "setVisible"},
    {"QWidget", "setFocus", Sets, Focus, "focusInEvent focusOutEvent focusChanged editingFinished"},
    {"QWidget", "windowTitle", Reads, Text},
    {"QWidget", "setWindowTitle", SetsText, Text, "windowTitleChanged"},
    {"QWidget", "setStatusTip setWhatsThis", Sets, Hint},

    {"QLabel", "text", Reads, Text},
    {"QLabel", "setText setNum clear", Sets, Text},
    {"QLabel", "setWordWrap setAlignment", Sets, Mode},
    {"QLineEdit", "text hasSelectedText selectedText hasAcceptableInput", Reads, Content},
    {"QLineEdit", "setText clear deselect", Sets, Content,
     "textChanged textEdited cursorPositionChanged selectionChanged"},
    {"QLineEdit", "isReadOnly echoMode", Reads, Mode},
    {"QLineEdit", "setReadOnly setEchoMode", Sets, Mode},
    {"QLineEdit", "setPlaceholderText", Sets, Hint},
    {"QTextEdit", "toPlainText", Reads, Content},
    {"QPlainTextEdit", "toPlainText", Reads, Content},
    {"QAbstractButton", "text", Reads, Text},
    {"QAbstractButton", "setText", Sets, Text},
    {"QAbstractButton", "setIcon setIconSize setToolButtonStyle", Sets, Look},
    {"QAbstractButton", "isChecked checkState", Reads, Checked},
    {"QAbstractButton", "setChecked setCheckState", Sets, Checked, checking, "checkStateSet"},
    {"QGroupBox", "isChecked", Reads, Checked},
    {"QGroupBox", "setTitle", Sets, Text},
    {"QAction", "text", Reads, Text},
    {"QAction", "setText", Sets, Text, "changed"},
    {"QAction", "setToolTip", Sets, Hint, "changed"},
    {"QAction", "data"},
    {"QAction", "isEnabled isVisible", Reads, Any},
    {"QAction", "setEnabled setDisabled", Sets, Enabled, "changed enabledChanged"},
    {"QAction", "setVisible", Sets, Visible, "changed visibleChanged"},
    {"QAction", "isChecked", Reads, Checked},
    {"QAction", "setChecked", Sets, Checked, "changed toggled"},
    {"QAbstractSpinBox", "value text minimum maximum date time dateTime", Reads, Content},
    {"QAbstractSpinBox", "clear setValue setMinimum setMaximum setRange", Sets, Content, stepping},
    {"QAbstractSlider", "value minimum maximum", Reads, Content},
    {"QAbstractSlider", "setValue setMinimum setMaximum setRange", Sets, Content, stepping},
    {"QProgressBar", "value minimum maximum", Reads, Content},
    {"QProgressBar", "setValue setMinimum setMaximum setRange", Sets, Content, stepping},
    {"QComboBox", "currentIndex currentText currentData count itemText itemData findText", Reads,
     Content},
    {"QComboBox", "setCurrentIndex", Sets, Content,
     "currentIndexChanged currentTextChanged editTextChanged"},
    {"QStackedWidget", "currentIndex currentWidget count", Reads, Content},
    {"QStackedWidget", "setCurrentIndex setCurrentWidget", Sets, Content,
     "currentChanged showEvent hideEvent"},
    {"QTabWidget", "currentIndex currentWidget count", Reads, Content},
    {"QTabWidget", "setCurrentIndex setCurrentWidget", Sets, Content,
     "currentChanged showEvent hideEvent"},
    {"QListWidget", "currentRow currentItem count selectedItems", Reads, Content},
    {"QDialogButtonBox", "button"},
    {"QMainWindow", "statusBar centralWidget"},
    {"QStatusBar", "currentMessage", Reads, Status},
    {"QStatusBar", "showMessage clearMessage", Sets, Status, "messageChanged"},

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
    {"wxWindowBase", "Show Hide", Sets, Visible, wxShowing, "Show"},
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
    {"wxBookCtrlBase", "ChangeSelection", Sets, Content, wxShowing},
};
} // namespace method_table

llvm::ArrayRef<KnownMethods> knownMethods() { return method_table::rows; }

bool isListed(llvm::StringRef name, llvm::StringRef list) {
  return !name.empty() && llvm::is_contained(llvm::split(list, ' '), name);
}

bool isValueClass(llvm::StringRef name) {
  return isListed(name,
                  "QString QStringView QStringBuilder QLatin1String QLatin1Char QChar QByteArray "
                  "QByteArrayView QArrayDataPointer QStringList QListSpecialMethods QList QVector "
                  "QSet QMap QHash QPair QFlags QFlag QVariant QSize QSizeF QPoint QPointF QRect "
                  "QRectF QColor QIcon QUrl QDate QTime QDateTime QSignalBlocker wxString "
                  "wxFormatString wxCStrData wxUniChar wxArrayString wxSize wxPoint wxRect "
                  "wxColour basic_string basic_string_view allocator vector array map set pair "
                  "optional initializer_list");
}

bool isIteratorClass(llvm::StringRef name) {
  return isListed(name, "iterator const_iterator __normal_iterator");
}

bool isSmartPointerClass(llvm::StringRef name) {
  return isListed(name, "QPointer QScopedPointer QSharedPointer unique_ptr shared_ptr wxWeakRef");
}

bool isPureFunction(llvm::StringRef name) {
  return isListed(name,
                  "qMakeStringPrivate qMin qMax qBound qAbs qRound qFuzzyCompare qobject_cast "
                  "qt_assert qt_assert_x qt_noop wxGetTranslation min max clamp abs fabs round "
                  "lround floor ceil sqrt pow to_string __builtin_expect __assert_fail");
}

bool isPureStaticMethod(llvm::StringRef name) {
  return isListed(name,
                  "tr translate number asprintf fromUtf8 fromLatin1 fromStdString fromValue "
                  "fromRgb compare Format FromUTF8 FromAscii FromDouble FromCDouble GetColour");
}

bool isAccessor(llvm::StringRef name) {
  return isListed(name, "begin end at first last front back");
}

} // namespace guimut
