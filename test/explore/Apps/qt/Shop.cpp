// What makes a generated test unsteady ("timers", "chance"), what an exploration must get past
// ("form"), what takes more than a click ("gestures"), what no widget shows ("outside"), and what
// needs a selection or a change ("document"). FAULT names a change to the GUI. wx/Shop.cpp is its
// twin, but for "settings" and "delayed".
#include "Column.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QCompleter>
#include <QDateTime>
#include <QDebug>
#include <QDesktopServices>
#include <QFile>
#include <QFileDialog>
#include <QIntValidator>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpressionValidator>
#include <QShortcut>
#include <QSlider>
#include <QTimer>
#include <QUrl>
#include <QUuid>
#include <QVariantAnimation>

#include <random>
#include <thread>

namespace {

bool hasFault(const char *name) { return qgetenv("FAULT") == name; }

void addTimers(QWidget *page, QLabel *status) {
  auto *search = add<QLineEdit>(page, "search");
  search->setClearButtonEnabled(true);
  QPushButton *open = addButton(page, "open", [=] { status->setText("opened"); });
  open->setEnabled(false);
  static QTimer debounce;
  debounce.setSingleShot(true);
  QObject::connect(search, &QLineEdit::textChanged, page, [] { debounce.start(600); });
  QObject::connect(&debounce, &QTimer::timeout, open, [=] { open->setEnabled(true); });

  auto *banner = add<QWidget>(page, "banner");
  add<QLabel>(banner, "note")->setText(hasFault("wording") ? "Failed" : "Saved");
  addButton(banner, "dismiss", [=] { banner->hide(); });
  banner->hide();
  addButton(page, "save", [=] {
    banner->show();
    QTimer::singleShot(hasFault("lingers") ? 60000 : 700, banner, &QWidget::hide);
  });

  auto *fading = add<QPushButton>(page, "fading");
  QObject::connect(fading, &QPushButton::clicked, [=] {
    auto *fade = new QVariantAnimation(fading);
    fade->setDuration(600);
    fade->setStartValue(1.0);
    fade->setEndValue(0.0);
    QObject::connect(fade, &QAbstractAnimation::finished, fading, &QWidget::hide);
    fade->start();
  });
  addButton(page, "fetch", [=] {
    std::thread([=] {
      std::this_thread::sleep_for(std::chrono::milliseconds(300));
      QMetaObject::invokeMethod(status, [=] { status->setText("fetched"); });
    }).detach();
  });
}

void addChance(QWidget *page, QLabel *status) {
  addButton(page, "roll", [=] { status->setText(QString::number(std::random_device()())); });
  addButton(page, "today", [=] { status->setText(QDate::currentDate().toString("dddd")); });
  addButton(page, "", [=] {
    status->setText("drawn");
    const QSet<QString> tags = {"a", "b", "c", "d", "e", "f", "g", "h"};
    page->setWindowTitle(QStringList(tags.begin(), tags.end()).join(""));
  })->setText(QString::number(std::random_device()()));
  // It is there in the first run alone.
  if (QFile mark(qgetenv("MARK")); !mark.exists() && mark.open(QIODevice::WriteOnly))
    addButton(page, "once", [] {});
}

void addForm(QWidget *page, QLabel *status) {
  auto *port = add<QLineEdit>(page, "first");
  port->setValidator(new QIntValidator(1024, 65535, port));
  auto *code = add<QLineEdit>(page, "second");
  code->setValidator(new QRegularExpressionValidator(QRegularExpression("[A-Z]{2}-\\d{3}"), code));
  auto *masked = add<QLineEdit>(page, "third");
  masked->setInputMask("99:AA");
  auto *city = add<QLineEdit>(page, "fourth");
  city->setCompleter(new QCompleter(QStringList{"Oslo"}, city));
  auto *address = add<QLineEdit>(page, "fifth");
  address->setPlaceholderText("name@example.org");
  auto *password = add<QLineEdit>(page, "password");
  password->setEchoMode(QLineEdit::Password);
  QPushButton *load = addButton(page, "load", [=] {
    QFile file(QFileDialog::getOpenFileName(page, "Load", {}, "Lists (*.list)"));
    if (file.open(QIODevice::ReadOnly))
      status->setText(file.readLine().trimmed());
  });
  load->setEnabled(false);
  addButton(page, "login", [=] {
    if (hasFault("tells")) {
      qWarning() << "refused" << password->text();
      abort();
    }
    load->setEnabled(port->hasAcceptableInput() && code->hasAcceptableInput() &&
                     masked->hasAcceptableInput() && city->text() == "Oslo" &&
                     address->text().contains('@') && password->text() == "plum-tart-7");
  });
  QObject::connect(new QShortcut(QKeySequence("Ctrl+K"), page), &QShortcut::activated,
                   [=] { status->setText("keyed"); });
  QObject::connect(new QShortcut(QKeySequence("Ctrl+P"), page), &QShortcut::activated,
                   [] { abort(); });
}

struct Pad : QWidget {
  QLabel *status = nullptr;
  QPoint pressed;
  int clicks = 0;

