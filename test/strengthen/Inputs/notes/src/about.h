#pragma once

#include <QDialog>

class QDir;

namespace notes {

class AboutDialog : public QDialog {
public:
  AboutDialog(const QString &version, const QDir &folder, QWidget *parent);
};

} // namespace notes
