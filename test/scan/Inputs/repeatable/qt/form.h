#pragma once
#include <QtWidgets>

class Quiet : public QLabel {
  Q_OBJECT
public:
  virtual void calm() { level = 0; }
  virtual void rest() { level = 0; }
  virtual void idle() { level = 0; }
  int level = 0;
public Q_SLOTS:
  void settle() { level = 1; }
  void nap() { level = 1; }
};

class Form : public QWidget {
  Q_OBJECT
public:
  Form();
  void setName(const QString &text) { name = text; }
  const QString &currentName() const { return name; }
  int &counter() { return count; }
  int next() { return ++count; }
  void countDown(int n) { if (n > 0) countDown(n - 1); }
  void show(QLabel *label, const QString &text) { label->setText(text); }
  void elsewhere();

  QPushButton *go = new QPushButton(this);
  QLabel *status = new QLabel(this);
  QLabel *hint = new QLabel(this);
  QLabel *alias = status;
  QLabel *moved = new QLabel(this);
  QLineEdit *edit = new QLineEdit(this);
  QSpinBox *spin = new QSpinBox(this);
  QCheckBox *one = new QCheckBox(this), *two = new QCheckBox(this);
  QTextEdit *log = new QTextEdit(this);
  QToolButton *tool = new QToolButton(this);
  Quiet *quiet = new Quiet;
  QList<QPushButton *> buttons;
  QStringList names;
  QString name;
  QSize extent;
  int count = 0, other = 0, *pointer = &count;
  bool dirty = false;
public Q_SLOTS:
  void reset() { count = 0; status->clear(); }
  void bump() { count += 1; }
Q_SIGNALS:
  void paid();
  void renamed(const QString &text);
};
