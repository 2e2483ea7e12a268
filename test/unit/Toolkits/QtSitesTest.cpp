#include "Snippets.h"

#include <gmock/gmock.h>

namespace guimut {

TEST(QtSites, APlacementStandsForItsWidgetAndOtherwiseTheCreation) {
  expectQtSites(R"(
void fill(QWidget *page, QLayout *column) {
  auto *ok = new QPushButton; // => creation ok QPushButton
  column->addWidget(ok);      // => placement* ok QPushButton
  new QLabel(page);           // => creation* new QLabel(page) QLabel
  QLineEdit field(page);      // => creation* field QLineEdit
})");
}

TEST(QtSites, WidgetsAreFollowedThroughHelpersAndSmartPointers) {
  expectQtSites(R"(
QLabel *make() { return new QLabel; } // => creation new QLabel QLabel
void fill(QLayout *column) {
  column->addWidget(make());                          // => placement* the QLabel from make() QLabel
  auto shared = QSharedPointer<QLineEdit>::create();  // => creation shared QLineEdit
  column->addWidget(shared.data());                   // => placement* shared QLineEdit
})");
}

TEST(QtSites, AMemberThatAnotherFilePlacesIsRepresentedThere) {
  expectSites({{"page.h", "#include <QtWidgets>\nstruct Page { QLabel *title; };"},
               {"make.cpp", R"(#include "page.h"
void make(Page &page) { page.title = new QLabel; } // => creation title QLabel)"},
               {"place.cpp", R"(#include "page.h"
void put(Page &page, QLayout *to) { to->addWidget(page.title); } // => placement* page.title QLabel)"}});
}

TEST(QtSites, RowsMenusAndActions) {
  expectQtSites(R"(
void fill(QFormLayout *form, QLabel *label, QLineEdit *field, QMenu *menu, QList<QAction *> all) {
  form->addRow(label, field);   // => placement* label QLabel | placement* field QLineEdit
  form->addRow(nullptr, field); // => placement* field QLineEdit
  menu->addAction("Open");      // => creation+placement* "Open" QAction item
  auto *quit = new QAction;     // => creation quit QAction item
  menu->addAction(quit);        // => placement* quit QAction item
  menu->addActions(all);        // => placement* each item of all QAction item
})");
}

TEST(QtSites, ClassesThatOnlyLookLikeQtsAreNone) {
  expectQtSites(R"(
struct QShelf { void addWidget(QWidget *); void connect(int, int, int); };
void fill(QShelf *shelf, QLabel *label) {
  shelf->addWidget(label);
  shelf->connect(1, 2, 3);
  new QObject;
})");
}

TEST(QtSites, AWidgetInAFixedSpotIsRepresentedByItsCreation) {
  expectQtSites(R"(
QPushButton *next();
void fill(QMenuBar *bar, QPushButton *more, QMenu *menu, QActionGroup *group) {
  auto *clock = new QLabel;    // => creation* clock QLabel
  bar->setCornerWidget(clock); // => placement clock QLabel
  more->setMenu(menu);         // => placement menu QMenu item
  more->setMenu(nullptr);
  next()->setMenu(menu);       // => skipped: the object that takes it cannot be evaluated twice
  group->addAction("Left");    // => creation "Left" QAction item
})");
}

TEST(QtSites, WhatGetsNoMutantGetsAReason) {
  expectQtSites(R"(
void fill(QMenu *menu, QActionGroup *group, QAction *left, QComboBox *box, QLabel *label, QFormLayout *form, QMessageBox *ask) {
  menu->addSeparator();           // => skipped: a separator, which nobody operates
  group->addAction(left);         // => skipped: joins a group, which does not put it on screen
  box->addItem("One");            // => skipped: content such as an entry, a row or a text, which is no widget
  QMessageBox::warning(box, "!"); // => skipped: the toolkit decides its size and contents
  QSystemTrayIcon tray;           // => skipped: the desktop shows it, outside the program's windows
  QTimer::singleShot(0, [] {});   // => skipped: a call that is put off, and listens to no event
  ask->open(box, SLOT(clear()));  // => skipped: guimut cannot hook this kind of listener
  form->addRow("Size", box);      // => placement* box QComboBox | skipped: Qt makes the row's label, and does not hand it out
  QShortcut key("F2", box, SLOT(clear())); // => skipped: its sender is not made with new
  label->setBuddy(box);
})");
  expectQtSites(R"(
namespace std {
template <class T> struct unique_ptr {};
template <class T, class... A> unique_ptr<T> make_unique(A &&...);
}
struct Tray {
  Tray(QWidget *page) : icon() { // => skipped: the desktop shows it, outside the program's windows
    std::make_unique<QSystemTrayIcon>(); // => skipped: the desktop shows it, outside the program's windows
    std::make_unique<QShortcut>("F2", page, SLOT(close())); // => skipped: its sender is not made with new
  }
  QSystemTrayIcon icon;
};)");
}

TEST(QtSites, AnUnknownFunctionIsJudgedByItsSignature) {
  expectQtSites(R"(
void fill(KShelf *shelf, QLabel *label, QList<QWidget *> all) {
  shelf->setLid(label);   // => skipped: a library function that guimut does not know takes it
  shelf->addHook();       // => skipped: a library function that guimut does not know makes it
  shelf->insertBook(1);   // => skipped: content such as an entry, a row or a text, which is no widget
  shelf->whenFull([] {}); // => skipped: guimut cannot hook this kind of listener
  shelf->setLid(nullptr);
  shelf->addressOf(shelf->lid());
  all.append(label);
})");
}

TEST(QtSites, AnExpressionThatNamesNothingIsPutIntoWords) {
  expectQtSites(R"(
struct Row { QLabel *title; };
void fill(QLayout *to, QList<QLabel *> labels, QList<Row> rows, QLabel **any, QLabel &own, int at) {
  auto it = labels.begin();
  to->addWidget(*it);                // => placement* an element of labels QLabel
  to->addWidget(labels[at]);         // => placement* an element of labels QLabel
  to->addWidget(labels.takeFirst()); // => placement* an element of labels QLabel
  to->addWidget(labels[0]);          // => placement* labels[0] QLabel
  to->addWidget(rows[at].title);     // => placement* title of an element of rows QLabel
  to->addWidget(rows.begin()->title); // => placement* title of an element of rows QLabel
  to->addWidget(*any);               // => placement* some QLabel QLabel
  to->addWidget((QLabel *)&own);     // => placement* own QLabel
  to->addWidget(at ? &own : labels[1]);     // => placement* own or labels[1] QLabel
  to->addWidget([&] { return &own; }());    // => placement* some QLabel QLabel
  *it = new QLabel;                         // => creation an element of labels QLabel
  QObject::connect(*it, SIGNAL(gone()), to, SLOT(update())); // => an element of labels gone calls update
})");
}

TEST(QtSites, NamesakesInAnotherScopeAreNotQts) {
  const std::string namesakes = R"(
struct QObject {
  static void connect(QObject *, const char *, QObject *, const char *);
  void installEventFilter(QObject *);
};
struct QWidget : QObject { QWidget *addAction(const char *, QObject *, const char *); void show(); };
struct QDialog : QWidget { QDialog() {} };
struct QShortcut { QShortcut(int, QWidget *, void (*)()); };
struct QLayout { void addWidget(QWidget *); };
inline void fill(QLayout *to, QWidget *page) {
  to->addWidget(new QWidget);
  QObject::connect(page, "2gone", page, "1close");
  page->installEventFilter(page);
  page->addAction("Go", page, "1close");
  new QShortcut(1, page, [] {});
  QDialog dialog;
})";
  expectQtSites("\nnamespace app {" + namesakes + "}");
  expectSites({{"a.cpp", namesakes}});
  expectSites({{"a.cpp", "#include <wx/wx.h>" + namesakes}});
}

TEST(QtSites, ANamespaceAroundQtChangesNoSite) {
  const Snippets files = {{"a.cpp", R"(#include <QtWidgets>
QT_BEGIN_NAMESPACE
struct Page : QDialog {
  Page(QLayout *to) {               // => window Page Page
    auto *ok = new QPushButton;     // => creation ok QPushButton
    to->addWidget(ok);              // => placement* ok QPushButton
    connect(ok, SIGNAL(clicked()), this, SLOT(accept())); // => ok clicked calls accept
  }
};
QT_END_NAMESPACE)"}};
  const SnippetOptions inNamespace = {.flags = {"-DQT_NAMESPACE=x"}};
  expectSites(files, inNamespace);
  const auto keys = [](const ScanResult &result) {
    std::string all;
    for (const Site &site : result.sites)
      all += site.key + " ";
    return all;
  };
  EXPECT_EQ(keys(scanSnippets(files, inNamespace)), keys(scanSnippets(files)));
}

TEST(QtSites, AWindowClassIsOneSiteInItsConstructor) {
  expectQtSites(R"(
struct About : QDialog { About() {} }; // => window About About
struct Titled : QWidget { Titled() { setWindowTitle("a"); } }; // => window Titled Titled
struct Sized : QWidget { Sized() { resize(1, 2); } }; // => window Sized Sized
struct Shown : QWidget { Shown() {} }; // => window Shown Shown
struct Key : QPushButton { Key() { resize(1, 2); } };
struct Dock : QDockWidget { Dock() { setWindowTitle("a"); } };
void open() {
  About about;
  Shown shown;
  shown.show();
  QDialog plain;   // => window plain QDialog
  QMessageBox box; // => skipped: the toolkit decides its size and contents
})");
}

TEST(QtSites, OnlyTheProjectsClassesNeedARecipeForATwin) {
  const std::string hook = "::guimut::qt::Hook($MUTANT)";
  EXPECT_THAT(editsOf({{"a.cpp", R"(#include <QtWidgets>
struct Key : QPushButton { Key(const QString &text, int width, QWidget *parent = nullptr); };
void fill(QLayout *to, QLabel *label, Key *key) { to->addWidget(label); to->addWidget(key); })"}}),
              testing::ElementsAre(
                  hook + "(label)",
                  hook + ".twin(::guimut::Recipe<::QString, int, ::guimut::Parent>())(key)"));
  expectQtSites(R"(
struct Plot : QWidget { Plot(double *samples); };
void fill(QLayout *to, Plot *plot) {
  to->addWidget(plot); // => placement* plot Plot [no-twin-constructor]
})");
}

TEST(QtSites, Listeners) {
  expectQtSites(R"(
void work();
struct Page : QObject {
  void save();
  void link(QPushButton *ok, QComboBox *box, QMenu *menu, QWidget *window) {
    connect(ok, &QPushButton::clicked, this, &Page::save); // => ok clicked calls save
    connect(ok, SIGNAL(clicked()), this, SLOT(save()));    // => ok clicked calls save
    connect(ok, &QPushButton::clicked, [] { work(); });    // => ok clicked calls the lambda
    connect(box, QOverload<int>::of(&QComboBox::activated), &work); // => box activated calls work
    new QShortcut("F2", window, SLOT(close()));            // => "F2" activated calls close
    ok->installEventFilter(this);                          // => ok any event calls the filter this
    menu->addAction("Go", this, SLOT(save())); // => "Go" triggered calls save | creation+placement* "Go" QAction item
    QMetaObject::connectSlotsByName(this);     // => skipped: connects slots by name outside a form
  }
};)");
}

TEST(QtSites, AConnectionGoesThroughTheRuntime) {
  EXPECT_THAT(editsOf({{"a.cpp", R"(#include <QtWidgets>
void link(QPushButton *ok) { QObject::connect(ok, &QPushButton::clicked, [] {}); })"}}),
              testing::ElementsAre("::guimut::qt::Link($MUTANT)"));
}

TEST(QtSites, AFilterThatIsRemovedAgainSaysSo) {
  expectQtSites(R"(
void watch(QWidget *page, QObject *spy) {
  page->installEventFilter(spy); // => page any event calls the filter spy [filter-is-removed]
  page->removeEventFilter(spy);
})");
}

TEST(QtSites, WhatCannotBeEditedIsSkippedWithItsReason) {
  expectQtSites(R"(
#define ADD_LABEL(to) to->addWidget(label)
void connect(QObject *sender, const char *signal);
void fill(QLayout *column, QLabel *label) {
  ADD_LABEL(column);                // => skipped: inside a macro definition
  using Made = decltype(new QLabel); // => skipped: never evaluated
  connect(label, SIGNAL(gone()));   // => skipped: a function of the project's connects it
#ifdef PRO
  column->addWidget(label);         // => skipped: #if leaves it out of this build
#endif
})");
}

TEST(QtSites, CodeWithoutWidgetsIsNoPartOfTheGui) {
  const std::string code = R"(#include <QtCore/qobject.h>
void link(QObject *a) { QObject::connect(a, SIGNAL(done()), a, SLOT(go())); } // => )";
  expectSites({{"a.cpp", code + "skipped: built without Qt Widgets"}});
  expectSites({{"a.cpp", code + "a done calls go"}}, {.flags = {"-DQT_WIDGETS_LIB"}});
}

TEST(QtSites, TheVersionIsThatOfTheHeaders) {
  const Snippets files = {{"a.cpp", "#include <QtWidgets>\nvoid open() { QDialog dialog; }"}};
  EXPECT_STREQ(toolkitName(scanSnippets(files).sites.at(0).toolkit), "qt5");
  EXPECT_STREQ(
      toolkitName(scanSnippets(files, {.flags = {"-DQT_VERSION_MAJOR=6"}}).sites.at(0).toolkit),
      "qt6");
}

TEST(QtSites, AFormsSitesAreReportedInTheForm) {
  expectSites(
      {{"login.ui", R"(<ui><class>Login</class>
<widget class="QDialog" name="Login">    <!-- => window Login Login -->
 <widget class="QPushButton" name="ok"/> <!-- => creation+placement* ok QPushButton -->
 <widget class="QLabel"/>                <!-- => creation+placement* label QLabel -->
 <widget class="QLabel" name="newer"/>   <!-- => skipped: the generated form has no member for it; build the project again -->
 <widget class="QMenu" name="menu">      <!-- => creation menu QMenu item -->
  <addaction name="quit"/>               <!-- => placement* quit QAction item -->
 </widget>
 <action name="quit"/>                   <!-- => creation quit QAction item -->
</widget>
<connections>
 <connection>                            <!-- => ok clicked calls accept -->
  <sender>ok</sender><signal>clicked()</signal><receiver>Login</receiver><slot>accept()</slot>
 </connection>
</connections></ui>)"},
       {"unused.ui", "<ui/> <!-- => skipped: no scanned source calls this form's setupUi -->"},
       {"login.cpp", R"(#include "ui_login.h"
struct Login : QDialog {
  Login() { ui.setupUi(this); }
  Ui_Login ui;
  void on_quit_triggered();
private slots:
  void on_ok_clicked(); // => ok clicked calls on_ok_clicked
};)"}});
}

} // namespace guimut
