// Small Qt programs that drive themselves as tests do. FAULT names a change to make to the GUI.
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMainWindow>
#include <QMenuBar>
#include <QPainter>
#include <QProcess>
#include <QPushButton>
#include <QSpinBox>
#include <QStyleFactory>
#include <QStyledItemDelegate>
#include <QTableWidget>
#include <QTextEdit>
#include <QTimer>
#include <QToolBar>
#include <QTreeWidget>
#include <QVBoxLayout>
#include <QtTest/qtest.h>

#include <cstdio>
#include <ctime>
#include <map>
#include <sys/wait.h>
#include <unistd.h>

namespace {

bool hasFault(const char *name) { return qgetenv("FAULT") == name; }

template <class Widget, class... Arguments>
Widget *add(QWidget &window, const char *name, const Arguments &...arguments) {
  auto *widget = new Widget(arguments...);
  widget->setObjectName(name);
  (window.layout() ? window.layout() : new QVBoxLayout(&window))->addWidget(widget);
  return widget;
}

struct Window : QWidget {
  explicit Window(const char *name) { setObjectName(name); }
};

void click(QWidget *widget) { QTest::mouseClick(widget, Qt::LeftButton); }

/// Outside qExec, Qt Test's macros have no test to report to unless they pass.
#define CHECK(condition)                                                                           \
  ((condition) ? (void)QTest::qVerify(true, "", "", __FILE__, __LINE__) : abort())

void modal() {
  Window window("Main");
  auto *result = add<QLabel>(window, "result");
  auto *open = add<QPushButton>(window, "open", "Open");
  QObject::connect(open, &QPushButton::clicked, [&] {
    QDialog dialog(&window);
    dialog.setObjectName("Ask");
    auto *name = add<QLineEdit>(dialog, "name");
    auto *ok = add<QPushButton>(dialog, "ok", "OK");
    QObject::connect(ok, &QPushButton::clicked, &dialog, &QDialog::accept);
    QTimer::singleShot(0, [=] {
      QTest::keyClicks(name, "hi");
      click(ok);
    });
    if (dialog.exec())
      result->setText(name->text());
  });
  window.show();
  click(open);
}

void selfDeleting() {
  Window window("Main");
  auto *now = add<QPushButton>(window, "now");
  auto *later = add<QPushButton>(window, "later");
  auto *last = add<QCheckBox>(window, "last");
  QObject::connect(now, &QPushButton::clicked, [=] { delete now; });
  QObject::connect(later, &QPushButton::clicked, later, &QObject::deleteLater);
  auto *note = new Window("Note");
  note->setAttribute(Qt::WA_DeleteOnClose);
  window.show();
  note->show();
  now->click();
  click(later);
  note->close();
  QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  last->click();
}

void stackWindows() {
  for (const char *text : {"first", "second"}) {
    Window window("Stacked");
    auto *label = add<QLabel>(window, "label");
    window.show();
    label->setText(text);
  }
}

void neverShown() {
  Window window("Form");
  auto *label = add<QLabel>(window, "label", "before");
  add<QLabel>(window, "a/b#c")->hide();
  add<QLabel>(window, "label");
  add<QLabel>(window, "")->setProperty("guimut.scaffolding", true);
  add<QLabel>(window, "", "say \"\xc3\xa9\"\n")->setProperty("guimut.mutated", "MWA-1");
  CHECK(label->text() == "before");
  label->setText("after");
  for (int poll = 0; poll < 5; ++poll)
    CHECK(label->text() == "after");
  for (int pass = 0; pass < 1000; ++pass) {
    label->setNum(pass);
    CHECK(pass >= 0);
  }
}

void processes() {
  Window window("Parent");
  window.show();
  if (fork() == 0) {
    CHECK(true);
    _exit(0);
  }
  wait(nullptr);
  for (int child = 0; child < 2; ++child)
    CHECK(QProcess::execute(QCoreApplication::applicationFilePath(), {"stack"}) == 0);
}

void crash() {
  Window window("Main");
  auto *tick = add<QCheckBox>(window, "tick");
  auto *crash = add<QPushButton>(window, "crash");
  QObject::connect(crash, &QPushButton::clicked, [] { abort(); });
  window.show();
  tick->click();
  click(crash);
}

struct Swatch : QWidget {
  Swatch() { setMinimumSize(40, 40); }
  void paintEvent(QPaintEvent *) override {
    ++paints;
    QPainter(this).fillRect(rect(), hasFault("painting") ? Qt::red : Qt::blue);
  }
  int paints = 0;
};

struct EventCounter : QObject {
  bool eventFilter(QObject *receiver, QEvent *) override {
    count += receiver->isWidgetType();
    return false;
  }
  int count = 0;
};

/// Fails if a snapshot causes anything that the program can see.
void undisturbed() {
  Window shown("Shown"), unseen("Unseen");
  auto *swatch = add<Swatch>(shown, "swatch");
  auto *hidden = add<QLabel>(shown, "hidden");
  add<QTreeWidget>(shown, "tree")->addTopLevelItem(new QTreeWidgetItem({"leaf"}));
  add<QComboBox>(shown, "box")->addItem("one");
  hidden->hide();
  add<QPushButton>(unseen, "button");
  shown.show();
  const QSize size = unseen.size();
  const int paints = swatch->paints;
  EventCounter events;
  qApp->installEventFilter(&events);
  errno = EDOM;
  CHECK(true);
  CHECK(errno == EDOM && events.count == 0 && swatch->paints == paints && unseen.size() == size);
  CHECK(hidden->testAttribute(Qt::WA_PendingResizeEvent));
  CHECK(!unseen.testAttribute(Qt::WA_WState_Polished));
}

struct Squares : QAbstractListModel {
  int rowCount(const QModelIndex &) const override { return 3; }
  QVariant data(const QModelIndex &index, int role) const override {
    return role == Qt::DisplayRole ? index.row() * index.row() + hasFault("model") : QVariant();
  }
};

void gallery() {
  QMainWindow window;
  window.setObjectName("Gallery");
  QMenu *file = window.menuBar()->addMenu("File");
  file->setObjectName("file");
  QAction *open = file->addAction("Open");
  QAction *wrap = file->addAction("Wrap");
  wrap->setCheckable(true);
  if (hasFault("order"))
    file->addAction(open);
  QToolBar *tools = window.addToolBar("Tools");
  tools->setObjectName("tools");
  tools->addAction("Cut")->setEnabled(!hasFault("tool"));
  auto &page = *new Window("page");
  window.setCentralWidget(&page);
  add<QLineEdit>(page, "secret")
      ->setEchoMode(hasFault("echo") ? QLineEdit::Normal : QLineEdit::Password);
  add<QComboBox>(page, "box")->addItems({"red", hasFault("item") ? "blue" : "green"});
  Squares squares;
  add<QListView>(page, "squares")->setModel(&squares);
  const auto *swatch = add<Swatch>(page, "swatch");
  auto *logo = add<QLabel>(page, "logo");
  logo->setFixedSize(10, 10);
  add<QSpinBox>(page, "amount")->setValue(hasFault("value") ? 8 : 7);
  auto *heading = add<QLabel>(page, "heading", "Heading");
  heading->setFont(QFont("DejaVu Sans", 10, hasFault("font") ? QFont::Normal : QFont::Bold));
  heading->setProperty("level", 2);
  heading->setWordWrap(true);
  auto *button = add<QPushButton>(page, "button", "Go");
  if (hasFault("style"))
    button->setStyle(QStyleFactory::create("Windows"));
  if (hasFault("palette"))
    button->setPalette(QPalette(Qt::red));
  auto *pile = add<QWidget>(page, "pile");
  pile->setMinimumSize(100, 50);
  auto *lower = new QPushButton("lower", pile);
  (new QPushButton("upper", pile))->move(20, 10);
  if (hasFault("stacking"))
    lower->raise();
  window.show();
  if (!QTest::qWaitFor([&] { return swatch->paints > 0; }, 60000))
    abort();
  wrap->trigger();
  for (int round = 0; round < 10; ++round)
    QCoreApplication::sendPostedEvents();
  CHECK(wrap->isChecked());
  // No event and no property tells of this change.
  QPixmap picture(10, 10);
  picture.fill(hasFault("pixmap") ? Qt::red : Qt::blue);
  logo->setPixmap(picture);
  CHECK(logo->isVisible());
}

/// A password that differs with SECRET, and from field to field.
QString secret(const char *field) { return qEnvironmentVariable("SECRET") + '-' + field; }

QLineEdit *addPassword(QWidget &window, const char *name,
                       QLineEdit::EchoMode mode = QLineEdit::Password) {
  auto *edit = add<QLineEdit>(window, name);
  edit->setEchoMode(mode);
  return edit;
}

struct HidingDelegate : QStyledItemDelegate {
  QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &,
                        const QModelIndex &) const override {
    auto *edit = new QLineEdit(parent);
    edit->setProperty("echoMode", QLineEdit::Password);
    return edit;
  }
};

