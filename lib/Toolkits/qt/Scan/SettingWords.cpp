#include "Toolkits/qt/Scan/Scanner.h"

namespace guimut::qt {
namespace setting_table {
using enum Attribute;

constexpr llvm::StringLiteral tabs = "QTabWidget QTabBar", editors = "QTextEdit QPlainTextEdit",
                              ranges = "QSpinBox QDoubleSpinBox QAbstractSlider",
                              lists = "QComboBox QListWidget";

constexpr Setters setters[] = {
    {"QWidget", "setEnabled", Enabled, "$::isEnabledItself($o)"},
    {"QWidget", "setDisabled", Enabled, "!$::isEnabledItself($o)"},
    {"QAction", "setEnabled", Enabled, "", "$::changesEnabling($o, $v)"},
    {"QAction", "setDisabled", Enabled, "", "$::changesEnabling($o, !$v)"},
    {"QActionGroup", "setEnabled setDisabled", Enabled},
    {tabs, "setTabEnabled", Enabled, "$o.isTabEnabled($0)"},
    {"QToolBox", "setItemEnabled", Enabled, "$o.isItemEnabled($0)"},

    {"QWidget", "setVisible", Visible, "", "$::changesVisibility($o, $v)"},
    {"QWidget", "setHidden", Visible, "", "$::changesVisibility($o, !$v)"},
    {"QWidget", "show", Visible, "", "$::changesVisibility($o, true)", "hide"},
    {"QWidget", "hide", Visible, "", "$::changesVisibility($o, false)", "show"},
    {"QAction", "setVisible", Visible, "", "$o.isVisible() != $v || $o.actionGroup()"},
    {"QActionGroup", "setVisible", Visible},
    {tabs, "setTabVisible", Visible, "$o.isTabVisible($0)"},
    {"QTreeView QTableView", "setColumnHidden", Visible, "$o.isColumnHidden($0)"},
    {"QTreeView QTableView", "hideColumn", Visible, "", "!$o.isColumnHidden($0)", "showColumn"},
    {"QTreeView QTableView", "showColumn", Visible, "", "$o.isColumnHidden($0)", "hideColumn"},

    {"QAbstractButton QAction QGroupBox", "setChecked", Checked, "$o.isChecked()"},
    {"QCheckBox", "setCheckState", Checked, "$o.checkState()"},
    {"QAbstractButton QAction", "toggle", Checked},

    {ranges, "setValue", Value, "$o.value()"},
    {"QProgressBar QProgressDialog", "setValue", Value, "$o.value()"},
    {"QDateTimeEdit", "setDate", Value, "$o.date()"},
    {"QDateTimeEdit", "setTime", Value, "$o.time()"},
    {"QDateTimeEdit", "setDateTime", Value, "$o.dateTime()"},
    {"QCalendarWidget", "setSelectedDate", Value, "$o.selectedDate()"},
    {"QKeySequenceEdit", "setKeySequence", Value, "$o.keySequence()"},
    {"QLCDNumber", "display", Value},

    {"QComboBox QTabWidget QTabBar QStackedWidget QStackedLayout QToolBox QAbstractItemView",
     "setCurrentIndex", Choice, "$o.currentIndex()"},
    {"QTabWidget QStackedWidget QStackedLayout QToolBox", "setCurrentWidget", Choice,
     "$o.currentWidget()"},
    {"QComboBox", "setCurrentText", Choice, "$o.currentText()"},
    {"QListWidget", "setCurrentRow", Choice, "$o.currentRow()", "", "", 1},
    {"QListWidget QTreeWidget", "setCurrentItem", Choice, "$o.currentItem()", "", "", 1},

    {"QLineEdit", "setText", Content, "$o.text()"},
    {"QLineEdit QLabel", "clear", Content, "", "!$o.text().isEmpty()"},
    {editors, "setPlainText", Content, "$o.toPlainText()"},
    {editors, "setText setHtml setMarkdown append appendPlainText appendHtml", Content},
    {editors, "clear", Content, "", "!$o.toPlainText().isEmpty()"},
    {"QComboBox", "setEditText", Content, "$o.currentText()"},
    {lists, "clear", Content, "", "$o.count() > 0"},
    {"QTreeWidget", "clear", Content, "", "$o.topLevelItemCount() > 0"},
    {"QStatusBar", "clearMessage", Content, "", "!$o.currentMessage().isEmpty()"},

    {"QWidget", "setWindowModified", Mode, "$o.isWindowModified()"},
    {"QWidget", "setStyleSheet", Mode, "$o.styleSheet()"},
    {"QToolBar QToolButton QMainWindow", "setToolButtonStyle", Mode, "$o.toolButtonStyle()"},
    {"QAbstractButton QAction QGroupBox", "setCheckable", Mode, "$o.isCheckable()"},
    {"QLineEdit", "setClearButtonEnabled", Mode, "$o.isClearButtonEnabled()"},
    {"QAbstractItemView", "setSelectionMode", Mode, "$o.selectionMode()"},
    {"QLineEdit QComboBox", "setCompleter", Mode, "$o.completer()"},

    {"QLabel QAbstractButton QAction QMessageBox", "setText", Label, "$o.text()"},
    {"QLabel", "setNum", Label},
    {"QStatusBar", "showMessage", Label, "$o.currentMessage()"},
    {"QSpinBox QDoubleSpinBox", "setPrefix", Label, "$o.prefix()"},
    {"QSpinBox QDoubleSpinBox", "setSuffix", Label, "$o.suffix()"},
    {"QProgressBar", "setFormat", Label, "$o.format()"},
    {"QGroupBox QMenu QWizardPage", "setTitle", Label, "$o.title()"},
    {tabs, "setTabText", Label, "$o.tabText($0)"},
    {tabs, "addTab insertTab", PartLabel},
    {"QToolBox", "addItem insertItem", PartLabel},
    {"QFormLayout", "addRow insertRow", PartLabel},
    {"QWidget", "setWindowTitle", Title, "$o.windowTitle()"},
    {"QWidget QAction", "setToolTip", ToolTip},
    {"QWidget QAction", "setStatusTip", StatusTip},
    {"QWidget QAction", "setWhatsThis", HelpText},
    {"QLineEdit QComboBox QTextEdit QPlainTextEdit", "setPlaceholderText", Placeholder},

    {"QAbstractButton QAction QMenu QSystemTrayIcon", "setIcon", Icon, "", "!$v.isNull()"},
    {"QWidget", "setWindowIcon", Icon, "", "!$v.isNull()"},
    {"QLabel", "setPixmap", Icon, "", "!$v.isNull()"},
    {tabs, "setTabIcon", Icon, "", "!$v.isNull()"},

    {lists, "addItems insertItems", Items, "", "!$v.isEmpty()"},
    {lists, "addItem insertItem", Items},
    {"QComboBox", "setModel", Items},
    {"QTreeWidget", "addTopLevelItem* insertTopLevelItem*", Items},

    {"QLineEdit QComboBox", "setValidator", Validator, "", "$v && $v != $o.validator()"},
    {ranges, "setMinimum", Minimum},
    {ranges, "setMaximum", Maximum},
    {ranges, "setRange", Range},
    {"QDateTimeEdit QCalendarWidget", "setMinimumDate* setMinimumTime", Minimum},
    {"QDateTimeEdit QCalendarWidget", "setMaximumDate* setMaximumTime", Maximum},
    {"QDateTimeEdit QCalendarWidget", "setDateRange setTimeRange setDateTimeRange", Range},
    {"QLineEdit", "setMaxLength", Length, "$o.maxLength()"},
    {"QLineEdit", "setInputMask", InputMask, "", "!$v.isEmpty()"},
    {"QLineEdit QTextEdit QPlainTextEdit QAbstractSpinBox", "setReadOnly", ReadOnly,
     "$o.isReadOnly()"},
    {"QLineEdit", "setEchoMode", EchoMode, "", "$v != $o.Normal && $v != $o.echoMode()"},

    {"QAction QAbstractButton", "setShortcut", Shortcut, "$o.shortcut()"},
    {"QAction", "setShortcuts", Shortcut},
    {"QShortcut", "setKey setKeys", Shortcut},
    {"QLabel", "setBuddy", Buddy, "$o.buddy()"},
    {"QPushButton", "setDefault", DefaultButton, "", "$v && !$o.isDefault()"},
    {"QMessageBox", "setDefaultButton", DefaultButton},
    {"QWidget", "setTabOrder", TabOrder, "", "$0 && $0->nextInFocusChain() != $1", "", 2},

    {"QWidget", "setAccessibleName", AccessibleName, "$o.accessibleName()"},
    {"QWidget", "setAccessibleDescription", AccessibleDescription, "$o.accessibleDescription()"},

    {"QWidget", "setFocus", Focus, "", "!$o.hasFocus()"},
    {"QWidget", "setFocusPolicy", Focus, "$o.focusPolicy()"},
    {"QWidget", "setFocusProxy", Focus, "$o.focusProxy()"},
};

constexpr InitialParameters initialParameters[] = {
    {"QLabel QAbstractButton QAction QMenu QGroupBox", "text title", "QString", Label},
    {"QDockWidget", "title", "QString", Title},
    {"QAbstractButton QAction QMenu", "icon", "QIcon", Icon},
    {"QAction QShortcut", "shortcut key", "", Shortcut},
};

constexpr MessageParameters messageParameters[] = {
    {"QMessageBox", "QMessageBox information question warning critical about", "title", "text"},
    {"QFileDialog", "QFileDialog get*", "caption", ""},
    {"QInputDialog", "get*", "title", "label"},
};
} // namespace setting_table

const SettingWords &Scanner::settingWords() const {
  static constexpr SettingWords words = {.setters = setting_table::setters,
                                         .initialParameters = setting_table::initialParameters,
                                         .messageParameters = setting_table::messageParameters,
                                         .makers = "addAction addMenu addButton",
                                         .creators = ""};
  return words;
}

} // namespace guimut::qt