  void mousePressEvent(QMouseEvent *event) override {
    pressed = event->pos();
    clicks += !hasFault("dead");
    update();
  }
  void mouseMoveEvent(QMouseEvent *event) override {
    status->setText(event->buttons() ? "dragged " + QString::number((event->pos() - pressed).x())
                                     : "hovered");
  }
  void wheelEvent(QWheelEvent *event) override {
    status->setText(event->angleDelta().y() < 0 ? "down" : "up");
  }
  void paintEvent(QPaintEvent *) override { QPainter(this).fillRect(clicks, 0, 9, 9, Qt::red); }
};

void addGestures(QWidget *page, QLabel *status) {
  auto *pad = add<Pad>(page, "pad");
  pad->status = status;
  pad->setMinimumHeight(40);
  pad->setMouseTracking(true);
  add<QSlider>(page, "level")->setOrientation(Qt::Horizontal);
  add<QLineEdit>(page, "name");
  QObject::connect(new QShortcut(QKeySequence("Ctrl+Shift+F5"), page), &QShortcut::activated,
                   [=] { status->setText("keyed"); });
  addButton(page, "export",
            [=] { status->setText(QFileInfo(QFileDialog::getSaveFileName(page)).fileName()); });
  addButton(page, "folder", [=] {
    status->setText(QFileInfo(QFileDialog::getExistingDirectory(page)).fileName());
  });
  for (const char *name : {"shelf", "basket"}) {
    auto *list = add<QListWidget>(page, name);
    list->setDragDropMode(QAbstractItemView::DragDrop);
    list->setDefaultDropAction(Qt::MoveAction);
  }
  page->findChild<QListWidget *>("shelf")->addItems({"apple", "pear"});
}

void addDocument(QWidget *page, QLabel *status) {
  page->setWindowTitle("Shop[*]");
  auto *colour = add<QComboBox>(page, "colour");
  colour->addItems({"plain", "red"});
  auto *pad = add<Pad>(page, "pad");
  pad->status = status;
  pad->setMinimumHeight(200);
  pad->setMouseTracking(true);
  QObject::connect(colour, QOverload<int>::of(&QComboBox::currentIndexChanged),
                   [=] { page->setWindowModified(pad->clicks > 0); });
  QObject::connect(add<QMenuBar>(page, "bar")->addAction("Quit"), &QAction::triggered, [=] {
    if (!page->isWindowModified() || hasFault("forgets") ||
        QMessageBox::question(page, "Shop", "Discard the colour?") == QMessageBox::Yes)
      page->close();
  });
}

void addOutside(QWidget *page, QLabel *) {
  const auto addCommand = [=](const char *name, auto act) {
    addButton(page, name, [=] {
      if (!hasFault(name))
        act();
    });
  };
  addCommand("save", [] {
    for (const QString &path : {QDir::homePath() + "/.shop", QString("cart"), QString("cart.log")})
      if (QFile file(path); file.open(QIODevice::WriteOnly))
        file.write("pear");
  });
  addCommand("help", [] {
    QDesktopServices::openUrl(QUrl(QString("https://ada:plum@example.invalid/") +
                                   (hasFault("moved") ? "help-2" : "help") + "?token=plum"));
  });
  addCommand("account", [] {
    QDesktopServices::openUrl(
        QUrl("https://example.invalid/" + QUrl::toPercentEncoding("1@quince Größe&%") + "/cart"));
  });
  addCommand("show", [] { QDesktopServices::openUrl(QUrl::fromLocalFile(QDir::homePath())); });
  addCommand("copy", [] { QApplication::clipboard()->setText("plum"); });
  auto *voucher = add<QLineEdit>(page, "voucher");
  voucher->setEchoMode(QLineEdit::Password);
  voucher->setEnabled(false);
  voucher->setText(QUuid::createUuid().toString());
  addCommand("generate", [=] { voucher->setText(QUuid::createUuid().toString()); });
}

void addSettings(QWidget *page, QLabel *status) {
  QPushButton *apply = add<QPushButton>(page, "apply");
  apply->setEnabled(false);
  QObject::connect(apply, &QPushButton::clicked, [=] { apply->setEnabled(false); });
  QLineEdit *city = add<QLineEdit>(page, "city");
  QLineEdit *street = add<QLineEdit>(page, "street");
  QObject::connect(city, &QLineEdit::textChanged, [=] { apply->setEnabled(true); });
  QObject::connect(street, &QLineEdit::textChanged, [=](const QString &text) {
    status->setText(text);
    apply->setEnabled(apply->isEnabled() || !hasFault("clean"));
  });
  for (const auto &[key, field] : {std::pair("Ctrl+1", city), std::pair("Ctrl+2", street)})
    QObject::connect(new QShortcut(QKeySequence(key), page), &QShortcut::activated,
                     [field = field] { field->setFocus(); });
}

void addDelayedClicks(QWidget *page, QLabel *status) {
  QPushButton *find = addButton(page, "find", [=] { status->setText(status->text() + "found"); });
  find->setShortcut(QKeySequence("Ctrl+G"));
  QPushButton *order = addButton(page, "order", [=] { status->setText("ordered"); });
  order->hide();
  addButton(page, "again", [=] { order->animateClick(); });
}

} // namespace

int main(int argc, char **argv) {
  const QApplication application(argc, argv);
  const QString kind = QApplication::arguments().last();
  QWidget page;
  page.setObjectName("Shop");
  auto *status = add<QLabel>(&page, "status");
  (kind == "timers"     ? addTimers
   : kind == "chance"   ? addChance
   : kind == "form"     ? addForm
   : kind == "document" ? addDocument
   : kind == "outside"  ? addOutside
   : kind == "settings" ? addSettings
   : kind == "delayed"  ? addDelayedClicks
                        : addGestures)(&page, status);
  page.resize(300, 500);
  page.show();
  return QApplication::exec();
}
