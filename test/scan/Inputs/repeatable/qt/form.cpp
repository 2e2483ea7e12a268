#include "form.h"
#include "ui_panel.h"

static int total;
static void zero() { total = 0; }
static void grow() { total = total + 1; }
struct Setter { QLabel *label; void operator()() const { label->setText("x"); } };
struct Guard { ~Guard() { ++total; } };
template <int step> void wire(Form *form) {
  QObject::connect(form, &Form::paid, [] { if constexpr (step) ++total; }); // once
}

Form::Form() {
  const auto click = &QPushButton::clicked;
  wire<0>(this), wire<1>(this);

  // The forms of a listener.
  connect(go, click, this, &Form::reset); // repeatable
  connect(go, click, this, &Form::bump); // once
  connect(go, click, this, &Form::paid); // once
  connect(go, click, this, &Form::elsewhere); // once
  connect(go, click, zero); // repeatable
  connect(go, click, &grow); // once
  connect(go, click, dirty ? zero : grow); // once
  connect(go, click, Setter{status}); // repeatable
  connect(go, click, edit, &QLineEdit::clear); // repeatable
  connect(go, click, log, &QTextEdit::clear); // once
  connect(go, click, this, &QWidget::close); // once
  connect(go, click, one, &QCheckBox::toggle); // once
  connect(spin, qOverload<int>(&QSpinBox::valueChanged), status, qOverload<int>(&QLabel::setNum)); // repeatable
  connect(go, SIGNAL(clicked()), this, SLOT(reset())); // repeatable
  connect(go, SIGNAL(clicked()), SLOT(reset())); // repeatable
  connect(go, SIGNAL(clicked()), SLOT(bump())); // once
  connect(go, SIGNAL(clicked(bool)), edit, SLOT(setEnabled(bool))); // repeatable
  connect(go, SIGNAL(clicked()), this, SIGNAL(paid())); // once
  (new QMenu)->addAction("Reset", this, &Form::reset); // repeatable
  (new QMenu)->addAction("Bump", this, SLOT(bump())); // once
  auto named = [this] { dirty = true; };
  connect(go, click, named); // repeatable
  connect(go, click, [named] { named(); }); // repeatable
  connect(go, click, std::function<void()>(named)); // once

  // Values.
  connect(go, click, [this] { status->setText(tr("%1 of %2").arg(count).arg(edit->text())); }); // repeatable
  connect(go, click, [this] { status->setText(QStringLiteral("a") + QString::number(qMax(count, 1))); }); // repeatable
  connect(go, click, [this] { QString s = name; s += "!"; status->setText(s.trimmed()); }); // repeatable
  connect(go, click, [this] { bool ok; int n = edit->text().toInt(&ok); count = ok ? n : 0; }); // repeatable
  connect(go, click, [this] { setName(edit->text()); names.clear(); dirty = true; }); // repeatable
  connect(go, click, [this] { status->setText(names.join(", ") + names[0]); }); // repeatable
  connect(go, click, [this] { ++count; }); // once
  connect(go, click, [this] { dirty = !dirty; }); // once
  connect(go, click, [this] { count = other; other = 1; }); // once
  connect(go, click, [this] { if (dirty) other = 1; dirty = true; }); // once
  connect(go, click, [this] { names << "a"; }); // once
  connect(go, click, [this] { names.append("a"); }); // once
  connect(go, click, [this] { names[0] += "a"; }); // once
  connect(go, click, [this] { for (QString &each : names) each += "a"; }); // once
  connect(go, click, [this] { extent.rwidth()++; }); // once
  connect(go, click, [this] { setName(currentName() + "x"); }); // once
  connect(go, click, [this] { status->setNum(next()); }); // once
  connect(go, click, [this] { counter() = count + 1; }); // once
  connect(go, click, [this] { *pointer = count + 1; }); // once
  connect(go, click, [this] { int *p = &other; p = &count; *p = count + 1; }); // once
  connect(go, click, [this] { (dirty ? count : other) = count + 1; }); // once
  connect(go, click, [this] { std::swap(count, other); }); // once
  connect(go, click, [this] { status->setText(QString(std::move(name))); }); // once
  connect(this, &Form::renamed, this, &Form::setName); // repeatable
  connect(this, &Form::renamed, [this](const QString &text) { name = text + "x"; }); // once
  connect(this, &QObject::objectNameChanged, [this](const QString &text) { name = text + "x"; }); // repeatable

  // What lies outside.
  connect(go, click, [this] { Q_EMIT paid(); }); // once
  connect(go, click, [this] { new QLabel(this); }); // once
  connect(go, click, [] { qDebug() << "x"; }); // once
  connect(go, click, [] { QFile("a").remove(); }); // once
  connect(go, click, [] { Guard guard; }); // once
  connect(go, click, [this] { name = QTime::currentTime().toString(); }); // once
  connect(go, click, [this] { count = rand(); }); // once
  connect(go, click, [this, n = 0]() mutable { count = n++; }); // once
  connect(go, click, [this] { static int n; count = n++; }); // once
  connect(go, click, [this] { countDown(3); }); // once

  // Widgets.
  connect(go, click, [this] { show(status, "a"); show(hint, "b"); }); // repeatable
  connect(go, click, [this] { hint->setText(status->text() + "x"); }); // repeatable
  connect(go, click, [this](bool on) { for (auto *b : buttons) b->setEnabled(!on); }); // repeatable
  connect(go, click, [this] { if (dirty) { status->setText("a"); return; } status->setText("b"); }); // repeatable
  connect(go, click, [this] { switch (count) { case 0: hint->clear(); break; default: hint->setText("a"); } }); // repeatable
  connect(go, click, [this] { setWindowTitle(tr("Editing %1").arg(name)); }); // repeatable
  connect(go, click, [this] { edit->clear(); edit->setFocus(); }); // repeatable
  connect(go, click, [this] { setWindowTitle(name); }); // once
  connect(go, click, [this] { switch (count) { case 0: hint->clear(); default: hint->setText("a"); } }); // once
  connect(go, click, [this] { status->setText(status->text() + "x"); }); // once
  connect(go, click, [this] { QLabel *same = status; same->setText(status->text() + "x"); }); // once
  connect(go, click, [this] { alias->setText(status->text() + "x"); }); // once
  connect(go, click, [this] { moved->setText(status->text() + "x"); }); // once
  connect(go, click, [this] { one->setChecked(!one->isChecked()); }); // once
  connect(go, click, [this] { hint->setVisible(hint->isHidden()); }); // once
  connect(go, click, [this] { setEnabled(!edit->isEnabled()); }); // once
  connect(go, click, [this] { edit->setText("a"); edit->setText("b"); }); // once
  connect(go, click, [this] { one->setChecked(true); two->setChecked(true); }); // once
  connect(go, click, [this] { for (int n = 0; n < 3; ++n) spin->setValue(n); }); // once
  connect(go, click, [this] { log->setText("a"); }); // once

  // Only the first call reaches those who listen to the spin box.
  connect(go, click, [this] { spin->setValue(1); dirty = false; }); // repeatable
  connect(go, click, [this] { dirty = false; spin->setValue(1); }); // once
  connect(go, click, [this] { dirty = false; edit->setText(name); }); // repeatable

  // Other files override these.
  connect(go, click, quiet, &Quiet::rest); // repeatable
  connect(go, click, quiet, &Quiet::calm); // once
  connect(go, click, quiet, &Quiet::idle); // once
  connect(go, click, [this] { quiet->Quiet::calm(); }); // repeatable
  connect(go, SIGNAL(clicked()), quiet, SLOT(nap())); // repeatable
  connect(go, SIGNAL(clicked()), quiet, SLOT(settle())); // once
  connect(go, click, edit, &QWidget::hide); // repeatable
  connect(go, click, tool, &QWidget::hide); // once
}

class Panel : public QWidget {
  Q_OBJECT
  Panel() { ui->setupUi(this); }
  QScopedPointer<Ui::Panel> ui{new Ui::Panel};
private Q_SLOTS:
  void on_go_pressed() { ui->first->setText("a"); ui->second->setText("b"); } // repeatable
  void on_go_released() { ui->first->insert("a"); } // once
};
