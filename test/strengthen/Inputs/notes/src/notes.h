#pragma once

#include <QWidget>

class Editor : public QWidget {
  Q_OBJECT

public:
  Editor();
  int revision() const { return revisions; }
  /// No library defines this, so a check that calls it does not link.
  int wordCount() const;

signals:
  void saved();
  void loaded(int revision);

private:
  int revisions = 0;
};

class Options : public QWidget {
public:
  Options();
};
