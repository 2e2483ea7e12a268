#include "Toolkits/qt/Scan/Scanner.h"

namespace guimut::qt {
namespace class_table {
using enum ClassKind;
constexpr KnownClass rows[] = {
    {"QWidget", Widget},
    // Qt's headers may only declare these, and then their bases are unknown.
    {"QAbstractButton", Widget},
    {"QDockWidget", Widget},
    {"QMenuBar", Widget},
    {"QStatusBar", Widget},
    {"QToolBar", Widget},
    {"QWizardPage", Widget},
    {"QAction", Item},
    {"QMenu", Item},
    {"QMainWindow", Window},
    {"QDialog", Window},
    {"QMessageBox", StandardDialog},
    {"QFileDialog", StandardDialog},
    {"QColorDialog", StandardDialog},
    {"QFontDialog", StandardDialog},
    {"QInputDialog", StandardDialog},
    {"QErrorMessage", StandardDialog},
    {"QProgressDialog", StandardDialog},
    {"QAbstractPrintDialog", StandardDialog},
    {"QPageSetupDialog", StandardDialog},
    {"QPrintPreviewDialog", StandardDialog},
    {"QSplashScreen", Popup},
};
} // namespace class_table

namespace placing_table {
using enum PlacingMethods::Takes;
constexpr PlacingMethods rows[] = {
    {"QFormLayout", "addRow insertRow", Every},
    {"QLayout", "addWidget insertWidget replaceWidget setWidget setMenuBar"},
    {"QTabWidget", "addTab insertTab setCornerWidget"},
    {"QStackedWidget", "addWidget insertWidget"},
    {"QSplitter", "addWidget insertWidget replaceWidget"},
    {"QToolBox", "addItem insertItem"},
    {"QScrollArea", "setWidget"},
    {"QDockWidget", "setWidget setTitleBarWidget"},
    {"QMdiArea", "addSubWindow"},
    {"QMdiSubWindow", "setWidget"},
    {"QMainWindow", "setCentralWidget addDockWidget addToolBar insertToolBar setMenuBar "
                    "setMenuWidget setStatusBar"},
    {"QToolBar", "addWidget insertWidget"},
    {"QStatusBar", "addWidget insertWidget addPermanentWidget insertPermanentWidget"},
    {"QDialogButtonBox", "addButton"},
    {"QWizard", "addPage setPage"},
    {"QAbstractItemView", "setIndexWidget setCellWidget setItemWidget"},
    {"QWidget", "addAction insertAction addMenu insertMenu"},
    {"QWidget", "addActions insertActions", List},
    {"QMenu", "addSection insertSection", Result},

    {"QAbstractScrollArea", "setCornerWidget addScrollBarWidget setPreviewWidget", Fitted},
    {"QMenuBar", "setCornerWidget", Fitted},
    {"QTabBar", "setTabButton", Fitted},
    {"QMainWindow", "splitDockWidget", Fitted},
    {"QMessageBox", "addButton setCheckBox", Fitted},
    {"QProgressDialog", "setBar setCancelButton setLabel", Fitted},
    {"QWizard", "setButton setSideWidget", Fitted},
    {"QWidgetAction", "setDefaultWidget", Fitted},

    {"QPushButton", "setMenu", Held},
    {"QToolButton", "setMenu setDefaultAction", Held},
    {"QAction", "setMenu", Held},
    {"QSystemTrayIcon", "setContextMenu", Held},

    {"QActionGroup", "addAction", ResultAlone},
    {"QUndoStack", "createUndoAction createRedoAction", ResultAlone},
    {"QUndoGroup", "createUndoAction createRedoAction", ResultAlone},
    {"QWhatsThis", "createAction", ResultAlone},
    {"QWidget", "createWindowContainer", ResultAlone},
};
} // namespace placing_table

namespace passed_over_table {
constexpr PassedOverCalls rows[] = {
    // These only speak of a widget that is placed elsewhere, or leave space blank.
    {"QObject", "setBuddy setFocusProxy setTabOrder setCurrentWidget setActive* setAlignment "
                "setStretchFactor setRowVisible setDefaultButton setEscapeButton setId setMapping "
                "setNoReplayFor addEnabledOption *ToolBarBreak disconnect"},
    {"QMenu", "setDefaultAction"},
    {"QCompleter QFocusFrame QEvent", "setWidget setSource"},
    {"QThread QThreadPool QProcess", "*"},

    {"QWidget", "addSeparator insertSeparator", reason::separator},
    {"QActionGroup QButtonGroup", "addAction addButton",
     "joins a group, which does not put it on screen"},
    {"QDialogButtonBox QMessageBox", "setStandardButtons", reason::innerButtons},
    {"QWidget",
     "setViewport setHorizontalScrollBar setVerticalScrollBar setLineEdit "
     "setView setTabBar setHeader setHorizontalHeader setVerticalHeader "
     "setCalendarWidget setSystemMenu",
     reason::innerPart},
    {"QCompleter", "setPopup", reason::innerPart},
    {"QWidget", "setParent tabifyDockWidget", reason::moved},
    {"QMenu", "exec popup", reason::popup},
    {"QWidget", "createStandardContextMenu createPopupMenu setCompleter", reason::popup},
    {"QToolTip QWhatsThis", "showText", reason::popup},
    {"QSystemTrayIcon", "new showMessage", reason::desktop},
    {"QApplication", "aboutQt", reason::standardDialog},
    {"QWindow", "new", "a QWindow, which is no widget"},
    {"QGraphicsItem QGraphicsScene QGraphicsLayout", "add* insert* setWidget",
     "a part of a graphics scene, which is no widget"},
    {"QGraphicsItem", "new", "a part of a graphics scene, which is no widget"},
    {"QListWidgetItem QTreeWidgetItem QTableWidgetItem QStandardItem QStandardItemModel",
     "add* append* insert*", reason::content},
    {"QListWidgetItem QTreeWidgetItem QTableWidgetItem QStandardItem", "new", reason::content},
    {"QTableWidget QStandardItemModel", "setItem setHorizontalHeaderItem setVerticalHeaderItem",
     reason::content},

    {"QTimer QChronoTimer", "singleShot", reason::deferred},
    {"QDataWidgetMapper", "addMapping", reason::otherListener},
    {"QState", "addTransition", reason::otherListener},
    {"QGraphicsItem", "installSceneEventFilter", reason::otherListener},
    {"QCoreApplication", "installNativeEventFilter", reason::otherListener},
    {"QProperty QUntypedBindable QObjectBindableProperty QObjectComputedProperty",
     "onValueChanged subscribe addNotifier", reason::otherListener},
    {"QFuture", "then onFailed onCanceled", reason::otherListener},
    {"QMetaObject QDBusConnection", "connect", reason::otherListener},
    {"QDesktopServices", "setUrlHandler", reason::otherListener},
};
} // namespace passed_over_table

// These look like setters, but emit or send an event on every call: QWidget's setToolTip,
// setStyleSheet, setWindowModified and close, QAction::setIcon, QLineEdit::selectAll,
// QLCDNumber::display, and all that fill or clear a QTextEdit, a QPlainTextEdit or a model.
namespace method_table {
using enum KnownMethods::Does;
using enum StatePart;
constexpr llvm::StringLiteral showing = "showEvent hideEvent visibilityChanged";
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
};
} // namespace method_table

