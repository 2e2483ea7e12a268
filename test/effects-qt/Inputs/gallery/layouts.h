// The subject in each kind of layout, and in none.
#pragma once

#include "stage.h"

static void column() {
  QWidget window;
  auto *box = new QVBoxLayout(&window);
  box->addWidget(button("first"));
  auto *subject = new QPushButton("Subject"); // widget: column
  subject->setObjectName("subject");
  box->addWidget(subject); // widget: column
  box->addWidget(editor("last"), 1);
  playAndResize(window, "column", [&] {
    require(box->count() == 3 && box->indexOf(subject) >= 0, "the layout keeps its items");
    subject->show();
  });
}

static void row() {
  QDialog window;
  auto *box = new QHBoxLayout(&window);
  auto *subject = new QLabel("Subject", &window); // widget: row
  box->addWidget(subject, 0, Qt::AlignTop);       // widget: row
  subject->setObjectName("subject");
  box->addStretch();
  box->addWidget(button("last"));
  playAndResize(window, "row");
}

static void grid() {
  QWidget window;
  auto *cells = new QGridLayout(&window);
  auto *subject = new QLineEdit("Subject"); // widget: grid
  subject->setObjectName("subject");
  cells->addWidget(subject, 0, 0, 1, -1); // widget: grid
  cells->addWidget(button("left"), 1, 0);
  cells->addWidget(button("right"), 1, 1);
  playAndResize(window, "grid");
}

static void form() {
  QDialog window;
  auto *rows = new QFormLayout(&window);
  rows->addRow("Name", named(new QLineEdit, "name"));
  auto *subject = new QComboBox; // widget: form
  subject->setObjectName("subject");
  rows->addRow("Size", subject); // widget: form
  subject->addItems({"Small", "Large"});
  playAndResize(window, "form", [&] {
    rows->labelForField(subject)->setToolTip("Found");
    subject->showPopup();
    subject->hidePopup();
  });
}

// The layouts get their window only after they are filled.
static void nested() {
  QWidget window;
  auto *subject = new QCheckBox("Subject", &window); // widget: nested
  subject->setObjectName("subject");
  auto *inner = new QHBoxLayout;
  inner->addWidget(subject); // widget: nested
  inner->addWidget(button("beside"));
  auto *outer = new QVBoxLayout;
  outer->addLayout(inner);
  outer->addWidget(editor("below"));
  window.setLayout(outer);
  playAndResize(window, "nested");
}

// No edge of the subject's parent is near one of the window's.
static void deep() {
  auto *subject = new QRadioButton("Subject"); // widget: deep
  subject->setObjectName("subject");
  subject->setChecked(true);
  auto *choices = new QVBoxLayout;
  choices->addWidget(subject); // widget: deep
  choices->addWidget(named(new QRadioButton("Other"), "other"));
  auto *group = named(new QGroupBox("Group"), "group");
  group->setLayout(choices);
  QWidget window;
  auto *cells = new QGridLayout(&window);
  cells->addWidget(group, 1, 1);
  cells->addWidget(button("north"), 0, 1);
  cells->addWidget(button("west"), 1, 0);
  cells->addWidget(button("east"), 1, 2);
  cells->addWidget(button("south"), 2, 1);
  playAndResize(window, "deep");
  require(subject->isChecked(), "the choice stands");
}

static void stacked() {
  QWidget window;
  auto *pages = new QStackedLayout(&window);
  pages->addWidget(editor("first"));
  auto *subject = new QPlainTextEdit("Subject"); // widget: stacked
  subject->setObjectName("subject");
  pages->addWidget(subject); // widget: stacked
  pages->addWidget(editor("last"));
  playAndResize(window, "stacked", [&] { pages->setCurrentWidget(subject); });
  require(pages->currentIndex() == 1 && pages->count() == 3, "pages keep their indices");
}

