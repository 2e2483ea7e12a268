#pragma once
#include <QLineEdit>

class Secret : public QLineEdit
{
public:
    explicit Secret(QWidget *parent) : QLineEdit(parent) { setEchoMode(Password); }
};
