#pragma once

#include <QWidget>

class Archive : public QObject {
  Q_OBJECT

public:
  static Archive *instance();

signals:
  void failed(const QString &why);
};

class Editor : public QWidget {
  Q_OBJECT

public:
  Editor();
  int revision() const { return revisions; }
  /// No library defines this, so a check that calls it does not link.
  int wordCount() const;
  void addRuler();

signals:
  void saved();
  void loaded(int revision);

protected:
  void contextMenuEvent(QContextMenuEvent *event) override;

private:
  int revisions = 0;
};

class Options : public QWidget {
public:
  Options();
};
