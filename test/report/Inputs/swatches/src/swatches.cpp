#include "swatches.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QVBoxLayout>

Palette::Palette() {
  connect(this, &Palette::changed, this, [this] { ++changes; });
}

Picker::Picker(Palette *palette) {
  auto *column = new QVBoxLayout(this);
  m_name = new QLabel("none");
  auto *rule = new QFrame;
  rule->setFrameShape(QFrame::HLine);
  auto *red = new QPushButton("Red");
  auto *reset = new QPushButton("x");
  reset->setFixedSize(20, 20);
  column->addWidget(m_name);
  column->addWidget(rule);
  column->addWidget(red);
  column->addWidget(reset);
  auto *menu = new QMenu(this);
  menu->addAction("Copy");

  connect(red, &QPushButton::clicked, this, [this] { m_name->setText("red"); });
  connect(reset, &QPushButton::clicked, this, [this] { m_name->setText("none"); });
  connect(this, &Picker::picked, palette, &Palette::changed);
  connect(palette, &Palette::changed, this, [this] { update(); });
  setMinimumWidth(200);
}

PickerDialog::PickerDialog(Palette *palette) {
  auto *column = new QVBoxLayout(this);
  auto *picker = new Picker(palette);
  auto *done = new QPushButton("Done");
  column->addWidget(picker);
  column->addWidget(done);
  connect(done, &QPushButton::clicked, this, &QDialog::accept);
}

Legend::Legend() {
  auto *caption = new QLabel("Warm colours come first");
  (new QVBoxLayout(this))->addWidget(caption);
}

Badge::Badge() {
  auto *count = new QLabel("12 colours");
  (new QVBoxLayout(this))->addWidget(count);
}

Control::Control() {
  connect(this, &Control::moved, this, [this] { update(); });
}

struct Wheel::Private {
  explicit Private(Wheel *wheel) { hue = new QSlider(wheel); }
  QSlider *hue;
};

Wheel::Wheel() {
  const Private parts(this);
  connect(parts.hue, &QSlider::sliderMoved, this, &Control::moved);
  resize(120, 120);
}

Mixer::Mixer() {
  auto *ratio = new QSlider;
  (new QVBoxLayout(this))->addWidget(ratio);
}
