#include "Scan/Vocabulary.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"

namespace guimut {

llvm::ArrayRef<PlacingMethods> placingMethods() {
  using enum PlacingMethods::Takes;
  static constexpr PlacingMethods table[] = {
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
  return table;
}

Nature natureOfClass(llvm::StringRef name) {
  using enum Nature;
  static const llvm::StringMap<Nature> table = {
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
  return table.lookup(name);
}

bool hasHarmlessDefault(llvm::StringRef className) {
  return llvm::is_contained({"QString", "QStringList", "QIcon", "QColor", "QPixmap", "QSize",
                             "wxString", "wxPoint", "wxSize", "wxArrayString"},
                            className);
}

} // namespace guimut