void passwords() {
  Window window("Login");
  window.setFixedSize(360, 720);
  add<QLineEdit>(window, "user", "ada");
  addPassword(window, "unfilled");
  addPassword(window, "silent", QLineEdit::NoEcho)->setText(secret("silent"));
  addPassword(window, "editing", QLineEdit::PasswordEchoOnEdit)->setText(secret("editing"));
  auto *shown = addPassword(window, "shown");
  shown->setEchoMode(QLineEdit::Normal);
  shown->setText(secret("shown"));
  add<QLineEdit>(window, "hinted", secret("hinted"))->setInputMethodHints(Qt::ImhSensitiveData);
  add<QLineEdit>(window, "newPasswordEdit", secret("named"));
  add<QLineEdit>(window, "passwordHint", "my pet");
  add<QLabel>(window, "", "&Passphrase:")
      ->setBuddy(add<QLineEdit>(window, "labelled", secret("labelled")));
  auto *box = add<QComboBox>(window, "box");
  box->setEditable(true);
  box->lineEdit()->setEchoMode(QLineEdit::Password);
  box->addItems({secret("first"), secret("second")});
  auto *brief = addPassword(window, "brief");
  brief->setText(secret("<&>"));
  add<QLabel>(window, "markup", "<b>" + brief->text().toHtmlEscaped() + "</b>");
  window.setWindowTitle("As " + brief->text());
  window.setToolTip(brief->text());
  window.setProperty("copy", brief->text());
  add<QMenuBar>(window, "bar")->addAction(shown->text());
  add<QTextEdit>(window, "log", QString(4090, '.') + shown->text());
  delete brief;
  auto *typed = addPassword(window, "typed");
  auto *echo = add<QLabel>(window, "echo");
  QObject::connect(typed, &QLineEdit::textChanged,
                   [=](const QString &text) { echo->setText("Typed " + text); });
  window.show();
  QTest::keyClicks(typed, secret("typed"));
  typed->setReadOnly(true);
  QTest::keyClicks(typed, "refused");
  CHECK(shown->text() == secret("shown"));
  QInputDialog dialog;
  dialog.setTextEchoMode(QLineEdit::Password);
  dialog.setTextValue(secret("asked"));
  dialog.show();
}

