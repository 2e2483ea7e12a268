// Subjects of the project's own classes, and all that can happen to one between its creation and its deletion.
#pragma once

#include "stage.h"

#include <memory>

class Pad : public QPushButton {
public:
  Pad(const QString &text, QWidget *parent) : QPushButton(text, parent) {}
  QSize sizeHint() const override { return QSize(110, 50); }

private:
  using QPushButton::hide;
  void setVisible(bool) override { QPushButton::setVisible(true); }
};

static void subclass() {
  QWidget window;
  auto *box = new QHBoxLayout(&window);
  auto *subject = new Pad("Subject", &window); // widget: subclass
  subject->setObjectName("subject");
  box->addWidget(subject); // widget: subclass
  box->addWidget(button("last"));
  playAndResize(window, "subclass");
}

// It paints every pixel itself, and only the program knows how to make one.
class Swatch : public QWidget {
public:
  explicit Swatch(const QColor &given) : colour(given) {}
  QSize sizeHint() const override { return QSize(90, 60); }

private:
  void paintEvent(QPaintEvent *) override { QPainter(this).fillRect(rect(), colour); }
  QColor colour;
};

static void painted() {
  QWidget window;
  auto *box = new QHBoxLayout(&window);
  QWidget *subject = new Swatch(Qt::darkGreen); // widget: painted
  subject->setObjectName("subject");
  box->addWidget(subject); // widget: painted
  box->addWidget(button("last"));
  playAndResize(window, "painted");
}

class Panel : public QWidget {
public:
  Panel() {
    subject.setObjectName("subject");
    box.addWidget(button("first"));
    box.addWidget(&subject); // widget: member
  }

private:
  QVBoxLayout box{this};
  QPushButton subject{"Subject", this}; // widget: member
};

static void member() {
  Panel window;
  playAndResize(window, "member");
}

static void onStack() {
  QDialog window;
  QHBoxLayout box(&window);
  QPushButton subject("Subject", &window); // widget: onStack
  subject.setObjectName("subject");
  box.addWidget(&subject); // widget: onStack
  box.addWidget(button("last"));
  playAndResize(window, "onStack", [&] {
    QMessageBox question(QMessageBox::NoIcon, "Sure?", "Sure?", QMessageBox::Ok, &subject);
    question.show();
    question.accept();
  });
}

static void reparented() {
  QWidget window;
  auto *box = new QHBoxLayout(&window);
  auto *from = new QVBoxLayout(named(new QGroupBox("From", &window), "from"));
  auto *to = new QVBoxLayout(named(new QGroupBox("To", &window), "to"));
  box->addWidget(from->parentWidget());
  box->addWidget(to->parentWidget());
  from->addWidget(button("stays"));
  to->addWidget(button("first"));
  auto *subject = new QPushButton("Subject"); // widget: reparented
  subject->setObjectName("subject");
  from->addWidget(subject); // widget: reparented
  playAndResize(window, "reparented", [&] {
    to->addWidget(subject);
    subject->show();
  });
  require(from->count() == 1 && to->count() == 2, "the subject has left its first layout");
}

static void addedLater() {
  QWidget window;
  auto *box = new QVBoxLayout(&window);
  box->addWidget(button("first"));
  playAndResize(window, "addedLater", [&] {
    auto *subject = new QPushButton("Subject"); // widget: addedLater
    subject->setObjectName("subject");
    box->addWidget(subject); // widget: addedLater
    spin();
  });
}

static void deleted() {
  QWidget window;
  auto *box = new QVBoxLayout(&window);
  box->addWidget(button("first"));
  std::unique_ptr<QLabel> subject(new QLabel("Subject")); // widget: deleted
  subject->setObjectName("subject");
  box->addWidget(subject.get()); // widget: deleted
  playAndResize(window, "deleted");
  subject.reset();
  requireRest();
  require(box->count() == 1, "the layout forgets a deleted widget");
  require(window.findChildren<QWidget *>().size() == 1, "nothing is left of the subject");
}

static void cleared() {
  QWidget window;
  auto *box = new QVBoxLayout(&window);
  QPointer<QLabel> subject = new QLabel("Subject"); // widget: cleared
  subject->setObjectName("subject");
  box->addWidget(subject); // widget: cleared
  box->addWidget(button("last"));
  playAndResize(window, "cleared");
  while (QLayoutItem *item = box->takeAt(0)) {
    delete item->widget();
    delete item;
  }
  require(!subject, "clearing the layout deletes the subject");
  qDeleteAll(window.findChildren<QWidget *>(QString(), Qt::FindDirectChildrenOnly));
  requireRest();
}

static void hidden() {
  QWidget window;
  auto *box = new QVBoxLayout(&window);
  box->addWidget(button("first"));
  auto *subject = new QLabel("Subject", &window); // widget: hidden
  subject->setObjectName("subject");
  box->addWidget(subject); // widget: hidden
  subject->hide();
  playAndResize(window, "hidden");
}

static QWidget *makeLabel(QWidget *parent) {
  return new QLabel("Subject", parent); // widget: topLevel
}

static void topLevel() {
  const std::unique_ptr<QWidget> subject(makeLabel(nullptr));
  play(*subject, "topLevel");
}

static const Scene lifeScenes[] = {
    {"subclass", subclass}, {"painted", painted}, {"member", member}, {"onStack", onStack}, {"reparented", reparented}, {"addedLater", addedLater}, {"deleted", deleted}, {"cleared", cleared}, {"hidden", hidden}, {"topLevel", topLevel}};
