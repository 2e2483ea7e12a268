// Scenes that standalone.py plays without the probe. They check their own results.
#pragma once

#include "stage.h"

#include <csignal>
#include <stdexcept>

#include <sys/wait.h>
#include <unistd.h>

static int overflow(int depth) { return depth < 0 ? 0 : overflow(depth + 1) + 1; }

// Does what the variable FAILURE says.
static void failure() {
  const QByteArray kind = qgetenv("FAILURE");
  if (kind == "abort")
    abort();
  if (kind == "overflow")
    overflow(0);
  if (kind == "fatal")
    qFatal("failure");
  if (kind == "exit")
    exit(0);
  if (kind == "throw")
    throw std::runtime_error("failure");
  if (kind == "dialog") {
    QTimer::singleShot(0, [] { raise(SIGKILL); });
    QDialog().exec();
  }
  // The child goes on, and leaves the effect that its parent dies in.
  if (kind == "fork" && fork() > 0) {
    wait(nullptr);
    abort();
  }
  if (kind == "helper" && fork() == 0)
    _exit(0);
}

struct FailsIfRepeated : QLabel {
  FailsIfRepeated() {
    static int made;
    if (++made > 1)
      failure();
  }
};

static void twinAtOnce() {
  QWidget window;
  auto *box = new QVBoxLayout(&window);
  box->addWidget(new FailsIfRepeated); // standalone: twinAtOnce
  _exit(0);
}

static void twinLater() {
  QWidget window;
  auto *box = new QVBoxLayout;
  box->addWidget(new FailsIfRepeated); // standalone: twinLater
  window.setLayout(box);
}

struct FailsWhenHidden : QLabel {
  explicit FailsWhenHidden(QWidget *parent) : QLabel(parent) {}
  void showEvent(QShowEvent *) override { wasShown = true; }
  // A later Qt also sends this to a widget that was never shown.
  void hideEvent(QHideEvent *) override {
    if (wasShown)
      failure();
  }
  bool wasShown = false;
};

static void hiddenAgain() {
  QWidget window;
  auto *subject = new FailsWhenHidden(&window); // standalone: hiddenAgain
  window.show();
  try {
    subject->show();
  } catch (const std::exception &) {
    _exit(1);
  }
}

static void calledTwice() {
  QObject sender;
  QObject::connect(&sender, &QObject::objectNameChanged, [] { FailsIfRepeated(); }); // standalone: calledTwice
  sender.setObjectName("changed");
}

struct FailsWithoutLabel : QWidget {
  bool event(QEvent *event) override {
    if (event->type() == QEvent::LayoutRequest && !findChild<QLabel *>())
      failure();
    return QWidget::event(event);
  }
};

static void missed() {
  FailsWithoutLabel window;
  auto *box = new QVBoxLayout(&window);
  box->addWidget(new QLabel); // standalone: missed
  window.show();
  spin();
}

// These two end as a failed test may, with no event loop after the change.
static void addedToShown() {
  QWidget window;
  auto *box = new QVBoxLayout(&window);
  window.show();
  box->addWidget(new QLabel); // standalone: addedToShown
  _exit(window.findChildren<QWidget *>().size());
}

static void menuJoinsBar() {
  QMenuBar bar;
  auto *menu = new QMenu; // standalone: menuJoinsBar
  bar.addMenu(menu);
  _exit(menu->menuAction()->isVisible() ? 1 : 2);
}

static void secrets() {
  const QString secret = "plum-4471";
  QWidget window;
  auto *box = new QVBoxLayout(&window);
  QLineEdit masked(secret), maskedLater(secret), toggled, revealed, plain("Plain");
  QComboBox combo;
  combo.setEditable(true);
  combo.lineEdit()->setEchoMode(QLineEdit::Password);
  combo.addItem(secret);
  masked.setEchoMode(QLineEdit::Password);
  const QList<QWidget *> fields{named(&masked, "masked"), named(&maskedLater, "maskedLater"), &toggled, &revealed, named(&plain, "plain"), &combo};
  for (QWidget *field : fields)
    box->addWidget(field); // standalone: secrets
  for (QLineEdit *field : {&maskedLater, &toggled, &revealed})
    field->setEchoMode(QLineEdit::Password);
  toggled.setText(secret);
  revealed.setText(secret);
  revealed.setEchoMode(QLineEdit::Normal);

  const auto requireNoCopy = [&] {
    for (QWidget *widget : window.findChildren<QWidget *>())
      if (!fields.contains(widget) && !combo.isAncestorOf(widget))
        require(!widget->property("text").toString().contains(secret), "there is no copy");
  };
  requireNoCopy();
  window.show();
  requireRest();
  requireNoCopy();
  toggled.setEchoMode(QLineEdit::Normal);
  window.hide();
  window.show();
  requireRest();
  requireNoCopy();
  for (const QLineEdit *field : window.findChildren<QLineEdit *>(QRegularExpression("masked")))
    require(field->echoMode() == QLineEdit::Password, "a twin is masked");
  for (const QWidget *field : window.findChildren<QWidget *>(QRegularExpression("plain")))
    require(field->property("text").toString().startsWith("Plain"), "other text is copied");
}

static const Scene standaloneScenes[] = {
    {"twinAtOnce", twinAtOnce}, {"twinLater", twinLater}, {"hiddenAgain", hiddenAgain}, {"calledTwice", calledTwice}, {"missed", missed}, {"addedToShown", addedToShown}, {"menuJoinsBar", menuJoinsBar}, {"secrets", secrets}};