/// Steps are written before anything tells that these texts are passwords.
void latePasswords() {
  Window window("Login");
  window.setFixedSize(360, 300);
  auto *late = add<QLineEdit>(window, "late");
  auto *generated = add<QLabel>(window, "generated");
  auto *field = addPassword(window, "field");
  HidingDelegate delegate;
  auto *table = add<QTableWidget>(window, "table", 1, 2);
  table->setItemDelegateForColumn(1, &delegate);
  table->setItem(0, 0, new QTableWidgetItem("ada"));
  window.show();
  generated->setText("Try " + secret("generated"));
  table->setItem(0, 1, new QTableWidgetItem(secret("cell")));
  QTest::keyClicks(late, secret("late").right(7));
  late->setEchoMode(QLineEdit::Password);
  field->setText(secret("generated"));
  table->editItem(table->item(0, 1));
  CHECK(!late->text().isEmpty());
}

void plainPasswords() {
  Window window("Login");
  add<QLabel>(window, "prompt", "Enter a password to pass");
  addPassword(window, "short")->setText("a");
  auto *typed = addPassword(window, "typed");
  auto *result = add<QLabel>(window, "result");
  window.show();
  for (const char key : std::string("password7")) {
    QTest::keyClick(typed, key);
    CHECK(true);
  }
  result->setText("Wrong password, not a pass: " + typed->text());
  CHECK(true);
}

