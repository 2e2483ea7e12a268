// A library of widgets. It has no main window, and names none of its objects.
#pragma once

#include <QDialog>

class QLabel;

/// No widget.
class Palette : public QObject {
  Q_OBJECT
public:
  Palette();
  int changes = 0;

signals:
  void changed();
};

/// The tests show it alone, and in a PickerDialog.
class Picker : public QWidget {
  Q_OBJECT
public:
  explicit Picker(Palette *palette);

signals:
  void picked();

private:
  QLabel *m_name;
};

class PickerDialog : public QDialog {
  Q_OBJECT
public:
  explicit PickerDialog(Palette *palette);
};

// Without Q_OBJECT, these two are plain QWidgets to Qt, and their labels have one path.

class Legend : public QWidget {
public:
  Legend();
};

class Badge : public QWidget {
public:
  Badge();
};

/// No object has just this class.
class Control : public QWidget {
  Q_OBJECT
public:
  Control();

signals:
  void moved();
};

class Wheel : public Control {
  Q_OBJECT
public:
  Wheel();

private:
  struct Private;
};

/// No test makes one.
class Mixer : public QWidget {
public:
  Mixer();
};
