// Just enough of each toolkit for the matchers, which go by the names of classes and methods.
#include "Snippets.h"

namespace guimut {

static const char *const qtCore = R"(
#pragma once
#ifndef QT_VERSION_MAJOR
#define QT_VERSION_MAJOR 5
#endif
#define SIGNAL(a) "2" #a
#define SLOT(a) "1" #a
#define slots
#ifdef QT_NAMESPACE
#define QT_BEGIN_NAMESPACE namespace QT_NAMESPACE {
#define QT_END_NAMESPACE } using namespace QT_NAMESPACE;
#else
#define QT_BEGIN_NAMESPACE
#define QT_END_NAMESPACE
#endif
QT_BEGIN_NAMESPACE
struct QObjectData;
struct QString { QString(const char * = ""); QString arg(int) const; };
template <class T> struct QList {
  struct iterator { T &operator*(); T *operator->(); iterator &operator++(); };
  iterator begin();
  T &operator[](int);
  T takeFirst();
  void append(T);
};
template <class T> struct QSharedPointer { static QSharedPointer create(); T *data() const; };
template <class... A> struct QOverload {
  template <class T> static auto of(void (T::*method)(A...)) -> void (T::*)(A...);
};
struct QObject {
  virtual ~QObject();
  static QString tr(const char *);
  static void connect(const QObject *, const char *, const QObject *, const char *);
  template <class S, class F> static void connect(const QObject *, S, F) {}
  template <class S, class F> static void connect(const QObject *, S, const QObject *, F) {}
  void installEventFilter(QObject *);
  void removeEventFilter(QObject *);
};
struct QMetaObject { static void connectSlotsByName(QObject *); };
struct QTimer : QObject { template <class F> static void singleShot(int, F) {} };
QT_END_NAMESPACE
)";

static const char *const qtWidgets = R"(
#pragma once
#include <QtCore/qobject.h>
QT_BEGIN_NAMESPACE
struct QAction : QObject { QAction(QObject * = nullptr); void triggered(); };
struct QActionGroup : QObject { QAction *addAction(QAction *); QAction *addAction(const QString &); };
struct QWidget : QObject {
  QWidget(QWidget *parent = nullptr);
  void show();
  void close();
  void resize(int, int);
  void setEnabled(bool);
  bool isEnabled() const;
  void setWindowTitle(const QString &);
  void addAction(QAction *);
  void addActions(const QList<QAction *> &);
};
struct QMenu : QWidget {
  using QWidget::addAction;
  QAction *addAction(const QString &);
  QAction *addAction(const QString &, const QObject *, const char *);
  QAction *addSeparator();
};
struct QShortcut : QObject { QShortcut(const QString &, QWidget *, const char *); };
struct QLabel : QWidget { using QWidget::QWidget; void setText(const QString &); void setBuddy(QWidget *); };
struct QLineEdit : QWidget {
  using QWidget::QWidget;
  QString text() const;
  void setText(const QString &);
  void textChanged(const QString &);
};
struct QComboBox : QWidget { void addItem(const QString &); void setCurrentIndex(int); void activated(int); void activated(QString); };
struct QPushButton : QWidget { using QWidget::QWidget; void clicked(); void setMenu(QMenu *); };
struct QMenuBar : QWidget { void setCornerWidget(QWidget *); };
struct QDockWidget : QWidget {};
struct QDialog : QWidget { void accept(); };
struct QMessageBox : QDialog {
  static int warning(QWidget *parent, const QString &);
  void open(QObject *, const char *);
};
struct QSystemTrayIcon : QObject { QSystemTrayIcon(); };
struct QLayout : QObject { void addWidget(QWidget *); };
struct QFormLayout : QLayout { void addRow(QWidget *, QWidget *); void addRow(const QString &, QWidget *); };
QT_END_NAMESPACE
// A library that no vocabulary knows.
struct KShelf : QWidget {
  void setLid(QWidget *);
  QAction *addHook();
  void insertBook(int);
  template <class F> void whenFull(F) {}
  QWidget *lid();
  void addressOf(QWidget *);
};
)";

/// What uic makes of the form in QtSitesTest.cpp.
static const char *const qtForm = R"(
#include <QtWidgets>
struct Ui_Login {
  QPushButton *ok;
  QLabel *label;
  QMenu *menu;
  QAction *quit;
  void setupUi(QDialog *Login) { QObject::connect(ok, SIGNAL(clicked()), Login, SLOT(accept())); }
};
)";

static const char *const wxHeader = R"(
#pragma once
using wxWindowID = int;
enum { wxID_SEPARATOR = -2, wxID_ANY, wxID_OK, wxEVT_BUTTON };
struct wxString { wxString(const char * = ""); };
struct wxEvent { void Skip(); };
struct wxEvtHandler;
struct wxEventHashTable;
using wxEventFunction = void (wxEvtHandler::*)(wxEvent &);
struct wxEventTableEntry { wxEventTableEntry(int, int, int, wxEventFunction, void *); };
struct wxEvtHandler {
  virtual ~wxEvtHandler();
  template <class F> void Bind(int type, F functor, int winid = wxID_ANY) {}
  template <class C> void Bind(int type, void (C::*)(wxEvent &), C *handler, int winid = wxID_ANY);
  void Connect(int winid, int type, wxEventFunction);
};
template <class C> wxEventFunction wxEventFunctionCast(void (C::*)(wxEvent &));
#define wxBEGIN_EVENT_TABLE(C) const wxEventTableEntry C::sm_eventTableEntries[] = {
#define EVT_BUTTON(id, f) wxEventTableEntry(wxEVT_BUTTON, id, id, wxEventFunctionCast(&f), nullptr),
#define wxEND_EVENT_TABLE() wxEventTableEntry(0, 0, 0, nullptr, nullptr)};
struct wxWindowBase : wxEvtHandler { bool Show(bool = true); bool IsEnabled() const; bool Enable(bool); };
struct wxWindow : wxWindowBase {};
struct wxPanel : wxWindow { wxPanel(wxWindow *parent); };
struct wxButton : wxWindow {
  wxButton();
  wxButton(wxWindow *parent, wxWindowID id);
  bool Create(wxWindow *parent, wxWindowID id);
};
struct wxTopLevelWindowBase : wxWindow {};
struct wxFrame : wxTopLevelWindowBase {};
struct wxDialog : wxTopLevelWindowBase {};
struct wxMessageDialogBase : wxDialog {};
struct wxSizerItem {};
struct wxSizer { wxSizerItem *Add(wxWindow *); wxSizerItem *Add(int width, int height); };
struct wxMenuItemBase {};
struct wxMenuBase : wxEvtHandler { wxMenuItemBase *Append(int id, const wxString & = ""); };
struct wxMenu : wxMenuBase {};
int wxMessageBox(const wxString &, wxWindow *parent = nullptr);
wxWindow *wxFindWindowByName(const wxString &, wxWindow *parent = nullptr);
struct wxXmlResource {
  wxDialog *LoadDialog(wxWindow *parent, const wxString &name);
  bool LoadDialog(wxDialog *dialog, wxWindow *parent, const wxString &name);
};
)";

const Snippets &standInHeaders() {
  static const Snippets headers = {{"qt/QtCore/qobject.h", qtCore},
                                   {"qt/QtWidgets", qtWidgets},
                                   {"qt/ui_login.h", qtForm},
                                   {"wx/wx/wx.h", wxHeader}};
  return headers;
}

} // namespace guimut