void prefilledPassword() {
  Window window("Login");
  add<QLineEdit>(window, "user");
  auto *field = addPassword(window, "field");
  field->setText(secret("field"));
  auto *show = add<QPushButton>(window, "show", "Show");
  QObject::connect(show, &QPushButton::clicked, [=] { field->setEchoMode(QLineEdit::Normal); });
  add<QPushButton>(window, "", "Use " + field->text());
  window.show();
  QApplication::exec();
}

void aliased() {
  Window window("Main");
  window.setFixedSize(360, 100);
  add<QLabel>(window, "token", "Token " + qEnvironmentVariable("SECRET"));
  add<QLabel>(window, "path", "/opt/place/file")
      ->setToolTip(QString(4090, '.') + qEnvironmentVariable("SECRET"));
  auto *named = add<QPushButton>(window, qgetenv("SECRET").constData());
  window.show();
  named->click();
}

/// Prints the CPU time of a step, in milliseconds, on a window of 1,000 widgets that is not shown.
void thousand() {
  Window window("Large");
  for (int row = 0; row < 250; ++row) {
    add<QLabel>(window, "", QString("Label %1").arg(row));
    add<QLineEdit>(window, "", QString("Text %1").arg(row));
    add<QCheckBox>(window, "", "Check");
    add<QPushButton>(window, "", "Button");
  }
  auto *box = window.findChild<QCheckBox *>();
  constexpr int steps = 200;
  const clock_t start = clock();
  for (int step = 0; step < steps; ++step)
    box->click();
  printf("%.3f\n", 1000.0 * (clock() - start) / CLOCKS_PER_SEC / steps);
}

/// Catches what handlers throw, as many programs do.
struct Application : QApplication {
  using QApplication::QApplication;
  bool notify(QObject *receiver, QEvent *event) override try {
    return QApplication::notify(receiver, event);
  } catch (int) {
    return true;
  }
};

void throwing() {
  struct Thrower : QWidget {
    void mouseReleaseEvent(QMouseEvent *) override { throw 1; }
  };
  Window window("Main");
  click(add<Thrower>(window, "thrower"));
  add<QCheckBox>(window, "tick")->click();
}

} // namespace

int main(int argc, char **argv) {
  const std::string scene = argv[1];
  if (scene == "core") {
    const QCoreApplication application(argc, argv);
    CHECK(true);
    return 0;
  }
  const Application application(argc, argv);
  const std::map<std::string, void (*)()> scenes{{"modal", modal},
                                                 {"self-deleting", selfDeleting},
                                                 {"stack", stackWindows},
                                                 {"never-shown", neverShown},
                                                 {"processes", processes},
                                                 {"crash", crash},
                                                 {"undisturbed", undisturbed},
                                                 {"gallery", gallery},
                                                 {"passwords", passwords},
                                                 {"late", latePasswords},
                                                 {"plain", plainPasswords},
                                                 {"prefilled", prefilledPassword},
                                                 {"aliased", aliased},
                                                 {"thousand", thousand},
                                                 {"throwing", throwing},
                                                 {"empty", [] {}}};
  scenes.at(scene)();
}