const Vocabulary &Scanner::vocabulary() const {
  static constexpr Vocabulary words = {
      .classPrefix = "Q",
      .namespaceMark = "QObjectData",
      .classes = class_table::rows,
      .placingMethods = placing_table::rows,
      .passedOver = passed_over_table::rows,
      .parentClasses = "QWidget",
      .harmlessDefaults = "QString QStringList QIcon QColor QPixmap QSize",

      .forwarders = "qAsConst",
      .casts = "qobject_cast",
      .smartPointers = "QPointer QScopedPointer QSharedPointer",
      .pointerMethods = "data take",
      .pointerFunctions = "qGetPtrHelper",
      .readOnlyFunctions = "d_func q_func qFlagLocation qobject_cast",

      .knownMethods = method_table::rows,
      .rootClasses = "QObject",
      .eventHandlers = "*Event",
      .macroMethods = "metaObject qt_*",
      .wordsBeforeCalls = "emit Q_EMIT",
      .valueClasses = "QString QStringView QStringBuilder QLatin1String QLatin1Char QChar "
                      "QByteArray QByteArrayView QArrayDataPointer QStringList QListSpecialMethods "
                      "QList QVector QSet QMap QHash QPair QFlags QFlag QVariant QSize QSizeF "
                      "QPoint QPointF QRect QRectF QColor QIcon QUrl QDate QTime QDateTime "
                      "QSignalBlocker",
      .maps = "QMap QHash",
      .accessors = "first last",
      .pureFunctions = "qMakeStringPrivate qMin qMax qBound qAbs qRound qFuzzyCompare "
                       "qobject_cast qt_assert qt_assert_x qt_noop",
      .pureStaticMethods = "tr translate number asprintf fromUtf8 fromLatin1 fromStdString "
                           "fromValue fromRgb compare",
      .formatters = "arg",
      .textConversions = "tr arg fromUtf8 fromLatin1",
      .translators = "tr",

      .testGetters = "count rowCount items selectedItems views",
      .applicationStarters = "QApplication QTEST_MAIN",
      .plainWidgets =
          "QWidget QMainWindow QDialog QMenu QMenuBar QToolBar QStatusBar QLabel QLineEdit "
          "QTextEdit QPlainTextEdit QComboBox QPushButton QToolButton QTabWidget QListView "
          "QListWidget QTreeView QTreeWidget QTableView QTableWidget",
      .textClass = "QString",
      .toUtf8 = ".toUtf8().constData()",
      .lookups = "findChild",
      .clicks = "mouseClick click",
      .triggers = "trigger",

      .bigHeaders = "QtWidgets/QtWidgets QtWidgets/qwidget.h QtCore/qobject.h",
      .bareHeaders = "Q*",
      .testHeaders = "QtTest* QTest* qtest*",
      .generatedSources = "moc_* qrc_*",
      // moc only defines members that the class has declared.
      .optionalIncludes = "*.moc moc_*",
      .formClasses = "Ui_*",
      .formFunctions = "setupUi",
      .siteCallPattern = R"((connect|setupUi|setMenu|add(Widget|Row|Tab|Actions?|Menu)) *\()",
  };
  return words;
}

} // namespace guimut::qt