class Flow : public QLayout {
public:
  ~Flow() override { qDeleteAll(items); }
  void addItem(QLayoutItem *item) override { items.append(item); }
  int count() const override { return items.size(); }
  QLayoutItem *itemAt(int index) const override { return items.value(index); }
  QLayoutItem *takeAt(int index) override { return items.takeAt(index); }
  QSize sizeHint() const override { return QSize(320, 90); }
  void setGeometry(const QRect &rect) override {
    QPoint next = rect.topLeft() + QPoint(8, 8);
    for (QLayoutItem *item : items) {
      item->setGeometry(QRect(next, item->sizeHint()));
      next.rx() += item->sizeHint().width() + 8;
    }
  }

private:
  QList<QLayoutItem *> items;
};

static void flow() {
  QWidget window;
  auto *line = new Flow;
  auto *subject = new QSpinBox; // widget: flow
  subject->setObjectName("subject");
  line->addWidget(subject); // widget: flow
  line->addWidget(button("last"));
  window.setLayout(line);
  playAndResize(window, "flow");
}

// Shows its hidden widgets in every pass, as some tool bars' layouts do.
class Insistent : public Flow {
  void setGeometry(const QRect &rect) override {
    Flow::setGeometry(rect);
    for (int index = 0; index < count(); ++index)
      if (QWidget *widget = itemAt(index)->widget(); widget && widget->isHidden())
        widget->show();
  }
};

static void insistent() {
  QWidget window;
  auto *line = new Insistent;
  window.setLayout(line);
  auto *subject = new QSpinBox; // widget: insistent
  subject->setObjectName("subject");
  line->addWidget(subject); // widget: insistent
  line->addWidget(button("last"));
  playAndResize(window, "insistent");
}

static void loose() {
  QWidget window;
  window.resize(300, 120);
  button("first", &window)->setGeometry(10, 10, 120, 30);
  auto *subject = new QPushButton("Subject", &window); // widget: loose
  subject->setObjectName("subject");
  subject->move(140, 10);
  playAndResize(window, "loose");
}

static void fixedSize() {
  QDialog window;
  auto *box = new QVBoxLayout(&window);
  box->addWidget(button("first"));
  auto *subject = new QPushButton("Subject"); // widget: fixedSize
  subject->setObjectName("subject");
  subject->setFixedSize(90, 30);
  box->addWidget(subject); // widget: fixedSize
  window.setFixedSize(240, 90);
  playAndResize(window, "fixedSize");
}

// The window has room for its only widget and no more.
static void cramped() {
  QWidget window;
  auto *box = new QVBoxLayout(&window);
  box->setContentsMargins(0, 0, 0, 0);
  auto *subject = new QPushButton("Subject"); // widget: cramped
  subject->setObjectName("subject");
  subject->setFixedSize(120, 40);
  box->addWidget(subject); // widget: cramped
  window.setFixedSize(120, 40);
  playAndResize(window, "cramped");
}

static void styled() {
  QWidget window;
  window.setStyleSheet("QPushButton { background: gray; color: white; font: 12px; }");
  auto *box = new QHBoxLayout(&window);
  box->addWidget(button("first"));
  auto *subject = new QPushButton("Subject"); // widget: styled
  subject->setObjectName("subject");
  box->addWidget(subject); // widget: styled
  playAndResize(window, "styled");
}

// One site makes and places every widget of the row.
static void loop() {
  QWidget window;
  auto *box = new QHBoxLayout(&window);
  for (const char *name : {"first", "subject"}) {
    auto *made = new QPushButton(name); // widget: loop
    made->setObjectName(name);
    box->addWidget(made); // widget: loop
  }
  playAndResize(window, "loop");
}

static const Scene layoutScenes[] = {
    {"column", column}, {"row", row}, {"grid", grid}, {"form", form}, {"nested", nested}, {"deep", deep}, {"stacked", stacked}, {"flow", flow}, {"insistent", insistent}, {"loose", loose}, {"fixedSize", fixedSize}, {"cramped", cramped}, {"styled", styled}, {"loop", loop}};
