// Qt's own widget classes, which an effect can construct without help from the site.
#ifndef GUIMUT_RUNTIME_QT_BUILT_IN_CLASSES_H
#define GUIMUT_RUNTIME_QT_BUILT_IN_CLASSES_H

#include "Namespace.h"

#include <QtWidgets/qcalendarwidget.h>
#include <QtWidgets/qcheckbox.h>
#include <QtWidgets/qcolumnview.h>
#include <QtWidgets/qcombobox.h>
#include <QtWidgets/qcommandlinkbutton.h>
#include <QtWidgets/qdatetimeedit.h>
#include <QtWidgets/qdial.h>
#include <QtWidgets/qdialogbuttonbox.h>
#include <QtWidgets/qdockwidget.h>
#include <QtWidgets/qfontcombobox.h>
#include <QtWidgets/qgraphicsview.h>
#include <QtWidgets/qgroupbox.h>
#include <QtWidgets/qkeysequenceedit.h>
#include <QtWidgets/qlabel.h>
#include <QtWidgets/qlcdnumber.h>
#include <QtWidgets/qlineedit.h>
#include <QtWidgets/qlistwidget.h>
#include <QtWidgets/qmainwindow.h>
#include <QtWidgets/qmdiarea.h>
#include <QtWidgets/qmenubar.h>
#include <QtWidgets/qplaintextedit.h>
#include <QtWidgets/qprogressbar.h>
#include <QtWidgets/qradiobutton.h>
#include <QtWidgets/qscrollarea.h>
#include <QtWidgets/qscrollbar.h>
#include <QtWidgets/qsizegrip.h>
#include <QtWidgets/qslider.h>
#include <QtWidgets/qspinbox.h>
#include <QtWidgets/qsplitter.h>
#include <QtWidgets/qstackedwidget.h>
#include <QtWidgets/qstatusbar.h>
#include <QtWidgets/qtabbar.h>
#include <QtWidgets/qtablewidget.h>
#include <QtWidgets/qtabwidget.h>
#include <QtWidgets/qtextbrowser.h>
#include <QtWidgets/qtoolbar.h>
#include <QtWidgets/qtoolbox.h>
#include <QtWidgets/qtoolbutton.h>
#include <QtWidgets/qtreewidget.h>
#include <QtWidgets/qundoview.h>

namespace guimut {
namespace qt {

struct BuiltInClass {
  const QMetaObject *type;
  /// Null for an abstract class.
  QObject *(*construct)(QWidget *parent);
};

template <class Class> QObject *constructBuiltIn(QWidget *parent) { return new Class(parent); }

template <class... Classes> BuiltInClass findAmong(const QMetaObject *type) {
  static const BuiltInClass classes[] = {
      {&Classes::staticMetaObject, constructBuiltIn<Classes>}...};
  for (const BuiltInClass &builtIn : classes)
    if (builtIn.type == type)
      return builtIn;
  return BuiltInClass();
}

/// The class itself if it is Qt's, and otherwise the nearest base that is.
inline BuiltInClass nearestBuiltInClass(const QMetaObject *type) {
  if (type == &QAbstractButton::staticMetaObject || type == &QAbstractItemView::staticMetaObject)
    return BuiltInClass{type, nullptr};
  const BuiltInClass builtIn =
      findAmong<QAbstractScrollArea, QAbstractSlider, QAbstractSpinBox, QCalendarWidget, QCheckBox,
                QColumnView, QComboBox, QCommandLinkButton, QDateEdit, QDateTimeEdit, QDial,
                QDialogButtonBox, QDockWidget, QDoubleSpinBox, QFontComboBox, QFrame, QGraphicsView,
                QGroupBox, QKeySequenceEdit, QLCDNumber, QLabel, QLineEdit, QListView, QListWidget,
                QMainWindow, QMdiArea, QMenuBar, QPlainTextEdit, QProgressBar, QPushButton,
                QRadioButton, QScrollArea, QScrollBar, QSizeGrip, QSlider, QSpinBox, QSplitter,
                QStackedWidget, QStatusBar, QTabBar, QTabWidget, QTableView, QTableWidget,
                QTextBrowser, QTextEdit, QTimeEdit, QToolBar, QToolBox, QToolButton, QTreeView,
                QTreeWidget, QUndoView, QWidget>(type);
  return builtIn.type ? builtIn : nearestBuiltInClass(type->superClass());
}

} // namespace qt
} // namespace guimut

#endif
